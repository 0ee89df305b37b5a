// Agendas match by id. Before its first sync, a device gives its own the ids that the others use.
import { nameKey, ownNameKey } from '../../core/text.js';
import { isRecord, without } from '../../save/keys.js';
import { PARTS_BY_AGENDA } from '../../save/layout.js';
import type { Replica } from '../../save/sync.js';
import type { Edit, Ledger, Save } from '../../save/types.js';
import { ADVENTURE_ID } from '../agenda-commands.js';
import { ADVENTURE_AGENDA } from '../earned.js';
import { newId } from '../ids.js';
import { resolve } from './resolve.js';
import { keyWithin, pathOf } from './rules.js';

/** Saves that have never met use these ids, for agendas that have nothing else in common. */
const COMMON_IDS = ['main', ADVENTURE_ID];

const BY_AGENDA: readonly string[] = ['agendas', ...PARTS_BY_AGENDA];

/** The save, ready to meet the others: an agenda that they know only by name takes their id. */
export function introduce(ours: Save, others: Replica, now: number): Save {
  const theirIds = agendaIdsByName(others);
  const known = new Set(theirIds.values());
  if (!theirIds.has(nameKey(ADVENTURE_AGENDA)) && !(keyOf(ADVENTURE_ID) in others.fields)) {
    theirIds.set(nameKey(ADVENTURE_AGENDA), ADVENTURE_ID);
  }

  let save = withoutCommonDeletions(ours);
  for (const [id, { name }] of Object.entries(ours.agendas)) {
    if (known.has(id)) continue;
    const namesake = theirIds.get(ownNameKey(name));
    const wasDeletedThere = COMMON_IDS.includes(id) && keyOf(id) in others.fields;
    if (namesake !== undefined && !(namesake in save.agendas)) {
      save = moveAgenda(save, id, namesake);
    } else if (wasDeletedThere && hasEntries(save.ledgers[id])) {
      save = moveAgenda(save, id, newId(save, now, save.agendas));
    }
  }
  return save;
}

function agendaIdsByName({ fields }: Replica): Map<string, string> {
  const ids = new Map<string, string>();
  for (const key of Object.keys(fields).filter((one) => /^agendas\/[^/]+$/.test(one))) {
    const name = resolve('latest', fields[`${key}/name`] ?? []);
    const [, id = ''] = pathOf(key);
    const exists = resolve('thing', fields[key] ?? []);
    if (exists && typeof name === 'string') ids.set(ownNameKey(name), id);
  }
  return ids;
}

/** Deleting a new device's empty "Pokédex" must not delete the full one of another. */
function withoutCommonDeletions(save: Save): Save {
  if (!save.stamps) return save;
  const deleted = COMMON_IDS.filter((id) => !(id in save.agendas));
  const keys = BY_AGENDA.flatMap((part) => deleted.map((id) => keyWithin(part, id)));
  return { ...save, stamps: { ...save.stamps, times: without(save.stamps.times, keys) } };
}

/** Gives an agenda another id, wherever the save mentions it. */
function moveAgenda(save: Save, from: string, to: string): Save {
  const movePath = (path: string[]): string[] =>
    BY_AGENDA.includes(path[0] ?? '') && path[1] === from ? path.with(1, to) : path;
  const moveKey = (key: string): string => movePath(pathOf(key)).reduce(keyWithin, '');
  const moveEdit = (edit: Edit): Edit => ({
    ...edit,
    differences: edit.differences.map((one) => ({
      ...(relink(one, from, to) as typeof one),
      path: movePath(one.path),
    })),
  });

  const moved = relink(save, from, to) as Save & Record<string, unknown>;
  for (const part of BY_AGENDA) {
    const entries = moved[part];
    if (isRecord(entries)) moved[part] = mapKeys(entries, (id) => (id === from ? to : id));
  }
  moved.history = mapValues(save.history, moveEdit);
  if (save.undone) moved.undone = mapValues(save.undone, moveEdit);
  if (save.stamps) moved.stamps = { ...save.stamps, times: mapKeys(save.stamps.times, moveKey) };
  return moved;
}

/** A copy in which each field named `agenda`, such as a Pokémon's, points to the new id. */
function relink(value: unknown, from: string, to: string): unknown {
  if (!isRecord(value)) return value;
  const copy = mapValues(value, (inner) => relink(inner, from, to));
  return copy.agenda === from ? { ...copy, agenda: to } : copy;
}

function hasEntries(ledger: Ledger | undefined): boolean {
  return Object.keys({ ...ledger?.marks, ...ledger?.notes }).length > 0;
}

function keyOf(agenda: string): string {
  return keyWithin('agendas', agenda);
}

function mapKeys<Value>(
  source: Record<string, Value>,
  change: (key: string) => string,
): Record<string, Value> {
  return Object.fromEntries(Object.entries(source).map(([key, value]) => [change(key), value]));
}

function mapValues<Value>(
  source: Record<string, Value>,
  change: (value: Value) => Value,
): Record<string, Value> {
  return Object.fromEntries(Object.entries(source).map(([key, value]) => [key, change(value)]));
}
