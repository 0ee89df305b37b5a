// Works out which Pokémon each row is about, from its name, its number and its form.
import { nameKey } from '../../core/text.js';
import type { Form } from '../../dex/types.js';
import { PACK_BLOCK } from '../../save/types.js';
import type { SkipReason } from '../problems.js';
import { formAmong } from './extra-words.js';
import type { Findings } from './findings.js';
import { readAnswer } from './mark-words.js';
import { exactly, type Match } from './match.js';
import { numberIn, type Names } from './names.js';
import { mentionsStatus } from './titles.js';

/** What a row says that it is about. A part that it lacks is empty. */
export interface Identity {
  name: string;
  number: string;
  form: string;
}

/** How far a file's numbers are known to be the Pokémon's own. Only `proven` ones overrule a name. */
export type Trust = 'proven' | 'unproven' | 'disproven';

const TOTAL = /^(?:(?:sub|grand )?tota(?:l|le|ls|is|les|ux)|soma|suma?|summe|gesamt)\b/i;
const HEADINGS = [
  /^(?:%|progres+o?\b)/,
  /^(?:kanto|johto|hoenn|sinnoh|unova|kalos|alola|galar|hisui|paldea)\W*$/,
  /^(?:gen|g[eé]n[eé]ration|gera[cç][aã]o|generación|box|caixa|caja)\W*(?:\d+|[ivx]+)\b/,
  /^\d+\S? (?:gen|geração|generación)/,
  // A ruled line.
  /^[-=_*#:\s]+$/,
];
const HEADING = new RegExp([TOTAL, ...HEADINGS].map(({ source }) => source).join('|'), 'i');

/** Enough rows to judge a column of numbers by. Of a longer file, that many are looked at, evenly spaced. */
const MAX_JUDGED = 5_000;

/** Whether text sums up a section. */
export function isTotal(text: string): boolean {
  return TOTAL.test(text);
}

/** Whether text heads or sums up a section, as `Gen 2` and `Total` do. */
export function isHeading(text: string): boolean {
  return HEADING.test(text);
}

/**
 * Judges a file's numbers by its names. One clash is a mistake in that row; many, or several in
 * numbers that just count the rows, mean that they number something else.
 */
export function trustInNumbers<Item>(
  items: readonly Item[],
  identityOf: (item: Item) => Identity,
  names: Names,
): Trust {
  const stride = Math.ceil(items.length / MAX_JUDGED);
  const numbers: number[] = [];
  let agreed = 0;
  let clashed = 0;
  for (const item of items.filter((_, at) => at % stride === 0)) {
    const identity = identityOf(item);
    const number = identity.name ? numberIn(identity.number) : undefined;
    if (number === undefined) continue;
    numbers.push(number);
    const owner = names.byNumber(number);
    const named = owner && names.byName(identity.name);
    if (!named) continue;
    if (named.form.number === owner.number) agreed += 1;
    else clashed += 1;
  }
  const countsRows = numbers.every((number, at) => number === (numbers[0] ?? 0) + at * stride);
  const outweighed = clashed >= agreed || (countsRows && clashed > agreed / 10);
  if (outweighed) return clashed >= 2 ? 'disproven' : 'unproven';
  return 'proven';
}

/** The form that a row is about, or why there is none. */
export function identify(identity: Identity, trust: Trust, findings: Findings): Match | SkipReason {
  const { name, form } = identity;
  const { names } = findings;
  const number = trust !== 'disproven' && identity.number ? numberIn(identity.number) : undefined;
  const owner = number === undefined ? undefined : names.byNumber(number);
  const match = byName(identity, names) ?? (owner && byNumber(name, owner, trust, findings));
  if (!match) {
    if (name && (number ?? 0) > PACK_BLOCK) findings.warn({ code: 'maybe-pack' });
    return explain(name || identity.number, number, findings);
  }
  if (number !== undefined && owner && owner.number !== match.form.number) {
    return { code: 'contradiction', number, name: match.form.name };
  }
  return form ? withForm(match, form, names) : match;
}

function byName({ name, form }: Identity, names: Names): Match | undefined {
  if (name === '') return undefined;
  // A gender tells the two Nidoran apart.
  return names.byName(form && /^nidoran$/i.test(name) ? `${name} ${form}` : name);
}

/** What the number says, for a row whose name is blank or unknown. */
function byNumber(name: string, owner: Form, trust: Trust, findings: Findings): Match | undefined {
  if (name === '' || lacksOnlySigns(name, owner.name)) return exactly(owner);
  if (trust !== 'proven' || isHeading(name) || mentionsStatus(name)) return undefined;
  // A near miss of another Pokémon's name contradicts the number.
  const suggestions = findings.nearMiss(name)?.suggestions ?? [];
  const fits = suggestions.length === 0 || suggestions.some((one) => one.startsWith(owner.name));
  if (!fits) return undefined;
  const form = /^[a-z]+$/i.test(name) ? owner : formAmong(name, owner, findings.names.dex);
  findings.rescue(name, form);
  return exactly(form);
}

/** `Nidoran` has no sign, and saving a file may turn one into `?`. */
function lacksOnlySigns(typed: string, name: string): boolean {
  return (typed.includes('?') || name.startsWith('Nidoran')) && letters(typed) === letters(name);
}

function letters(name: string): string {
  return nameKey(name).replace(/[♀♂?]/g, '');
}

function explain(text: string, number: number | undefined, findings: Findings): SkipReason {
  if (isHeading(text)) return { code: 'heading' };
  const given = numberIn(text);
  if (given === undefined) return text ? findings.notFound(text) : { code: 'no-name' };
  const distrusted = number === undefined && findings.names.byNumber(given);
  return distrusted ? { code: 'no-name' } : { code: 'unknown-number', number: given };
}

/** A form column holds `Alola`, or the whole `Alolan Raichu`, or repeats what the name said. */
export function withForm(match: Match, form: string, names: Names): Match {
  const { label, name, number } = match.form;
  if (nameKey(form) === '') return match;
  let nearest: Match | undefined;
  for (const text of [`${label} ${form}`, `${name} ${form}`, form]) {
    const found = names.byName(text);
    if (found?.form.number !== number) continue;
    const shiny = found.shiny || match.shiny;
    if (found.exact) return { ...found, shiny };
    if (found.form.form) nearest ??= { ...found, shiny };
  }
  if (meansUsual(form)) return match;
  return nearest ?? { ...match, exact: false };
}

/**
 * The form that a save editor's index stands for: 0 is the usual one. The games' order is not in
 * the dex, so another index is understood only where the species has one other form to keep.
 */
export function withFormIndex(match: Match, index: number, { dex }: Names): Match {
  if (index === 0 || match.form.form) return match;
  const others = dex.formsOf(match.form.number).filter((form) => form.form && !form.battleOnly);
  const notFemale = others.filter(({ label }) => !label.includes('♀'));
  const [form, second] = notFemale.length > 0 ? notFemale : others;
  return form && !second ? { ...match, form } : { ...match, exact: false };
}

/** `N/A` and `Original` say that there is no form to speak of, unless the species has one so named. */
function meansUsual(form: string): boolean {
  return readAnswer(form) === 'no' || /^(?:original|nenhuma|ninguna|aucune)$/.test(nameKey(form));
}
