import * as v from 'valibot';
import type { CommandSchemas } from '../command-schemas.js';
import type { PlayCommand } from './index.js';

const text = v.pipe(v.string(), v.maxLength(20_000));
const typed = v.union([text, v.number()]);
const seed = v.optional(v.pipe(v.number(), v.safeInteger()));
const nothing = v.object({});

/** The fields of each {@link PlayCommand}. */
export const playSchemas: CommandSchemas<PlayCommand> = {
  'choose-starter': v.object({ species: text }),
  travel: v.object({ region: typed }),
  explore: v.object({ seed, region: v.optional(typed) }),
  run: nothing,
  'battle-move': v.object({ move: text }),
  'battle-switch': v.object({ pokemon: text }),
  throw: nothing,
  'throw-guess': v.object({ guess: typed }),
  score: v.object({ min: v.number(), max: v.number(), attempts: v.number() }),
  'puzzle-start': v.object({ seed, generation: v.optional(v.number()) }),
  'puzzle-guess': v.object({ species: text }),
  'puzzle-give-up': nothing,
};
