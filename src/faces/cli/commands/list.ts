import { packListId } from '../../../dex/lists.js';
import type { Dex, Form } from '../../../dex/types.js';
import { requireAgenda, type NamedAgenda } from '../../../engine/agendas.js';
import { dexOf } from '../../../engine/context.js';
import { cliMessages } from '../../../messages/cli.js';
import { labels } from '../../../messages/labels.js';
import { loadLazyDex } from '../../../node/data.js';
import type { Save } from '../../../save/types.js';
import { gapsIn, type Place } from '../../../view/boxes.js';
import { evolvableFrom } from '../../../view/missing.js';
import {
  listView,
  narrowRows,
  scopedAgenda,
  type Row,
  type Scope,
  type Status,
} from '../../../view/rows.js';
import { hintsFor, type Absence, type SearchHints } from '../../../view/search-hints.js';
import { bySpecies } from '../../../view/species-rows.js';
import { wordGoal } from '../../../view/words.js';
import { oneOf } from '../arguments.js';
import type { Cli, Run } from '../context.js';
import { detailFilterOf } from '../detail-flags.js';
import { boxLines, noResultLines, rowLines } from '../draw/rows.js';
import { gamesNote, narrowingOf, scopeOf } from '../filters.js';
import { formJson, marksJson } from '../json.js';
import { expectBriefRun } from '../brief-run.js';
import { quoted } from '../names.js';
import { adventureTip, sameAgenda, tip } from '../tips.js';

/** What the flags ask to see. */
interface Request {
  scope: Scope;
  status: Status | undefined;
}

/** The entries that `list` found, and what its lines say around them. */
interface Listing {
  dex: Dex;
  agenda: NamedAgenda;
  rows: Row[];
  /** Whether the rows are what the goal lacks. */
  missing: boolean;
  /** For a missing row, what it can be evolved from. */
  source: (row: Row) => Form | undefined;
  /** False when another dex or goal, laid over the marks, puts each entry somewhere else. */
  ownBoxes: boolean;
  gaps: Place[];
  filtered: boolean;
  hints: SearchHints;
}

/** `list`. */
export const list: Run = (cli) => {
  expectBriefRun();
  const request = { status: statusOf(cli), scope: scopeOf(cli) };
  const listing = cli.store.read((save) => listingOf(cli, save, request));
  return {
    json: () => listing.rows.map((row) => rowJson(cli, listing, row)),
    lines: () => [...listLines(cli, listing), ...gamesNote(cli)],
  };
};

function statusOf({ flags }: Cli): Status | undefined {
  const missing = flags.missing ?? flags.evolvable;
  const chosen = oneOf({ ...flags, missing }, ['missing', 'seen', 'caught']);
  // With `--missing`, `--shiny` is the goal. Otherwise it asks for the shiny catches.
  return flags.shiny && !missing ? 'shiny' : chosen;
}

function listingOf(cli: Cli, save: Save, { scope, status }: Request): Listing {
  const { flags } = cli;
  const dex = dexOf(save, loadLazyDex());
  const agenda = scopedAgenda(save, dex, scope);
  const own = requireAgenda(save, agenda.id);
  const missing = status === 'missing';
  // Scripts count on one row for each species, but what is missing depends on the agenda's goal.
  const followsGoal = missing || flags.boxes;
  const plain = scope.forms === undefined && !followsGoal;

  const narrowing = { ...narrowingOf(cli, dex), status, details: detailFilterOf(cli) };
  const source = missing ? evolvableFrom(save, dex, scope) : () => undefined;
  // Joined only after they have their places, which are the goal's whatever the list shows.
  const placed = listView(save, dex, followsGoal ? scope : { ...scope, shiny: false });
  const all = plain && agenda.forms ? bySpecies(placed) : placed;
  const found = narrowRows(dex, all, narrowing);
  return {
    dex,
    agenda: plain ? { ...agenda, forms: false } : agenda,
    rows: flags.evolvable ? found.filter(source) : found,
    missing,
    source,
    ownBoxes: agenda.dex === own.dex && agenda.forms === own.forms,
    gaps: flags.boxes ? gapsIn(placed) : [],
    filtered: Boolean(narrowing.filter ?? narrowing.games ?? narrowing.details ?? flags.evolvable),
    hints: found.length === 0 ? hintsFor(dex, agenda, all, narrowing) : { close: [] },
  };
}

function rowJson({ flags }: Cli, { dex, missing, source }: Listing, row: Row): object {
  const { entry, box, column } = row;
  const from = source(row);
  return {
    ...formJson(row.form),
    ...marksJson(row),
    entry,
    box,
    row: row.row,
    column,
    ...(missing && { evolve_from: from ? formJson(from) : null }),
    ...((missing || flags.games) && { games: gamesOf(dex, row) }),
  };
}

function listLines(cli: Cli, listing: Listing): string[] {
  const { flags, lang, style } = cli;
  const { dex, agenda, rows, source, gaps, ownBoxes } = listing;
  if (rows.length === 0) return emptyLines(cli, listing);

  const words = cliMessages[lang];
  const games = flags.games ? (row: Row): string[] => gamesOf(dex, row) : undefined;
  const body = flags.boxes
    ? boxLines(cli, rows, gaps)
    : rowLines(cli, rows, { source, games, placed: ownBoxes });
  const footer = [words.results(rows.length), agenda.name, wordGoal(dex, agenda, lang)];
  return [
    ...body,
    '',
    footer.join(' · '),
    ...(flags.boxes && !ownBoxes ? [words.otherBoxes(agenda.name)] : []),
    style.dim(ownBoxes && !flags.boxes ? `${words.legend}  ${words.placeLegend}` : words.legend),
  ];
}

function emptyLines(cli: Cli, { agenda, missing, filtered, hints }: Listing): string[] {
  const words = cliMessages[cli.lang];
  if (hints.absent) return absenceLines(cli, hints.absent);
  if (filtered) return noResultLines(cli, hints.close);
  if (missing) return [words.nothingMissing];
  return [
    words.nothingMarked,
    tip(cli, 'catch', cli.flags.shiny ? 'pikachu --shiny' : 'pikachu'),
    ...adventureTip(cli, 'list', agenda.id),
  ];
}

function absenceLines(cli: Cli, { form, reason }: Absence): string[] {
  const said = labels[cli.lang][reason](form.name);
  if (reason === 'shinyless') return [said];
  const home = form.pack === null ? 'national' : packListId(form.pack);
  const elsewhere = `${quoted(form.label)} --dex ${quoted(home)}${sameAgenda(cli)}`;
  return [said, tip(cli, 'list', elsewhere)];
}

function gamesOf(dex: Dex, { covers }: Row): string[] {
  return [...new Set(covers.flatMap((form) => dex.facts(form).games))];
}
