import { parseKey } from '@mariozechner/pi-tui/dist/keys.js';
import { isPlainText, printable } from '../core/text.js';

/** Far more than any field takes, and little enough to draw at once. */
const LONGEST_PASTE = 2000;

/** One key press, or one paste. */
export interface Key {
  /** As pi-tui names it: `a`, `A`, `enter`, `ctrl+c`, `pageUp`. */
  name: string;
  /** What it types into a text field, if anything. */
  text?: string;
}

/** One row of a key table. The same row feeds the handler, the footer and the help. */
export interface Binding {
  /** Key names. The first is the one shown, unless there is a `caption`. */
  keys: readonly string[];
  label: string;
  run(key: string): unknown;
  caption?: string;
  /** Shown in the help, but not worth room in the footer. */
  quiet?: boolean;
}

/** The key that a terminal's sequence stands for. */
export function keyOf(sequence: string): Key {
  const name = parseKey(sequence) ?? sequence;
  return isPlainText(sequence, 1) ? { name, text: sequence } : { name };
}

/** Pasted text, on one line. Outside a field it does nothing, so it can never run as keys. */
export function pasteOf(text: string): Key {
  return { name: 'paste', text: printable(text.trim(), LONGEST_PASTE) };
}

/** A row for a key table, from key names with spaces between them. */
export function bind(keys: string, label: string, run: Binding['run'], caption?: string): Binding {
  return { keys: keys.split(' '), label, run, caption };
}

/** The same row, kept out of the footer. */
export function quiet(binding: Binding): Binding {
  return { ...binding, quiet: true };
}

/** The rows, only while they apply. */
export function when(applies: unknown, ...bindings: Binding[]): Binding[] {
  return applies ? bindings : [];
}
