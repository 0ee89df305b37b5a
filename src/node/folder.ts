import { join, resolve } from 'node:path';
import envPaths from 'env-paths';

/** Where the save lives: `POKEAGENDA_HOME`, or else the platform's usual data folder. */
export function dataFolder(env: Record<string, string | undefined> = process.env): string {
  return resolve(env.POKEAGENDA_HOME || envPaths('pokeagenda', { suffix: '' }).data);
}

/** The database in a data folder. */
export function savePath(folder: string): string {
  return join(folder, 'save.db');
}
