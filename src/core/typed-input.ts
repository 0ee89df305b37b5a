import { coreMessages } from '../messages/core.js';
import type { Lang } from '../messages/lang.js';

/** Whether a player typed `sair`, `quit` or `q`. All three work in every language. */
export function isQuitWord(text: string): boolean {
  return /^(sair|quit|q)$/i.test(text.trim());
}

/**
 * Reads a whole number as a person types it: spaces around it, a sign, and the language's own
 * digit grouping (`1.000` in Portuguese, `1,000` in English). Anything else gives `undefined`.
 */
export function parseWholeNumber(text: string, lang: Lang = 'pt'): number | undefined {
  const group = coreMessages[lang].guess.digitGroup;
  const shape = new RegExp(`^[+-]?(\\d+|[1-9]\\d{0,2}([${group}]\\d{3})+)$`);
  // Adding zero turns `-0` into `0`.
  return shape.test(text.trim()) ? Number(text.replaceAll(group, '')) + 0 : undefined;
}
