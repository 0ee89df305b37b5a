// The layout of a share code is in docs/formats.md.
import { isName } from '../../core/text.js';
import type { Dex } from '../../dex/types.js';
import { requireAgenda } from '../../engine/agendas.js';
import { idFrom } from '../../engine/ids.js';
import { ledgerOf } from '../../engine/ledger.js';
import type { Agenda, Ledger, Save } from '../../save/types.js';
import { fail, failureOf, type ExchangeError, type ExchangeWarning } from '../problems.js';
import { sharedFormIds } from './forms.js';
import { packMarks, unpackMarks } from './packing.js';

const VERSION = 1;
const CHECKSUM_LENGTH = 8;
/** What is left of 600 characters beside the most that the species' marks can take. */
const MAX_NAME_BYTES = 80;
/** Far above any real code, and a bound on the work that a forged one can cause. */
export const MAX_SHARE_LENGTH = 8_000;
const GOAL = { forms: 1, shiny: 2 };
/** A code, alone or as a link's fragment, perhaps after a message or in quotes or brackets. */
const CODE = /^(?:[^#]*#)?.*?pka(\d{1,3})-(.*?)["'>).,!]*$/;

/** One agenda as a share code carries it: without notes or pack creatures. */
export interface SharedAgenda {
  name: string;
  /** `dex` is the id of a dex list: `national` for one that the other side could not know. */
  goal: Pick<Agenda, 'forms' | 'shiny'> & { dex: string };
  ledger: Ledger;
  warnings: ExchangeWarning[];
}

/** The agenda in a code, or why there is none. */
export type ShareResult = { ok: true; shared: SharedAgenda } | { ok: false; error: ExchangeError };

/** The code for an agenda, by id or name, or for the active one. Throws `Refused` if there is none. */
export function makeShareCode(save: Save, dex: Dex, agenda?: string): string {
  const { id, name, forms, shiny, dex: listId } = requireAgenda(save, agenda);
  const { marks } = ledgerOf(save, id);
  const [species, others] = [dex.species.map((form) => form.id), sharedFormIds()];
  const list = dex.lists.find((known) => known.id === listId && known.kind !== 'pack');
  const bytes = [
    (forms ? GOAL.forms : 0) | (shiny ? GOAL.shiny : 0),
    ...[species, others].flatMap(({ length }) => [length >> 8, length & 0xff]),
    ...textBytes(name),
    ...textBytes(list?.id ?? 'national'),
    ...packMarks([...species, ...others].map((form) => marks[form])),
  ];
  const body = `pka${VERSION}-${toBase64Url(bytes)}`;
  return body + idFrom(body);
}

/** The link that opens a code in the web app at `baseUrl`. A browser never sends the fragment. */
export function shareUrl(baseUrl: string, code: string): string {
  return `${baseUrl.replace(/#.*/s, '')}#${code}`;
}

/** Whether text is meant as a share code or link, even a damaged one, and not as a file's name. */
export function isShareCode(text: string): boolean {
  if (text.length > MAX_SHARE_LENGTH) return false;
  const bare = text.trim().replace(/^["'<(]/, '');
  return /^https?:\/\/(?:\S+$|\S*#\/?pka\d)|^(?:\S*#\/?)?pka\d{1,3}-(?![^]*(?:\.\w|\())/.test(bare);
}

/** Reads a code, a link or a link's fragment. Line breaks that e-mail put into it do no harm. */
export function parseShareCode(text: string, dex: Dex): ShareResult {
  try {
    return { ok: true, shared: readShareCode(text, dex) };
  } catch (thrown) {
    return failureOf(thrown);
  }
}

/** As {@link parseShareCode}, for a reader that gives up through `fail`. */
export function readShareCode(text: string, dex: Dex): SharedAgenda {
  const bytes = checkedBytes(text);
  const next = (): number => bytes.shift() ?? fail({ code: 'damaged-share-code' });
  const nextCount = (): number => next() * 256 + next();
  const nextText = (): string => new TextDecoder().decode(Uint8Array.from(bytes.splice(0, next())));
  const [goal, speciesCount, formCount] = [next(), nextCount(), nextCount()];
  const [name, listId] = [nextText(), nextText()];
  if (!isName(name)) fail({ code: 'damaged-share-code' });

  const others = sharedFormIds();
  const marks: Ledger['marks'] = {};
  let lost = 0;
  unpackMarks(bytes).forEach((mark, place) => {
    if (!mark) return;
    const form =
      place < speciesCount ? dex.species[place] : dex.get(others[place - speciesCount] ?? '');
    if (form) marks[form.id] = mark;
    else lost += 1;
  });
  const newer = lost > 0 || speciesCount > dex.species.length || formCount > others.length;
  return {
    name,
    goal: {
      dex: dex.lists.find(({ id }) => id === listId)?.id ?? 'national',
      forms: (goal & GOAL.forms) !== 0,
      shiny: (goal & GOAL.shiny) !== 0,
    },
    ledger: { marks, notes: {} },
    warnings: newer ? [{ code: 'newer-dex', lost }] : [],
  };
}

function checkedBytes(text: string): number[] {
  const match = text.length <= MAX_SHARE_LENGTH ? CODE.exec(text.replace(/\s/g, '')) : null;
  const [, version = '', rest = ''] = match ?? fail({ code: 'not-a-share-code' });
  if (Number(version) > VERSION) fail({ code: 'newer-share-code' });
  const payload = rest.slice(0, -CHECKSUM_LENGTH);
  const whole = /^[\w-]+$/.test(payload) && payload.length % 4 !== 1;
  if (!whole || rest !== payload + idFrom(`pka${version}-${payload}`)) {
    fail({ code: 'damaged-share-code' });
  }
  const binary = atob(payload.replaceAll('-', '+').replaceAll('_', '/'));
  return Array.from(binary, (character) => character.charCodeAt(0));
}

/** Text behind its length, cut between characters if it is too long. */
function textBytes(text: string): number[] {
  const room = new Uint8Array(MAX_NAME_BYTES);
  const { written } = new TextEncoder().encodeInto(text, room);
  return [written, ...room.subarray(0, written)];
}

function toBase64Url(bytes: number[]): string {
  const base64 = btoa(String.fromCharCode(...bytes));
  return base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}
