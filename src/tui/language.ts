import type { Lang } from '../messages/lang.js';
import type { Session } from './session.js';

/** The language that switching leads to. */
export function otherLanguage({ lang }: Session): Lang {
  return lang === 'pt' ? 'en' : 'pt';
}

/** Switches the language and remembers it. It switches even where the save cannot be written. */
export async function switchLanguage(session: Session): Promise<void> {
  session.lang = otherLanguage(session);
  await session.send({ type: 'set-language', lang: session.lang });
}
