import { dexMessages } from './dex.js';
import type { Lang } from './lang.js';

/** The names in a language of types given in English, for the sentences of a battle or a clue. */
export function typeNames(types: readonly string[], lang: Lang): string[] {
  const names: Partial<Record<string, string>> = dexMessages[lang].types;
  return types.map((type) => names[type.toLowerCase()] ?? type);
}
