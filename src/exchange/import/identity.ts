// Works out which Pokémon each row is about, from its name, its number and its form.
import { nameKey } from '../../core/text.js';
import type { SkipReason } from '../problems.js';
import type { Findings } from './findings.js';
import { readAnswer } from './mark-words.js';
import { numberIn, type Match, type Names } from './names.js';

/** What a row says that it is about. A part that it lacks is empty. */
export interface Identity {
  name: string;
  number: string;
  form: string;
}

const TOTAL = /^(?:(?:sub|grand )?tota(?:l|ls|is|les)|soma|suma?)\b/i;
const HEADING =
  /^(?:%|progres+o?\b|(?:kanto|johto|hoenn|sinnoh|unova|kalos|alola|galar|hisui|paldea)\W*$|(?:gen|generation|geração|geracao|generación|box|caixa|caja)\W*(?:\d+|[ivx]+)\b|\d+\S? (?:gen|geração|generación)|[-=_*#:\s]+$)/i;

/** Enough rows to judge a column of numbers by. Of a longer file, that many are looked at, evenly spaced. */
const MAX_JUDGED = 5_000;

/** Whether text sums up a section. */
export function isTotal(text: string): boolean {
  return TOTAL.test(text);
}

/** Whether text heads or sums up a section, as `Gen 2` and `Total` do. */
export function isHeading(text: string): boolean {
  return isTotal(text) || HEADING.test(text);
}

/**
 * Whether a file's numbers are the Pokémon's own. One clash with a name is a mistake in that row;
 * many, or several in numbers that just count the rows, mean that they number something else.
 */
export function numbersAreTrue<Item>(
  items: readonly Item[],
  identityOf: (item: Item) => Identity,
  names: Names,
): boolean {
  let [agreed, clashed, steps, numbered, previous] = [0, 0, 0, 0, NaN];
  const stride = Math.ceil(items.length / MAX_JUDGED);
  for (const item of items.filter((_, at) => at % stride === 0)) {
    const identity = identityOf(item);
    const number = identity.name ? numberIn(identity.number) : undefined;
    if (number === undefined) continue;
    numbered += 1;
    if (number === previous + stride) steps += 1;
    previous = number;
    const owner = names.byNumber(number);
    const named = owner && names.byName(identity.name);
    if (named?.form.number === owner?.number) agreed += owner ? 1 : 0;
    else if (named) clashed += 1;
  }
  const counter = steps === numbered - 1 && clashed > agreed / 10;
  return clashed < 2 || (clashed < agreed && !counter);
}

/** The form that a row is about, or why there is none. */
export function identify(
  { name, number: numberText, form }: Identity,
  trustNumber: boolean,
  findings: Findings,
): Match | SkipReason {
  const { names } = findings;
  const number = trustNumber && numberText ? numberIn(numberText) : undefined;
  const owner = number === undefined ? undefined : names.byNumber(number);
  let match = name ? names.byName(name) : undefined;

  // A gender tells the two Nidoran apart.
  if (!match && /^nidoran$/i.test(name)) match = names.byName(`${name} ${form}`);
  // The number settles which Nidoran, also when saving the file turned its sign into `?`.
  if (!match && owner && (!name || lacksOnlySigns(name, owner.name))) {
    match = { form: owner, exact: true, shiny: false };
  }
  if (!match) return explain(name || numberText, number, findings);
  if (number !== undefined && owner && owner.number !== match.form.number) {
    return { code: 'contradiction', number, name: match.form.name };
  }
  return form ? withForm(match, form, names) : match;
}

function lacksOnlySigns(typed: string, name: string): boolean {
  return (typed.includes('?') || name.startsWith('Nidoran')) && letters(typed) === letters(name);
}

function letters(name: string): string {
  return nameKey(name).replace(/[♀♂?]/g, '');
}

function explain(text: string, number: number | undefined, findings: Findings): SkipReason {
  if (isHeading(text)) return { code: 'heading' };
  const given = numberIn(text);
  if (given === undefined && text) return findings.notFound(text);
  return given === undefined || (number === undefined && findings.names.byNumber(given))
    ? { code: 'no-name' }
    : { code: 'unknown-number', number: given };
}

/** A form column holds `Alola`, or the whole `Alolan Raichu`, or repeats what the name said. */
export function withForm(match: Match, form: string, names: Names): Match {
  const { label, name, number } = match.form;
  if (nameKey(form) === '') return match;
  for (const text of [`${label} ${form}`, `${name} ${form}`, form]) {
    const found = names.byName(text);
    if (found?.exact && found.form.number === number) {
      return { ...found, shiny: found.shiny || match.shiny };
    }
  }
  return meansUsual(form) ? match : { ...match, exact: false };
}

/** `N/A` and `Original` say that there is no form to speak of, unless the species has one so named. */
function meansUsual(form: string): boolean {
  return readAnswer(form) === 'no' || /^(?:original|nenhuma|ninguna)$/.test(nameKey(form));
}
