import * as v from 'valibot';
import { MAX_LEVEL, POINTS_PER_LEVEL } from '../core/pokemon-fields.js';
import { parsePack } from '../dex/pack-file.js';
import type { Pack } from '../dex/types.js';
import { agendaSchemas } from './agenda-schema.js';
import { dailySchema } from './daily-schema.js';
import { detailRecordSchemas, huntSchemas } from './details-schema.js';
import { earningsSchemas } from './earnings-schema.js';
import { dictionary, id, integer, name, note, time, type Schema } from './field-schemas.js';
import { petSchema } from './pet-schema.js';
import { adventureSchema, gamesSchema } from './play-schema.js';
import { syncSchemas } from './sync-schema.js';
import {
  BATTLE_MOVES,
  EDIT_KINDS,
  MARKS,
  PACK_BLOCK,
  SAVE_VERSION,
  type Edit,
  type Ledger,
  type Owned,
  type Save,
} from './types.js';

/** The schema of one agenda's marks and notes. */
export const ledgerSchema: Schema<Ledger> = v.object({
  marks: dictionary(id, v.picklist(MARKS)),
  notes: dictionary(id, note),
  otherNotes: v.optional(dictionary(id, v.array(note))),
  ...detailRecordSchemas,
});

const owned: Schema<Owned> = v.object({
  form: id,
  nickname: v.nullable(name),
  level: integer(1, MAX_LEVEL),
  exp: integer(0, POINTS_PER_LEVEL - 1),
  shiny: v.boolean(),
  ability: v.nullable(name),
  moves: v.array(name),
  battleMoves: v.pipe(v.array(name), v.maxLength(BATTLE_MOVES)),
  agenda: id,
  place: v.nullable(v.pipe(v.number(), v.safeInteger())),
  joinedAt: time,
  earned: v.optional(integer(0, MAX_LEVEL * POINTS_PER_LEVEL)),
});

const pack: Schema<Pack> = v.pipe(
  v.looseObject({
    offset: v.pipe(integer(1, 1e12), v.multipleOf(PACK_BLOCK)),
    retired: v.boolean(),
  }),
  v.rawTransform(({ dataset: { value }, addIssue, NEVER }) => {
    const parsed = parsePack({ name: value.name, creatures: value.creatures });
    if (parsed.ok) return { ...parsed.pack, offset: value.offset, retired: value.retired };
    addIssue();
    return NEVER;
  }),
);

/** The schema of one entry of the undo history. */
const editSchema: Schema<Edit> = v.object({
  kind: v.picklist(EDIT_KINDS),
  subject: note,
  at: time,
  differences: v.array(
    v.object({
      path: v.pipe(v.array(id), v.minLength(1), v.maxLength(4)),
      before: v.exactOptional(v.unknown()),
      after: v.exactOptional(v.unknown()),
    }),
  ),
});

const edits = dictionary(v.pipe(v.string(), v.regex(/^[1-9]\d{0,8}$/)), editSchema);

/** A schema for each key of the save, so that a store can check only the parts that it reads. */
export const partSchemas: { [Part in keyof Required<Save>]: Schema<Save[Part]> } = {
  format: v.literal('pokeagenda'),
  version: v.literal(SAVE_VERSION),
  settings: agendaSchemas.settings,
  random: v.pipe(
    v.array(integer(-(2 ** 31), 2 ** 31 - 1)),
    v.length(4),
    // An all-zero generator gives zeros for ever.
    v.someItem((word) => word !== 0),
  ),
  agendas: agendaSchemas.agendas,
  ledgers: dictionary(id, ledgerSchema),
  pets: v.object({ active: v.nullable(id), members: dictionary(id, petSchema) }),
  team: dictionary(id, owned),
  adventure: adventureSchema,
  ...earningsSchemas,
  ...huntSchemas,
  games: gamesSchema,
  daily: v.optional(dailySchema),
  packs: dictionary(id, pack),
  ownedGames: v.optional(dictionary(id, v.literal(true))),
  history: edits,
  undone: v.optional(edits),
  ...syncSchemas,
};
