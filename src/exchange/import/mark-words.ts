// What collectors write in a mark cell, and above a list, in Portuguese, English and Spanish.
import { nameKey } from '../../core/text.js';
import { plainWords, vocabulary } from './vocabulary.js';

/** `yes` and `no` answer their column's question. The others need no column to be understood. */
export type Answer = 'yes' | 'no' | Status;

/** Where a Pokémon stands. */
export type Status = 'missing' | 'seen' | 'caught' | 'shiny';

const MAX_ANSWER_LENGTH = 30;
const MAX_TITLE_LENGTH = 300;

const ANSWERS = vocabulary<Answer>({
  yes: `yes y sim s si true t verdadeiro verdadero v x ok done feito checked
    ✓ ✔ ☑ ✅ √ 🗸 🗹 ☒ ● 🟢 👍`,
  no: `no n nao false f falso none nenhum na null unchecked notyet aindanao ☐ ❌ ✗ ✘ ✖ ✕ × ⬜ □ ○ 🔴`,
  missing: `missing need needed needs wanted want wishlist uncaught notcaught notowned unseen notseen
    falta faltam faltan faltando faltante faltantes preciso quero procuro busco desejados pendente
    pendentes pendiente naocapturado naocapturados naotenho naovisto nocapturado notengo novisto`,
  seen: 'seen encountered visto vista vistos avistado avistados',
  caught: `caught captured owned have got gotit obtained collected registered capturado capturada
    capturados capturei peguei pego pegos tenho obtido registrado atrapado atrapados tengo obtenido`,
  shiny: 'shiny shinies brilhante brilhantes variocolor ✨',
});

const NEGATIONS = new Set('not non no nao dont havent never nunca sem sin to'.split(' '));
/** When a title has words for several, the one that claims the least wins. */
const STATUSES: readonly Status[] = ['missing', 'seen', 'shiny', 'caught'];

/** What a mark cell says. An empty cell and a dash say no; unknown words say nothing. */
export function readAnswer(cell: string): Answer | undefined {
  if (cell.length > MAX_ANSWER_LENGTH) return undefined;
  const digit = /^["']?([01])(?:[.,]0+)?"?$/.exec(cell)?.[1];
  if (digit) return digit === '1' ? 'yes' : 'no';
  const key = nameKey(cell).replace(/!+$/, '');
  return key === '' ? 'no' : ANSWERS.get(key);
}

/** Whether an answer is understood without a header. */
export function isStatus(answer: Answer | undefined): answer is Status {
  return answer !== undefined && answer !== 'yes' && answer !== 'no';
}

/** Whether a cell holds a date, as some collectors write for a catch. */
export function isDate(cell: string): boolean {
  return /^\d{1,4}([-/.])\d{1,2}\1\d{1,4}(?:[ T][\d:.Z]+)?$/.test(cell);
}

/** What a title or a sheet's name says of the Pokémon under it: `Missing`, `Os que não tenho`. */
export function statusOfTitle(title: string): Status | undefined {
  if (/^[a-z]*$/i.test(title)) {
    const answer = ANSWERS.get(title.toLowerCase());
    return isStatus(answer) ? answer : undefined;
  }
  const words = plainWords(title.slice(0, MAX_TITLE_LENGTH));
  const said = words.map((word, at) => {
    const answer = ANSWERS.get(word);
    const denied = words.slice(Math.max(0, at - 2), at).some((before) => NEGATIONS.has(before));
    if (!denied) return answer;
    if (answer === 'shiny') return 'caught';
    return isStatus(answer) || /^(catch|get|find)$/.test(word) ? 'missing' : answer;
  });
  return STATUSES.find((status) => said.includes(status));
}
