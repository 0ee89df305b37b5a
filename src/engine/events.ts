import { eventMessages } from '../messages/events.js';
import { word, type Lang, type Worded } from '../messages/lang.js';
import { playMessages } from '../messages/play.js';

type Table = typeof eventMessages.pt & typeof playMessages.pt.events;

/** Something that a command did: a `type`, with the details that its sentence needs. */
export type GameEvent = Worded<'type', Table>;

/** An event as a sentence. */
export function wordEvent(event: GameEvent, lang: Lang = 'pt'): string {
  const table: Table = { ...eventMessages[lang], ...playMessages[lang].events };
  return word(table, event.type, event);
}
