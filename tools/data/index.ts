// Compiles the game data from its npm packages into dist/data. See docs/reference/data.md.
import { mkdirSync, writeFileSync } from 'node:fs';
import type { IndexData, Parts } from '../../src/dex/data.js';
import { compileEvolutions } from './evolutions.js';
import { compileFacts } from './facts.js';
import { gatherForms } from './forms.js';
import { compileGames } from './games/index.js';
import { compileAbilities, compileLearnsets, compileMoves } from './moves.js';
import { compileNames } from './names.js';
import { compileIndex } from './species.js';
import { compileTaught } from './taught.js';

const FOLDER = new URL('../../dist/data/', import.meta.url);

/** Writes the index and each part to a file of its name. */
export function build(): void {
  const forms = gatherForms();
  const index = compileIndex(forms);
  const { games, places, titles } = compileGames(index, forms);
  const files: Parts & { index: IndexData } = {
    index,
    facts: compileFacts(forms, titles),
    evolutions: compileEvolutions(forms),
    games,
    places,
    learnsets: compileLearnsets(forms),
    moves: compileMoves(),
    abilities: compileAbilities(),
    names: compileNames(forms),
    taught: compileTaught(forms),
  };
  mkdirSync(FOLDER, { recursive: true });
  for (const [name, data] of Object.entries(files)) {
    writeFileSync(new URL(`${name}.json`, FOLDER), asciiJson(data));
  }
}

// One `é` would make Node decode and parse the whole file as two-byte text, which is slower.
function asciiJson(data: unknown): string {
  return JSON.stringify(data).replace(
    /[^ -~]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}
