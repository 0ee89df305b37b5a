import * as v from 'valibot';
import { dictionary, integer, type Schema } from './field-schemas.js';
import type { Adventure, Games } from './play.js';

/** The schema of {@link Adventure}. */
export const adventureSchema: Schema<Adventure> = v.object({ region: integer(1, 99) });

/** The schema of {@link Games}. */
export const gamesSchema: Schema<Games> = v.object({
  best: dictionary(v.pipe(v.string(), v.regex(/^-?\d{1,13}\.\.-?\d{1,13}$/)), integer(1)),
});
