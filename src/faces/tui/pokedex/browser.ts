import type { GameId } from '../../../dex/games/names.js';
import type { SortKey } from '../../../dex/types.js';
import type { Save } from '../../../save/types.js';
import { inBoxOrder } from '../../../view/boxes.js';
import type { DetailFilter } from '../../../view/detail-filter.js';
import { listView, narrowRows, type Narrowing, type Row, type Status } from '../../../view/rows.js';
import { hintsFor, type SearchHints } from '../../../view/search-hints.js';
import { Cursor } from '../cursor.js';
import { Field } from '../field.js';
import { memo } from '../memo.js';
import type { Session } from '../session.js';

/** How the list is narrowed and ordered. */
export interface Filters {
  status?: Status;
  /** In English. */
  type?: string;
  generation?: number;
  game?: GameId;
  details?: DetailFilter;
  sort?: SortKey;
}

/** Where the trainer is in the Pokédex: what shows, where the cursor is, and what is selected. */
export class Browser {
  readonly search = new Field();
  searching = false;
  filters: Filters = {};
  /** Boxes show every entry in its own slot, whatever the filters. */
  boxes = false;
  /** Where a range starts. It ends at the cursor. */
  anchor: number | undefined;

  readonly #session: Session;
  readonly #cursor = new Cursor();
  #searched = '';
  /** The trainer's choice of forms or species, for the agenda that it was made in. */
  #grain: { agenda: string; forms: boolean } | undefined;

  readonly #all = memo((save: Save, agenda: string, forms: boolean) =>
    listView(save, this.#session.dex, { agenda, forms }),
  );

  readonly #boxed = memo((rows: Row[]) => inBoxOrder(rows));

  readonly #matching = memo((rows: Row[], text: string, filters: Filters) => {
    const { status, type, generation, game, details, sort } = filters;
    if (!text && !status && !type && !generation && !game && !details && !sort) return rows;
    return narrowRows(this.#session.dex, rows, narrowingOf(text, filters));
  });

  constructor(session: Session) {
    this.#session = session;
  }

  /** Every entry of the agenda. */
  get all(): Row[] {
    return this.#all(this.#session.save, this.#session.agenda.id, this.byForm);
  }

  /** The entries that pass the search and the filters. */
  get matching(): Row[] {
    return this.#matching(this.all, this.search.text, this.filters);
  }

  /** What can be told about a search that found nothing. */
  get hints(): SearchHints {
    const { dex, agenda } = this.#session;
    return hintsFor(dex, agenda, this.all, narrowingOf(this.search.text, this.filters));
  }

  /** The entries that the cursor moves through. */
  get rows(): Row[] {
    return this.boxes ? this.#boxed(this.all) : this.matching;
  }

  /** The cursor. After typing, it is on the species typed in full, or else on the first match. */
  get cursor(): Cursor {
    const { text } = this.search;
    if (text !== this.#searched) {
      this.#searched = text;
      this.anchor = undefined;
      this.#goTo(this.#session.dex.find(text)?.id);
    }
    return this.#cursor;
  }

  /** The entry under the cursor. */
  get row(): Row | undefined {
    return this.cursor.of(this.rows);
  }

  /** Whether each form has a row of its own. */
  get byForm(): boolean {
    const { id, forms } = this.#session.agenda;
    return this.#grain?.agenda === id ? this.#grain.forms : forms;
  }

  /** Switches between forms and species. Back at what the goal shows, it follows the goal again. */
  toggleForms(): void {
    const { id: agenda, forms } = this.#session.agenda;
    const grain = this.byForm === forms ? { agenda, forms: !forms } : undefined;
    this.change(() => (this.#grain = grain));
  }

  /** Whether anything hides or reorders entries. */
  get narrowed(): boolean {
    return this.matching !== this.all;
  }

  /** What a key acts on: the range, or else the entry under the cursor. */
  get selection(): Row[] {
    return this.rows.filter((_, index) => index === this.#cursor.index || this.inRange(index));
  }

  /** Whether the entry at an index lies between the anchor and the cursor. */
  inRange(index: number): boolean {
    return this.anchor !== undefined && (index - this.anchor) * (index - this.#cursor.index) <= 0;
  }

  /** Changes what shows, keeping the cursor on its species where that still does. */
  change(how: () => void): void {
    const id = this.row?.form.id;
    how();
    this.#searched = this.search.text;
    this.anchor = undefined;
    this.#goTo(id);
  }

  /** Sets some of the filters. A new order is read from its top. */
  filter(filters: Filters): void {
    this.change(() => (this.filters = { ...this.filters, ...filters }));
    if (filters.sort) this.#cursor.index = 0;
  }

  #goTo(id: string | undefined): void {
    const at = this.rows.findIndex(({ covers }) => covers.some((form) => form.id === id));
    this.#cursor.index = Math.max(0, at);
  }
}

function narrowingOf(
  text: string,
  { status, type, generation, game, details, sort }: Filters,
): Narrowing {
  const filter = { text, generation, types: type ? [type] : [] };
  return {
    status,
    filter,
    games: game && [game],
    details,
    byEntry: true,
    sort,
    descending: sort !== 'name',
  };
}
