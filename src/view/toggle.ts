import { requireAgenda } from '../engine/agendas.js';
import { ledgerOf } from '../engine/ledger.js';
import type { MarkCommand } from '../engine/marking.js';
import { abridge, type Lang } from '../messages/lang.js';
import { terms } from '../messages/terms.js';
import { flagsOf } from '../save/marks.js';
import type { Save } from '../save/types.js';
import type { Row } from './rows.js';

/**
 * The command behind a key or a tap on some rows: it marks those that lack the mark or, when none
 * does, takes it off them. Taking off a catch leaves the row seen, and `seen` never clears a catch.
 */
export function toggleCommand(
  rows: readonly Pick<Row, 'form' | 'covers' | 'seen' | 'caught' | 'ordinary' | 'shiny'>[],
  what: 'seen' | 'ordinary' | 'shiny',
  agenda?: string,
): MarkCommand {
  const lacking = rows.filter((row) => !row[what]).map(({ form }) => form.id);
  if (lacking.length > 0) {
    return what === 'seen'
      ? { type: 'see', species: lacking, agenda }
      : { type: 'catch', species: lacking, shiny: what === 'shiny', agenda };
  }

  const clearable = what === 'seen' ? rows.filter((row) => !row.caught) : rows;
  if (clearable.length === 0)
    return { type: 'see', species: rows.map(({ form }) => form.id), agenda };
  const species = clearable.flatMap(({ covers }) => covers.map(({ id }) => id));
  return { type: 'unmark', species, only: what === 'seen' ? undefined : what, agenda };
}

/**
 * What to ask before a toggle that would unmark several forms behind one row. Toggling again would
 * bring back only the usual form, so one slip could cost a set that took months.
 */
export function toggleQuestion(
  save: Save,
  rows: readonly Pick<Row, 'form' | 'covers'>[],
  command: MarkCommand,
  lang: Lang,
): string | undefined {
  if (command.type !== 'unmark') return undefined;
  const { marks } = ledgerOf(save, requireAgenda(save, command.agenda).id);
  const ids = new Set(command.species);
  const losses = rows
    .map(({ form, covers }) => ({
      name: form.name,
      forms: covers.filter(({ id }) => ids.has(id) && flagsOf(marks[id])[command.only ?? 'seen'])
        .length,
    }))
    .filter(({ forms }) => forms > 1);
  if (losses.length === 0) return undefined;
  const total = losses.reduce((sum, { forms }) => sum + forms, 0);
  return terms[lang].marks.unmarkForms(total, abridge(losses.map(({ name }) => name)));
}
