import type { Form } from '../../src/dex/types.js';
import { loadDex } from '../../src/node/data.js';

/** The real dex, from the built data. */
export const dex = loadDex();

/** A form that the test knows to exist. */
export function form(text: string): Form {
  const found = dex.find(text);
  if (!found) throw new Error(`No such form: ${text}`);
  return found;
}
