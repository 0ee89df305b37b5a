import type { MarkCommand } from '../engine/marking.js';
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
