// Reads a typed list: names, numbers and ranges, perhaps ticked off or under headings.
import { parseSelection } from '../../dex/selection.js';
import type { Form } from '../../dex/types.js';
import type { SkipReason } from '../problems.js';
import { quoted, type Findings } from './findings.js';
import type { Row } from './grid.js';
import { identify, numbersAreTrue } from './identity.js';
import { itemsOf, MAX_ITEM_LENGTH, ONE_WORD, RANGE, type Item } from './list-items.js';
import { isStatus, readAnswer, statusOfTitle, type Status } from './mark-words.js';
import { numberIn, type Match, type Names } from './names.js';
import { visitAll } from './progress.js';
import { asShiny, STATUS_MARKS } from './row-marks.js';

/** A species beside more unknown words than this is a sentence, not a form. */
const MAX_FORM_WORDS = 4;

/** Adds a list's items to the findings. `named` is what the name of its sheet says of them. */
export async function readList(
  rows: Row[],
  named: Status | undefined,
  findings: Findings,
): Promise<void> {
  const { names, options } = findings;
  const items = itemsOf(rows, names);
  const trusted = numbersAreTrue(items, (item) => item, names);
  // Where some are ticked off, the others are still to catch.
  const ticked = items.some(({ answer }) => answer === 'yes' || answer === 'caught');
  let section = named ?? 'caught';

  function statusOf({ answer }: Item): Status {
    if (isStatus(answer)) return answer;
    if (answer === 'yes') return section === 'missing' ? 'caught' : section;
    if (ticked && !answer) findings.warn({ code: 'only-ticked' });
    return answer === 'no' || ticked ? 'missing' : section;
  }

  await visitAll(items, options.onProgress, (item) => {
    const matches = matchesOf(item, trusted, findings);
    if ('code' in matches) {
      const title = matches.code === 'unknown-mark' ? undefined : statusOfTitle(item.text);
      section = title ?? section;
      findings.skip(item.line, item.text, title ? { code: 'heading' } : matches);
      return;
    }
    findings.understand();
    const mark = STATUS_MARKS[statusOf(item)];
    if (!mark) return;
    for (const match of matches) {
      const form = findings.keep(match, item.name);
      findings.add(form, match.shiny ? asShiny(mark) : mark, '', item.line);
    }
  });
}

function matchesOf(item: Item, trustNumber: boolean, findings: Findings): Match[] | SkipReason {
  const match = identify(item, trustNumber, findings);
  if ('code' in match ? ONE_WORD.test(item.name) : match.exact) {
    return 'code' in match ? match : [match];
  }
  const several = severalIn(item.name, findings.names);
  if (several) return several.map((form) => ({ form, exact: true, shiny: false }));
  if (RANGE.test(item.name)) return { code: 'unknown-range', text: quoted(item.name) };
  if ('code' in match) return match;

  // The words beside the species may be no form, but marks that could not be told apart.
  const words = item.name.split(/\s+/);
  const marked = words.some((word) => /[\p{L}\p{S}]/u.test(word) && readAnswer(word));
  if (marked || statusOfTitle(item.name) === 'missing') {
    return { code: 'unknown-mark', text: quoted(item.text) };
  }
  return words.length > MAX_FORM_WORDS ? findings.notFound(item.name) : [match];
}

/** The Pokémon of a range, or of names or numbers with only spaces between them. */
function severalIn(text: string, names: Names): Form[] | undefined {
  const ends = RANGE.exec(text)?.slice(1).map(Number);
  const words = text.split(/\s+/);
  const numbers = ends ? rangeOf(ends, names) : words.map(numberIn);
  if (numbers.every((number) => number !== undefined)) {
    const forms = numbers.flatMap((number) => names.byNumber(number) ?? []);
    return forms.length > 0 && forms.length === numbers.length ? forms : undefined;
  }
  // A number after a name may be a level or a mark.
  const opens = words.length > 1 && names.byName(words.slice(0, 1).join());
  if (!opens || /\d/.test(text) || text.length > 100 * MAX_ITEM_LENGTH) return undefined;
  const selection = parseSelection(names.dex, [text]);
  return selection.ok ? selection.forms : undefined;
}

function rangeOf([from = 0, to = 0]: number[], names: Names): number[] {
  const real = names.byNumber(from) && names.byNumber(to) && to - from < names.dex.forms.length;
  return real ? Array.from({ length: to - from + 1 }, (_, offset) => from + offset) : [];
}
