// Gathers the notices that go with the code and data of other people that a build holds.
import { readdirSync, readFileSync } from 'node:fs';
import { isAbsolute, join, resolve } from 'node:path';

/** The packages that dist/data is compiled from. No bundler sees them. */
const DATA_PACKAGES = ['@pkmn/sim', '@supeffective/dataset', 'oakdex-pokedex', 'pokesprite-images'];

const PACKAGE_FOLDER = /^.*[\\/]node_modules[\\/](?:@[^\\/]+[\\/])?[^\\/]+/;
const LICENSE_FILE = /licen[cs]e|^copying|^notice/i;

interface Manifest {
  name: string;
  version: string;
  license?: string;
  author?: string | { name: string };
}

/** The text of THIRD-PARTY-LICENSES.txt, from the ids of the modules that a bundler took in. */
export function thirdPartyLicenses(moduleIds: Iterable<string>): string {
  const folders = new Set([
    ...DATA_PACKAGES.map((name) => resolve('node_modules', name)),
    // The modules that a bundler makes up are not files.
    ...[...moduleIds].filter(isAbsolute).flatMap((id) => PACKAGE_FOLDER.exec(id)?.[0] ?? []),
  ]);
  const notices = new Set([...folders].map(noticeOf).sort());
  const opening = 'Pokeagenda holds code or data from the packages below, under these licences.';
  return `${[opening, ...notices].join(`\n\n${'='.repeat(80)}\n\n`)}\n`;
}

function noticeOf(folder: string): string {
  const read = (file: string): string => readFileSync(join(folder, file), 'utf8');
  const { name, version, license, author } = JSON.parse(read('package.json')) as Manifest;
  const texts = readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && LICENSE_FILE.test(entry.name))
    .map((entry) => read(entry.name).replaceAll('\r\n', '\n').trim());
  if (texts.length === 0 && !license) throw new Error(`${name} is bundled, and has no licence.`);
  const by = typeof author === 'object' ? author.name : author;
  const heading = `${name} ${version}${license ? ` (${license})` : ''}${by ? `, by ${by}` : ''}`;
  const body =
    texts.length > 0 ? texts : ['The package names its licence and holds no copy of it.'];
  return [heading, ...body].join('\n\n');
}
