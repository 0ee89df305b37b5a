import * as v from 'valibot';
import { integer } from '../../save/field-schemas.js';
import type { CommandSchemas } from '../command-schemas.js';
import type { PlayCommand } from './index.js';

/** The fields of each {@link PlayCommand}. */
export const playSchemas: CommandSchemas<PlayCommand> = {
  score: v.object({ min: integer(-1e12, 1e12), max: integer(-1e12, 1e12), attempts: integer(1) }),
};
