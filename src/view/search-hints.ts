// What can be told about a search that found nothing.
import type { Dex, Form } from '../dex/types.js';
import { listedIn, type AgendaGoal } from '../engine/agendas.js';
import { narrowRows, type Narrowing, type Row } from './rows.js';

/** The hints for an empty search. */
export interface SearchHints {
  /** What its text may have meant, within its other filters. */
  close: Form[];
  /** The Pokémon that it names, if that species is in none of the rows. */
  absent?: Absence;
}

/** Why a goal has no row for a species: its dex lacks it, or it wants a shiny and there is none. */
export interface Absence {
  form: Form;
  reason: 'unlisted' | 'shinyless';
}

/** The hints for a search that found none of a goal's rows. */
export function hintsFor(
  dex: Dex,
  goal: AgendaGoal,
  rows: Row[],
  narrowing: Narrowing,
): SearchHints {
  const text = narrowing.filter?.text;
  if (!text) return { close: [] };
  const named = dex.find(text);
  const absent = named && absenceOf(dex, goal, rows, dex.keepable(named));
  if (absent) return { close: [], absent };

  // No dex lists a form that exists only in battle, so a Mega leads to its species.
  const guesses = (named ? [named] : dex.suggest(text)).map((form) => dex.keepable(form));
  const close = [...new Set(guesses)].filter((form) => {
    const filter = { ...narrowing.filter, text: form.label };
    return narrowRows(dex, rows, { ...narrowing, filter }).length > 0;
  });
  return { close };
}

function absenceOf(dex: Dex, goal: AgendaGoal, rows: Row[], form: Form): Absence | undefined {
  const isItsSpecies = ({ number }: Form): boolean => number === form.number;
  if (rows.some((row) => isItsSpecies(row.form))) return undefined;
  const isListed = listedIn(dex, goal).some(isItsSpecies);
  return { form, reason: isListed && !dex.collectable(form).shiny ? 'shinyless' : 'unlisted' };
}
