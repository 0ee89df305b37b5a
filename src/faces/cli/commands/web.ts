import { once } from 'node:events';
import { cliMessages } from '../../../messages/cli.js';
import { openInBrowser } from '../../server/browser.js';
import { ServerError, startServer } from '../../server/index.js';
import type { Run } from '../context.js';
import { EXIT, Failure } from '../failure.js';
import { printAside, printJson } from '../output.js';
import { writeOut } from '../stdout.js';
import { numberFlag } from '../values.js';

/** `web`: serves the app until Ctrl-C. */
export const web: Run = async (cli) => {
  const { store, lang, flags } = cli;
  const port = numberFlag(cli, 'port', 0, 65_535);
  const { url, close } = await startServer({ store, port }).catch((error: unknown) => {
    throw error instanceof ServerError
      ? new Failure('port-unavailable', error.explain(lang))
      : error;
  });
  const interrupted = once(process, 'SIGINT');

  // The address is never wrapped, so that it can be clicked or read by a script.
  if (flags.json) printJson({ url });
  else writeOut(`${url}\n`);
  printAside([cliMessages[lang].serving]);
  // With no browser to open, the printed address is all that is needed.
  if (!flags['no-open']) await openInBrowser(url).catch(() => undefined);

  await interrupted;
  await close();
  process.exitCode = EXIT.interrupted;
  return undefined;
};
