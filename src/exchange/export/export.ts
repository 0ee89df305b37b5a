import type { Dex } from '../../dex/types.js';
import { requireAgenda } from '../../engine/agendas.js';
import { dexOf } from '../../engine/context.js';
import { ledgerOf } from '../../engine/ledger.js';
import { exchangeMessages } from '../../messages/exchange.js';
import type { Lang } from '../../messages/lang.js';
import { makeSaveText } from '../../save/make.js';
import type { Save } from '../../save/types.js';
import type { ExchangeWarning } from '../problems.js';
import { checklistOf } from './checklist.js';

/** `json` is the whole save, `csv` and `xlsx` one agenda, and `showdown` the trainer's Pokémon. */
export const EXPORT_FORMATS = ['json', 'csv', 'xlsx', 'showdown'] as const;

/** One of {@link EXPORT_FORMATS}. */
export type ExportFormat = (typeof EXPORT_FORMATS)[number];

/** What to export. */
export interface ExportOptions {
  format: ExportFormat;
  /** The id or name of the agenda for a checklist, if not the active one. */
  agenda?: string;
  /** The language of a checklist, which also chooses the separator that its Excel expects. */
  lang: Lang;
}

/** A file to save or to download. */
export interface ExportedFile {
  /** UTF-8 text, except for `xlsx`. */
  bytes: Uint8Array<ArrayBuffer>;
  /** A suggestion that is safe on every system. */
  fileName: string;
  mediaType: string;
  /** What the format could not hold. */
  warnings: ExchangeWarning[];
}

const MEDIA_TYPES: Record<ExportFormat, string> = {
  json: 'application/json',
  csv: 'text/csv;charset=utf-8',
  xlsx: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
  showdown: 'text/plain;charset=utf-8',
};

/**
 * Makes a file that `readImport` reads back. Throws `Refused` if there is no such agenda. In a
 * browser, `xlsx` is zipped in a worker, so a content security policy needs `worker-src blob:`.
 */
export async function makeExport(
  save: Save,
  baseDex: Dex,
  { format, agenda: wanted, lang }: ExportOptions,
): Promise<ExportedFile> {
  const dex = dexOf(save, baseDex);
  const file = (
    fileName: string,
    content: string | Uint8Array<ArrayBuffer>,
    leftOut: string[] = [],
  ): ExportedFile => ({
    bytes: typeof content === 'string' ? new TextEncoder().encode(content) : content,
    fileName,
    mediaType: MEDIA_TYPES[format],
    warnings: [
      ...(leftOut.length > 0 ? [{ code: 'left-out', names: leftOut } as const] : []),
      ...(content === '' ? [{ code: 'empty-team' } as const] : []),
    ],
  });

  if (format === 'json') return file('pokeagenda.json', makeSaveText(save));
  if (format === 'showdown') {
    const { makeTeam } = await import('./showdown.js');
    const { text, leftOut } = makeTeam(save, dex);
    return file(`pokeagenda-${exchangeMessages[lang].teamFile}.txt`, text, leftOut);
  }
  const agenda = requireAgenda(save, wanted);
  const { rows, leftOut } = checklistOf(agenda, ledgerOf(save, agenda.id), dex, lang);
  const content =
    format === 'csv'
      ? (await import('./csv.js')).makeCsv(rows, lang)
      : await (await import('./workbook.js')).makeWorkbook(rows);
  return file(`${fileStem(agenda.name)}.${format}`, content, leftOut);
}

function fileStem(name: string): string {
  const plain = name.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
  return ['pokeagenda', ...(plain.match(/[a-z\d]+/g) ?? [])].join('-');
}
