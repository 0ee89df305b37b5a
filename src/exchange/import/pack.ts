import {
  MAX_PACK_BYTES,
  PACK_TOO_BIG,
  parsePackFile,
  type ParsedPack,
} from '../../dex/pack-file.js';
import { failureOf, type ExchangeError } from '../problems.js';

/** Reads the bytes of a pack file, in whatever encoding its editor saved it. */
export async function readPack(
  bytes: Uint8Array,
): Promise<ParsedPack | { ok: false; error: ExchangeError }> {
  if (bytes.length > MAX_PACK_BYTES) return { ok: false, error: PACK_TOO_BIG };
  const { decode } = await import('./decode.js');
  try {
    return parsePackFile(decode(bytes));
  } catch (thrown) {
    return failureOf(thrown);
  }
}
