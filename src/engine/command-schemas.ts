import type { Schema } from '../save/field-schemas.js';

/** For each kind of command, the schema of its fields other than `type`. */
export type CommandSchemas<Commands extends { type: string }> = {
  [Type in Commands['type']]: Schema<Omit<Extract<Commands, { type: Type }>, 'type'>>;
};
