import { extname } from 'node:path';
import { printable } from '../../../core/text.js';
import { isChecklist, makeExport } from '../../../exchange/export/export.js';
import { EXPORT_FORMATS, type ExportFormat } from '../../../exchange/export/formats.js';
import { wordProblem } from '../../../exchange/problems.js';
import { cliMessages } from '../../../messages/cli.js';
import { fileMessages } from '../../../messages/files.js';
import { LANGS } from '../../../messages/lang.js';
import { shownPath } from '../../../node/files.js';
import type { Cli, Run } from '../context.js';
import { UsageError } from '../failure.js';
import { writeBytes } from '../files.js';
import type { Flags } from '../flags.js';
import { printAside } from '../output.js';
import { stdoutTraits, writeOut } from '../stdout.js';
import { choice } from '../values.js';

const BY_EXTENSION: Partial<Record<string, ExportFormat>> = {
  '.csv': 'csv',
  '.tsv': 'tsv',
  '.xlsx': 'xlsx',
  '.html': 'html',
  '.htm': 'html',
  '.txt': 'showdown',
};

/** Endings that promise a format which `export` cannot write. Any other one gets JSON. */
// prettier-ignore
const NOT_WRITTEN = [
  '.xls', '.xlsm', '.xlsb', '.xltx', '.ods', '.numbers',
  '.doc', '.docx', '.odt', '.rtf', '.pages', '.pdf', '.md', '.epub',
  '.ppt', '.pptx', '.odp',
  '.png', '.jpg', '.jpeg', '.gif', '.webp', '.svg',
  '.zip', '.gz', '.7z', '.rar', '.tar',
  '.xml', '.yaml', '.yml', '.toml', '.sql', '.sqlite',
];

/** `export`. */
export const exportFile: Run = async (cli) => {
  const { store, lang, flags } = cli;
  const { path, format } = destination(cli);
  const unprintable =
    (format === 'xlsx' && stdoutTraits().isTTY) || (format !== 'json' && flags.json);
  if (path === undefined && unprintable) throw new UsageError({ code: 'needs-output', format });
  if (flags.missing && !isChecklist(format)) {
    throw new UsageError({ code: 'conflict', flags: ['--missing', `--format ${format}`] });
  }

  const { bytes, warnings } = await makeExport(store.load(), store.dex, {
    format,
    agenda: flags.agenda,
    lang,
    missing: flags.missing,
  });
  printAside(warnings.map((warning) => wordProblem(warning, lang)));
  if (path === undefined) {
    writeOut(bytes);
    return undefined;
  }
  await writeBytes(cli, path, bytes);
  return {
    json: () => ({ path, format, bytes: bytes.length }),
    lines: () => [fileMessages[lang].written(shownPath(path))],
  };
};

/** The argument stands for `--format` when it is a format's name, and for `--output` otherwise. */
function destination({ args: [word], flags }: Cli): { path?: string; format: ExportFormat } {
  const flag = EXPORT_FORMATS.some((name) => name === word?.toLowerCase()) ? 'format' : 'output';
  if (word !== undefined && flags[flag] !== undefined) {
    throw new UsageError({ code: 'extra-argument', text: printable(word) });
  }
  const { format, output }: Flags = { [flag]: word, ...flags };
  const path = output === '-' ? undefined : output;
  const namesOf = (each: ExportFormat): string[] =>
    LANGS.flatMap((lang) => cliMessages[lang].formatNames[each] ?? []);
  if (format !== undefined)
    return { path, format: choice('--format', format, EXPORT_FORMATS, namesOf) };
  const ending = extname(path ?? '').toLowerCase();
  if (NOT_WRITTEN.includes(ending)) {
    throw new UsageError({
      code: 'bad-choice',
      what: '--output',
      text: ending,
      choices: ['.xlsx', '.csv', '.tsv', '.html', '.json', '.txt'],
    });
  }
  return { path, format: BY_EXTENSION[ending] ?? 'json' };
}
