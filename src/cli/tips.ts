import { cliMessages } from '../messages/cli.js';
import type { Cli } from './context.js';
import { commandLine } from './names.js';
import type { CommandName } from './table.js';

/** A line that says what to type next. */
export function tip({ lang, style }: Cli, name: CommandName, rest = ''): string {
  return style.dim(cliMessages[lang].tryThis(commandLine(name, rest, lang)));
}

/** A line that says how to take back what was just removed. */
export function undoTip({ lang, style }: Cli): string {
  return style.dim(cliMessages[lang].undoWith(commandLine('undo', '', lang)));
}
