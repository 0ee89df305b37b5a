// The words that people put around a species' name, in English, Portuguese and Spanish.
import { nameKey } from '../core/text.js';
import { once } from './once.js';

/** No name is longer, even a creature's with its pack's, so longer text is not even read. */
export const MAX_TYPED_LENGTH = 200;

/** Each word of a form's name, with the other ways to say it. */
const SYNONYMS = {
  '♀': 'f female femea feminino feminina hembra',
  '♂': 'm male macho masculino',
  alola: 'alolan aloliano aloliana',
  galar: 'galarian galariano galariana',
  hisui: 'hisuian hisuiano hisuiana',
  paldea: 'paldean paldeano paldeana',
  gigantamax: 'gmax gigamax',
  primal: 'primitivo primigenio',
  '?': 'question interrogacao interrogacion',
  '!': 'exclamation exclamacao exclamacion',
  east: 'leste este',
  west: 'oeste',
  spring: 'primavera',
  summer: 'verao verano',
  autumn: 'fall outono otono',
  winter: 'inverno invierno',
  attack: 'ataque',
  defense: 'defence defesa defensa',
  speed: 'velocidade velocidad',
  origin: 'origem origen',
  sky: 'ceu cielo',
  midday: 'diurno diurna',
  midnight: 'noturno noturna nocturna',
  dusk: 'crepusculo crepuscular',
  cap: 'bone gorra',
  flower: 'flor',
  red: 'vermelho vermelha rojo roja',
  blue: 'azul',
  yellow: 'amarelo amarela amarillo amarilla',
  orange: 'laranja naranja',
  green: 'verde',
  white: 'branco branca blanco blanca',
  black: 'preto preta negro negra',
  combat: 'combate',
  small: 'pequeno',
  large: 'grande',
  normal: 'usual standard regular default base comum kanto kantonian johto johtonian unovan',
};

/** Words that never tell two forms apart. */
const FILLER =
  'form forme forma pattern padrao motivo style estilo mode modo size tamanho trim corte breed ' +
  'raca raza variedad sea mar cloak manto mask mascara core nucleo drive plumage feathered sweet ' +
  'type tipo ability reversion family mark regional of the de da do del';

const meanings = once(() => {
  const table = new Map(FILLER.split(' ').map((word) => [word, '']));
  for (const [word, others] of Object.entries(SYNONYMS)) {
    for (const other of others.split(' ')) table.set(other, word);
  }
  return table;
});

/** The words of a name, as keys: `Mr. Mime-Galar` gives `mr`, `mime`, `galar`. */
export function wordsOf(text: string): string[] {
  return text
    .split(/[\s.,:;()[\]_/\u2010-\u2015-]+|(?=[♀♂?!])|(?<=[♀♂?!])/)
    .map(nameKey)
    .filter((word) => word !== '');
}

/** The words that may tell two forms apart. */
export function withoutFiller(words: readonly string[]): string[] {
  return words.filter((word) => meanings().get(word) !== '');
}

/** What words say about a form: each in its one spelling, without filler or repeats, sorted. */
export function meaningOf(words: readonly string[]): string[] {
  const meant = withoutFiller(words).map((word) => meanings().get(word) ?? word);
  return [...new Set(meant)].sort();
}

/** The number in `25`, `025` or `#0025`. */
export function typedNumber(text: string): number | undefined {
  const digits = /^(?:#|n[º°o]?\.?)?\s*(\d+)$/i.exec(text.trim())?.[1];
  return digits === undefined ? undefined : Number(digits);
}
