import * as v from 'valibot';
import { MAX_LEVEL } from '../core/pokemon-fields.js';
import { printable } from '../core/text.js';
import { LANGS } from '../messages/lang.js';
import { id, integer, name, note } from '../save/field-schemas.js';
import { BATTLE_MOVES, MARKS } from '../save/types.js';
import type { CommandSchemas } from './command-schemas.js';
import { playSchemas } from './play/schemas.js';
import type { Refusal } from './refusal.js';
import type { Command } from './step.js';
import { PLACES } from './team.js';

// What a trainer types is only checked for shape here. The engine refuses it with a better reason.
const text = v.pipe(v.string(), v.maxLength(20_000));
const texts = v.pipe(v.array(text), v.maxLength(20_000));
const maybeText = v.optional(text);
const flag = v.optional(v.boolean());

const selection = { species: texts, agenda: maybeText };
const goal = { dex: maybeText, species: v.optional(texts), forms: flag, shiny: flag };
const nothing = v.object({});
const wholeSave = v.object({ save: v.unknown(), source: maybeText });

const schemas: CommandSchemas<Command> = {
  see: v.object({ ...selection, note: maybeText }),
  catch: v.object({ ...selection, shiny: flag, note: maybeText }),
  unmark: v.object({
    ...selection,
    only: v.optional(v.picklist(['ordinary', 'shiny'])),
    forms: flag,
  }),
  note: v.object({ ...selection, note: text }),
  'agenda-new': v.object({ name: text, use: flag, ...goal }),
  'agenda-edit': v.object({ agenda: text, name: maybeText, ...goal }),
  'agenda-use': v.object({ agenda: text }),
  'agenda-delete': v.object({ agenda: text }),
  'pet-new': v.object({ name: text, pokemon: maybeText }),
  'pet-feed': nothing,
  'pet-play': nothing,
  'pet-pause': nothing,
  'pet-resume': nothing,
  'pet-switch': v.object({ pet: text }),
  'pet-release': v.object({ pet: text }),
  adopt: v.object({
    species: text,
    nickname: maybeText,
    level: v.optional(v.number()),
    shiny: flag,
    agenda: maybeText,
  }),
  rename: v.object({ pokemon: text, nickname: v.nullable(text) }),
  release: v.object({ pokemon: text }),
  'choose-moves': v.object({ pokemon: text, moves: texts }),
  place: v.object({ pokemon: text, place: v.picklist(PLACES) }),
  train: v.object({ pokemon: text, points: v.number() }),
  evolve: v.object({ pokemon: text, into: maybeText }),
  ...playSchemas,
  'pack-add': v.object({ pack: v.unknown() }),
  'pack-remove': v.object({ name: text }),
  import: v.object({
    entries: v.array(
      v.object({ form: id, mark: v.optional(v.picklist(MARKS)), note: v.optional(note) }),
    ),
    pokemon: v.array(
      v.object({
        form: id,
        nickname: v.nullable(name),
        level: integer(1, MAX_LEVEL),
        shiny: v.boolean(),
        ability: v.nullable(name),
        moves: v.pipe(v.array(name), v.maxLength(BATTLE_MOVES)),
      }),
    ),
    agenda: maybeText,
    source: maybeText,
  }),
  merge: wholeSave,
  replace: wholeSave,
  'set-language': v.object({ lang: v.picklist(LANGS) }),
  'set-share-url': v.object({ url: v.nullable(text) }),
  undo: nothing,
};

const typed = v.object({ type: v.picklist(Object.keys(schemas) as Command['type'][]) });

/** Checks a command that came from outside the type checker's reach, such as an HTTP body. */
export function parseCommand(
  input: unknown,
): { ok: true; command: Command } | { ok: false; error: Refusal } {
  if (!v.is(typed, input)) return { ok: false, error: { code: 'bad-command', field: 'type' } };
  const result = v.safeParse(schemas[input.type], input, { abortEarly: true });
  if (result.success)
    return { ok: true, command: { ...result.output, type: input.type } as Command };
  const field = printable(v.getDotPath(result.issues[0]) ?? '');
  return { ok: false, error: { code: 'bad-command', field } };
}
