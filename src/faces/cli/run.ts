import { folderMessages } from '../../messages/folder.js';
import { findDataFolder } from '../../node/folder.js';
import { savedLang } from '../../storage/sqlite/peek.js';
import { openStore } from '../../storage/sqlite/store.js';
import { detectTerminal } from '../terminal/detect.js';
import { createStyle } from '../terminal/style.js';
import { readArguments, type Invocation } from './arguments.js';
import type { Cli, Run } from './context.js';
import { EXIT, UsageError } from './failure.js';
import { chooseLang } from './language.js';
import { print, printAside, printJson } from './output.js';
import { RUNNERS } from './runners.js';
import { stdoutTraits } from './stdout.js';

/** Runs one command line and sets the exit status. */
export async function run(argv: string[]): Promise<void> {
  const invocation = readArguments(argv);
  const { name, args, flags } = invocation;

  const folder = findDataFolder();
  if (folder === undefined) {
    const message = folderMessages[chooseLang(flags.lang, () => undefined)].noHome;
    if (flags.json) printJson({ error: { code: 'no-home', message } });
    printAside([message]);
    process.exitCode = EXIT.save;
    return;
  }
  // The prompt must never wait for the save, so it finds the saved language by itself.
  const lang = chooseLang(flags.lang, () =>
    name === 'pet prompt' ? undefined : savedLang(folder),
  );
  const terminal = detectTerminal(stdoutTraits(), process.env);
  const style = createStyle(flags.json ? { colors: 'none' } : terminal);
  const cli: Cli = { args, flags, lang, store: openStore({ folder }), terminal, style };

  try {
    const answer = await (await choose(invocation))(cli);
    if (answer && flags.json) printJson(answer.json());
    else if (answer) print(answer.lines());
    process.exitCode ??= answer?.status ?? EXIT.done;
  } catch (error) {
    process.exitCode = (await import('./report.js')).report(error, cli, invocation);
  }
}

async function choose({ name, words, flags, misuse }: Invocation): Promise<Run> {
  if (flags.version) return (await import('./commands/help.js')).version;
  if (flags.help) {
    const { help } = await import('./commands/help.js');
    return (cli) => help({ ...cli, args: words });
  }
  if (misuse) throw new UsageError(misuse);
  return RUNNERS[name ?? 'home']();
}
