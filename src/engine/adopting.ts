import { MAX_LEVEL } from '../core/pokemon-fields.js';
import { packListId } from '../dex/lists.js';
import type { Form } from '../dex/types.js';
import type { Save } from '../save/types.js';
import { addAgenda } from './agenda-commands.js';
import { agendasOf, requireAgenda, unusedAgendaName } from './agendas.js';
import type { Definitions } from './definition.js';
import { enlist } from './enlisting.js';
import type { GameEvent } from './events.js';
import * as field from './fields.js';
import { newId } from './ids.js';
import { requireForm, requireName } from './lookup.js';
import { refuse } from './refusal.js';

/** The id of no agenda. A Pokémon registered there never marks a record that is kept by hand. */
const NO_AGENDA = 'none';

/** Makes any Pokémon the trainer's own, without catching it. */
export interface AdoptCommand {
  type: 'adopt';
  species: string;
  nickname?: string;
  level?: number;
  shiny?: boolean;
  /** Where it is marked. Left out: the active agenda or, for a pack's creature, its pack's. */
  agenda?: string;
  /** False leaves every agenda as it is. */
  mark?: boolean;
}

/** An adopted Pokémon was marked as caught. `agenda` is a name. */
export interface AdoptEvent {
  type: 'adoption-marked';
  name: string;
  agenda: string;
}

/** Why it was refused. */
export interface AdoptRefusal {
  code: 'bad-level';
  max: number;
}

/** Checks and carries out {@link AdoptCommand}. */
export const adoptCommands: Definitions<AdoptCommand> = {
  adopt: {
    fields: {
      species: field.query,
      nickname: field.optional(field.text),
      level: field.optional(field.number),
      shiny: field.flag,
      agenda: field.optional(field.query),
      mark: field.flag,
    },
    needs: 'details',
    run(save, command, { dex, now }) {
      const { level = 1, shiny = false } = command;
      if (!Number.isInteger(level) || level < 1 || level > MAX_LEVEL) {
        refuse({ code: 'bad-level', max: MAX_LEVEL });
      }
      const form = dex.keepable(requireForm(dex, command.species));
      const nickname = command.nickname === undefined ? null : requireName(command.nickname);
      const name = nickname ?? form.label;

      const home = homeOf(save, command, form, now);
      const id = newId(save, now, save.team);
      const newcomer = { form: form.id, nickname, level, shiny };
      const joined = enlist(home.save, { [id]: newcomer }, home.id, now);

      const boxed = joined.team[id]?.place === null;
      const events: GameEvent[] = [{ type: 'joined', id, name, boxed }];
      const agenda = joined.agendas[home.id]?.name;
      if (agenda !== undefined && joined.ledgers[home.id] !== home.save.ledgers[home.id]) {
        events.push({ type: 'adoption-marked', name: form.label, agenda });
      }
      return { save: joined, events, edit: { kind: 'adopt', subject: name } };
    },
  },
};

/** The agenda that an adopted Pokémon is registered in. A pack's is made when first needed. */
function homeOf(
  save: Save,
  { agenda, mark }: AdoptCommand,
  form: Form,
  now: number,
): { save: Save; id: string } {
  const chosen = requireAgenda(save, agenda);
  if (mark === false) return { save, id: NO_AGENDA };
  const pack = form.pack === null ? undefined : save.packs[form.pack];
  if (!pack || agenda !== undefined) return { save, id: chosen.id };

  const dex = packListId(String(form.pack));
  const existing = [chosen, ...agendasOf(save)].find((each) => each.dex === dex);
  if (existing) return { save, id: existing.id };
  const name = unusedAgendaName(save, pack.name);
  return addAgenda(save, { name, dex, forms: false, shiny: false, createdAt: now }, now);
}
