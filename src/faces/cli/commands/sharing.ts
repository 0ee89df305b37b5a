import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import { renderUnicodeCompact } from 'uqr';
import { comparisonOf, wordComparison } from '../../../app/comparing.js';
import { readFriend } from '../../../app/friend.js';
import { commonDex, goalOf, handout } from '../../../app/sharing.js';
import { agendaNamed, requireAgenda } from '../../../engine/agendas.js';
import { dexOf } from '../../../engine/context.js';
import { ledgerOf } from '../../../engine/ledger.js';
import { wordProblem } from '../../../exchange/problems.js';
import { isShareCode } from '../../../exchange/share/code.js';
import { sharingMessages } from '../../../messages/sharing.js';
import { terms } from '../../../messages/terms.js';
import type { Agenda, Ledger } from '../../../save/types.js';
import { scopedAgenda } from '../../../view/rows.js';
import type { Spare } from '../../../view/trades.js';
import { wordGoal } from '../../../view/words.js';
import type { Cli, Run } from '../context.js';
import { flow, section } from '../draw/parts.js';
import { Failure } from '../failure.js';
import { scopeOf } from '../filters.js';
import { formJson } from '../json.js';
import { commandLine } from '../names.js';
import { print, printAside } from '../output.js';
import { send } from '../send.js';
import { openSource } from '../sources.js';
import { writeOut } from '../stdout.js';

/** One of the two collections that `compare` is given. */
interface Side {
  name: string;
  ledger: Ledger;
  /** Its id, when it is one of the trainer's agendas. */
  agenda?: string;
  /** What it collects. An agenda and a share code say so, and a file does not. */
  dex?: Agenda['dex'];
}

/** `share`. */
export const share: Run = async (cli) => {
  const { store, lang, flags, terminal } = cli;
  const agenda = store.read((save) => requireAgenda(save, flags.agenda));
  const given = flags['base-url'];
  if (given !== undefined) await send(cli, { type: 'set-share-url', url: given || null });
  const { code, url, fitsQr } = store.read((save) =>
    handout(save, dexOf(save, store.dex), save.settings.shareUrl, agenda.id),
  );
  if (flags.json) return { json: () => ({ code, url }), lines: () => [] };

  const words = sharingMessages[lang];
  const tell = (line: string): void => printAside([line]);
  // The code is never wrapped, so that it can be copied or piped.
  writeOut(`${url ?? code}\n`);
  if (url === null) tell(words.terminal.noAddress);
  else if (!fitsQr) tell(words.tooLongForQr);
  else if (terminal.interactive) printQr(cli, url);
  tell(words.terminal.how(commandLine('compare', words.terminal.placeholder, lang)));
  return undefined;
};

/** Draws a QR code, or says how wide the terminal must be: a wrapped one cannot be read. */
function printQr({ terminal, style, lang }: Cli, url: string): void {
  const lines = renderUnicodeCompact(url).split('\n');
  const needed = lines[0]?.length ?? 0;
  if (needed > terminal.width) {
    const { tooNarrow } = sharingMessages[lang].terminal;
    printAside([tooNarrow(needed, terminal.width, commandLine('web', '', lang))]);
    return;
  }
  // White on black whatever the theme, since not every camera reads an inverted code.
  print(style.colors === 'none' ? lines : lines.map((line) => `\x1b[97;40m${line}\x1b[0m`));
}

/** `compare`: two agendas, files or codes. With only one, the other is the active agenda. */
export const compare: Run = async (cli) => {
  const { store, lang, args, flags, style } = cli;
  const mine = await sideOf(cli, args.length > 1 ? args[0] : undefined);
  const theirs = await sideOf(cli, args.at(-1));
  const { dex, goal } = store.read((save) => ({
    dex: dexOf(save, store.dex),
    goal: scopedAgenda(save, store.dex, {
      ...scopeOf(cli),
      agenda: mine.agenda ?? flags.agenda,
    }),
  }));
  const hasCode = !(mine.agenda && theirs.agenda);
  const common =
    hasCode && mine.dex && theirs.dex ? commonDex(dex, mine.dex, theirs.dex) : undefined;
  const within = flags.dex === undefined ? common : goal.dex;
  const comparison = comparisonOf(dex, mine.ledger, theirs.ledger, goal, within);
  const { onlyMine, onlyTheirs, both, give, get } = comparison;

  const words = { ...sharingMessages[lang], ...terms[lang].compare };
  const lists = wordComparison(comparison, { mine: mine.name, theirs: theirs.name }, lang);
  const spareJson = ({ form, spares }: Spare): object => ({ ...formJson(form), spares });
  return {
    json: () => ({
      first: { name: mine.name, only: onlyMine.map(formJson), spares: give.map(spareJson) },
      second: { name: theirs.name, only: onlyTheirs.map(formJson), spares: get.map(spareJson) },
      both,
      within: within ?? null,
    }),
    lines: () => [
      ...(within ? [style.dim(words.within(wordGoal(dex, { ...goal, dex: within }, lang)))] : []),
      words.both(both),
      ...lists.flatMap(({ title, labels }) =>
        section(cli, title, labels.length > 0 ? flow(cli, labels, '', ', ') : ['—']),
      ),
    ],
  };
};

/** An agenda of that name wins over a file. */
async function sideOf(cli: Cli, text: string | undefined): Promise<Side> {
  const { store, flags, lang } = cli;
  const own = store.read((save) => {
    const outside =
      text !== undefined &&
      !agendaNamed(save, text) &&
      (/^-$|[./\\]/.test(text) || isShareCode(text) || existsSync(text));
    if (outside) return undefined;
    const { id, name, dex } = requireAgenda(save, text ?? flags.agenda);
    return { name, ledger: ledgerOf(save, id), agenda: id, dex };
  });
  if (own) return own;

  const { input } = await openSource(cli, text ?? '');
  const dex = store.read((save) => dexOf(save, store.dex));
  const result = await readFriend({ input, source: basename(text ?? '') }, dex);
  if (!result.ok) throw new Failure(result.error.code, wordProblem(result.error, lang));
  const { name, ledger, goal, caveats } = result.friend;
  printAside(caveats(lang));
  return { name, ledger, dex: goal && goalOf(goal).dex };
}
