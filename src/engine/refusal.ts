import { word, type Lang, type Worded } from '../messages/lang.js';
import { packMessages } from '../messages/packs.js';
import { playMessages } from '../messages/play.js';
import { refusalMessages } from '../messages/refusals.js';

type Table = typeof refusalMessages.pt &
  typeof packMessages.pt.refusals &
  typeof playMessages.pt.refusals;

/** Why a command was not carried out: a `code`, with the details that its sentence needs. */
export type Refusal = Worded<'code', Table>;

/** A refusal as a sentence. */
export function wordRefusal(refusal: Refusal, lang: Lang = 'pt'): string {
  const table: Table = {
    ...refusalMessages[lang],
    ...packMessages[lang].refusals,
    ...playMessages[lang].refusals,
  };
  return word(table, refusal.code, refusal);
}

/** Carries a refusal out of a lookup. `step` catches it and returns it as a value. */
export class Refused extends Error {
  override readonly name = 'Refused';
  readonly refusal: Refusal;

  constructor(refusal: Refusal) {
    super(wordRefusal(refusal));
    this.refusal = refusal;
  }
}

/** Abandons the command. Nothing was changed, because handlers never alter the save they get. */
export function refuse(refusal: Refusal): never {
  throw new Refused(refusal);
}
