import { existsSync, realpathSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import {
  makeExport,
  wordProblem,
  type ExportedFile,
  type ExportFormat,
} from '../../exchange/index.js';
import { cliMessages } from '../../messages/cli.js';
import { tuiDataMessages } from '../../messages/tui-data.js';
import { confirmDialog } from '../dialogs/menu.js';
import type { Session } from '../session.js';
import type { View } from '../view.js';
import { pathDialog, pathOf, reportFile, shownPath } from './paths.js';

/** Asks where to write an export. A file that is already there goes only if the trainer agrees. */
export async function exportDialog(session: Session, format: ExportFormat): Promise<View> {
  const { store } = session.surroundings;
  const make = (): Promise<ExportedFile> =>
    makeExport(store.load(), store.dex, { format, agenda: session.agenda.id, lang: session.lang });

  async function write(path: string): Promise<boolean> {
    // Made again, since another terminal may have saved something while the question was open.
    const { bytes, warnings } = await make();
    const draft = `${path}.${process.pid}.part`;
    try {
      writeFileSync(draft, bytes, { flush: true });
      renameSync(draft, path);
    } catch (error) {
      if (existsSync(draft)) rmSync(draft);
      reportFile(session, 'write', path, error);
      return false;
    }
    const cautions = warnings.map((warning) => wordProblem(warning, session.lang));
    session.say([cliMessages[session.lang].files.written(shownPath(path)), ...cautions].join('\n'));
    return true;
  }

  function submit(text: string): unknown {
    if (!existsSync(pathOf(text))) return write(pathOf(text));
    const path = realpathSync(pathOf(text));
    const shown = shownPath(path);
    if (existsSync(store.path) && path === realpathSync(store.path)) {
      session.fail(cliMessages[session.lang].files.isTheSave(shown));
    } else if (!statSync(path).isFile()) {
      session.fail(tuiDataMessages[session.lang].notAFile(shown));
    } else {
      const overwrite = async (): Promise<void> => {
        if (await write(path)) session.close(dialog);
      };
      session.open(
        confirmDialog(session, () => tuiDataMessages[session.lang].overwriting(shown), overwrite),
      );
    }
    return false;
  }

  const dialog = pathDialog(
    session,
    () => {
      const { actions, whereTo } = tuiDataMessages[session.lang];
      return { title: actions[format].label, question: whereTo };
    },
    submit,
    (await make()).fileName,
  );
  return dialog;
}
