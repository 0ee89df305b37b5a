// A spreadsheet runs a CSV cell that starts with = + - or @, and turns `007` into 7. An apostrophe
// in front keeps both as text. One also goes after any separator inside the text, because a program
// that expects the other separator starts a new cell there. Text that had apostrophes in such a
// place gets one more, so taking one away always gives the original back.
const RISKY = String.raw`['"\s]*[=+\-@＝＋－＠]`;
const NUMERIC = String.raw`'*\d[\d\s.,:/%eE]*$`;
const NEEDS_GUARD = new RegExp(`(?<=^|[,;])(?=${RISKY})|^(?=${NUMERIC})`, 'g');
const GUARD = new RegExp(`(?<=^|[,;])'(?=${RISKY})|^'(?=${NUMERIC})`, 'g');

/** Text that a spreadsheet leaves as text. */
export function guardText(text: string): string {
  return text.replace(NEEDS_GUARD, "'");
}

/** The opposite of {@link guardText}. */
export function unguardText(cell: string): string {
  return cell.includes("'") ? cell.replace(GUARD, '') : cell;
}
