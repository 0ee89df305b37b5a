import { nameKey, printable } from '../core/text.js';
import { parsePack } from '../dex/pack-file.js';
import { without } from '../save/keys.js';
import { PACK_BLOCK, type Save } from '../save/types.js';
import type { Definitions } from './definition.js';
import * as field from './fields.js';
import { idFrom } from './ids.js';
import { refuse } from './refusal.js';

/** The commands that manage packs of creatures. */
export type PackCommand =
  /** `pack` is the parsed JSON of a pack file. One with a name already in use updates that pack. */
  { type: 'pack-add'; pack: unknown } | { type: 'pack-remove'; name: string };

/** What a {@link PackCommand} did. */
export type PackEvent =
  | { type: 'pack-added'; id: string; name: string; creatures: number }
  | { type: 'pack-removed'; name: string; kept: boolean };

/** Why it was refused. */
export type PackRefusal =
  | { code: 'unknown-pack'; text: string; choices: string[] }
  | { code: 'creature-in-use'; name: string };

/** Checks and carries out each {@link PackCommand}. */
export const packCommands: Definitions<PackCommand> = {
  'pack-add': {
    fields: { pack: field.anything },
    needs: 'details',
    run(save, command, { dex }) {
      const parsed = parsePack(command.pack);
      if (!parsed.ok) refuse(parsed.error);
      const { name, creatures } = parsed.pack;
      const id = packId(name);
      const offset = save.packs[id]?.offset ?? nextOffset(save.packs);
      const packs = { ...save.packs, [id]: { name, creatures, offset, retired: false } };

      const updated = dex.withPacks(packs);
      for (const { form } of Object.values(save.team)) {
        const lost = updated.get(form) ? undefined : dex.get(form);
        if (lost) refuse({ code: 'creature-in-use', name: lost.name });
      }
      return {
        save: { ...save, packs },
        events: [{ type: 'pack-added', id, name, creatures: creatures.length }],
        edit: { kind: 'pack-add', subject: name },
      };
    },
  },

  'pack-remove': {
    fields: { name: field.query },
    needs: 'details',
    run(save, command) {
      const id = packId(command.name);
      const pack = save.packs[id];
      if (!pack || pack.retired) {
        const choices = Object.values(save.packs).flatMap(({ name, retired }) =>
          retired ? [] : name,
        );
        refuse({ code: 'unknown-pack', text: printable(command.name), choices });
      }
      const removed = keepUsedPacks({ ...save, packs: without(save.packs, [id]) }, save.packs);
      return {
        save: removed,
        events: [{ type: 'pack-removed', name: pack.name, kept: id in removed.packs }],
        edit: { kind: 'pack-remove', subject: pack.name },
      };
    },
  },
};

/** Brings back, as retired, each of the `earlier` packs that an owned creature still needs. */
export function keepUsedPacks(save: Save, earlier: Save['packs']): Save {
  let kept = save;
  for (const [id, pack] of Object.entries(earlier)) {
    if (save.packs[id]) continue;
    const used = Object.values(save.team).some(({ form }) => form.startsWith(`${id}:`));
    if (used) kept = { ...kept, packs: { ...kept.packs, [id]: { ...pack, retired: true } } };
  }
  return kept;
}

/** The first block of numbers above all of these packs. */
export function nextOffset(packs: Save['packs']): number {
  return Math.max(0, ...Object.values(packs).map(({ offset }) => offset)) + PACK_BLOCK;
}

/** The same on every device, so that marks and creatures find their pack after a merge. */
export function packId(name: string): string {
  const key = nameKey(name);
  return /^[a-z0-9]+$/.test(key) && !(key in Object.prototype) ? key : idFrom(key);
}
