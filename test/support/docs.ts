import { readdirSync, readFileSync } from 'node:fs';

/** Every page of the manual, by its path from the project's root. */
export const PAGES = [
  'README.md',
  'LEIAME.md',
  'NOTICE.md',
  ...readdirSync('docs').flatMap((name) => (name.endsWith('.md') ? `docs/${name}` : [])),
];

/** A page's fenced blocks in one language. */
export function blocks(page: string, language: string): string[] {
  const fences = readFileSync(page, 'utf8').matchAll(/^```(\w*)\n(.*?)^```$/gms);
  return [...fences].flatMap(([, name, code]) => (name === language ? code : []));
}
