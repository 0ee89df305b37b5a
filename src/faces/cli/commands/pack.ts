import { existsSync } from 'node:fs';
import { offerPack, wordPackOffer } from '../../../app/packs.js';
import { MAX_PACK_BYTES } from '../../../dex/pack-file.js';
import { wordProblem } from '../../../exchange/problems.js';
import { packScreenMessages } from '../../../messages/pack-screens.js';
import { packageFile } from '../../../node/package-file.js';
import type { Cli, Run } from '../context.js';
import { converse, isYes } from '../dialogue.js';
import { Failure } from '../failure.js';
import { readBytes } from '../files.js';
import { quoted } from '../names.js';
import { sendAndTell } from '../send.js';
import { stdoutTraits } from '../stdout.js';
import { tip, undoTip } from '../tips.js';

/** The pack that comes with the product, which `pack add` finds by this name from any folder. */
const SHIPPED = 'fauna-brasileira';

/** `pack list`. */
export const list: Run = (cli) => {
  const words = packScreenMessages[cli.lang];
  const packs = cli.store.read((save) =>
    Object.values(save.packs).filter(({ retired }) => !retired),
  );
  return {
    json: () => packs.map(({ name, creatures }) => ({ name, creatures: creatures.length })),
    lines: () =>
      packs.length > 0
        ? packs.map(({ name, creatures }) => `${name} · ${words.creatures(creatures.length)}`)
        : [words.none, tip(cli, 'pack add', SHIPPED)],
  };
};

/** `pack add`. */
export const add: Run = async (cli) => {
  const [typed = ''] = cli.args;
  const path =
    typed === SHIPPED && !existsSync(typed) ? packageFile(`packs/${SHIPPED}.json`) : typed;
  const bytes = await readBytes(path, MAX_PACK_BYTES, cli.lang);
  const offer = await offerPack(cli.store.load(), bytes);
  if (offer.kind === 'refused') {
    throw new Failure(offer.problem.code, wordProblem(offer.problem, cli.lang));
  }
  const tips = [tip(cli, 'list', `--dex ${quoted(offer.name)}`)];
  if (!offer.replaces) return sendAndTell(cli, offer.command, tips);

  const { title, intro } = wordPackOffer(offer, cli.lang);
  // A script has always replaced a pack unasked, and `undo` brings the old one back.
  if (!canAsk(cli)) return sendAndTell(cli, offer.command, [...intro.slice(1), undoTip(cli)]);
  const words = packScreenMessages[cli.lang];
  const answer = await converse(cli, ({ say, ask }) => {
    say(...intro);
    return ask(`${title} ${words.yesOrNo}`);
  });
  if (!isYes(answer)) throw new Failure('pack-kept', words.kept);
  return sendAndTell(cli, offer.command, tips);
};

function canAsk({ flags, args }: Cli): boolean {
  return (
    process.stdin.isTTY &&
    stdoutTraits().isTTY === true &&
    args[0] !== '-' &&
    !flags.yes &&
    !flags.json
  );
}

/** `pack remove`. */
export const remove: Run = (cli) =>
  sendAndTell(cli, { type: 'pack-remove', name: cli.args.join(' ') }, [undoTip(cli)]);
