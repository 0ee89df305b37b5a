// The build step that packs the images of pokesprite-images into dist/data/sprites.bin.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { PNG } from 'pngjs';
import { encodeSprites, type SourceSprite } from './encode.js';

interface Entry {
  idx: string;
  slug: { eng: string };
  /** The usual form is `$`. */
  'gen-8': { forms: Record<string, { is_alias_of?: string }> };
}

const SOURCE = dirname(createRequire(import.meta.url).resolve('pokesprite-images/package.json'));

/** Where an image's name differs from its form's id by more than hyphens. */
const RENAMES: [RegExp, string][] = [
  [/^(pikachu-.+)-cap$/, '$1'],
  [/^(calyrex-.+)-rider$/, '$1'],
  [/^(alcremie-.+)-plain$/, '$1'],
  // The dex's usual Vivillon is Icy Snow, and the images' is Meadow.
  [/^vivillon$/, 'vivillon-meadow'],
  [/^vivillon-icy-snow$/, 'vivillon'],
];

/** Packs every sprite. */
export function build(): void {
  const index = readFileSync(join(SOURCE, 'data', 'pokemon.json'), 'utf8');
  const entries = Object.values(JSON.parse(index) as Record<string, Entry>);
  entries.sort((a, b) => Number(a.idx) - Number(b.idx));
  const folder = new URL('../../dist/data/', import.meta.url);
  mkdirSync(folder, { recursive: true });
  writeFileSync(new URL('sprites.bin', folder), encodeSprites(entries.map(spritesOf)));
}

function spritesOf({ slug, 'gen-8': { forms } }: Entry): SourceSprite[] {
  const nameOf = (form: string): string => (form === '$' ? slug.eng : `${slug.eng}-${form}`);
  // An alias of the usual form needs no sprite, since that is what a missing one falls back to.
  const others = Object.keys(forms).filter(
    (form) => ![form, forms[form]?.is_alias_of].includes('$'),
  );
  return ['$', ...others].flatMap((form) => {
    const id = RENAMES.reduce((name, [from, to]) => name.replace(from, to), nameOf(form));
    const file = `${nameOf(forms[form]?.is_alias_of ?? form)}.png`;
    return [...read(id, file), ...read(`${id}-f`, join('female', file))];
  });
}

function read(id: string, file: string): SourceSprite[] {
  const path = (colors: string): string => join(SOURCE, 'pokemon-gen8', colors, file);
  if (!existsSync(path('regular'))) return [];
  const image = (colors: string): PNG => PNG.sync.read(readFileSync(path(colors)));
  return [{ id, normal: image('regular'), shiny: image('shiny') }];
}
