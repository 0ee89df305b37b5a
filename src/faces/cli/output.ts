import { wrap } from '../terminal/layout.js';
import { width } from '../terminal/width.js';
import { stdoutTraits, writeOut } from './stdout.js';

/** Prints lines, wrapped where there is a width to fit. Into a pipe, a sentence stays on one line. */
export function print(lines: readonly string[]): void {
  if (lines.length > 0) writeOut(fitted(lines, stdoutTraits().columns));
}

/** The same, to standard error. */
export function printAside(lines: readonly string[]): void {
  if (lines.length > 0) process.stderr.write(fitted(lines, process.stderr.columns));
}

/** Prints the one value that `--json` allows. */
export function printJson(value: unknown): void {
  writeOut(`${JSON.stringify(value, null, stdoutTraits().isTTY ? 2 : 0)}\n`);
}

function fitted(lines: readonly string[], ownColumns: number | undefined): string {
  const columns = ownColumns || Number(process.env.COLUMNS);
  const wrapped = columns > 0 ? lines.flatMap((line) => wrapIndented(line, columns)) : lines;
  return `${wrapped.join('\n')}\n`;
}

function wrapIndented(line: string, columns: number): string | string[] {
  // Nearly every line of a long list fits, and wrapping them took as long as making them.
  if (!line.includes('\n') && width(line) <= columns) return line;
  const indent = /^ {0,8}/.exec(line)?.[0] ?? '';
  return wrap(line.slice(indent.length), columns - indent.length).map((part) => indent + part);
}
