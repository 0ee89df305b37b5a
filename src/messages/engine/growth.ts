import type { GrowthEvent, GrowthRefusal, LaterBranch } from '../../engine/growth.js';
import { coreMessages } from '../core.js';
import { wordLabel } from '../forms.js';
import { abridge, series, type Catalogue, type Outcomes } from '../lang.js';

/** Eevee has this many evolutions. Only a pack's creature may have more. */
const MOST_CHOICES = 8;

function oneOf(choices: readonly string[], or: string): string {
  return choices.length > MOST_CHOICES ? abridge(choices, MOST_CHOICES) : series(choices, or);
}

/** Mentions an evolution that needs a higher level, beside one that is possible now. */
export const laterBranch: Catalogue<(branch: LaterBranch) => string> = {
  pt: ({ name, level }) =>
    `Se esperar o nível ${level}, pode evoluir para ${wordLabel(name, 'pt')}.`,
  en: ({ name, level }) => `If it waits for level ${level}, it can evolve into ${name}.`,
};

/** What the engine says about training and evolving. */
export const growthWords: Outcomes<GrowthEvent, GrowthRefusal> = {
  pt: {
    trained: ({ name, points }) => coreMessages.pt.pokemon.trained(name, points),
    levelled: ({ name, level }) => coreMessages.pt.pokemon.levelled(name, level),
    'level-earned': ({ name, level }) => `${name} agora luta no nível ${level} na aventura!`,
    'top-level': ({ name }) => coreMessages.pt.pokemon.topLevel(name),
    learned: ({ name, moves }) => `${name} aprendeu ${series(moves, 'e')}!`,
    'can-evolve': ({ name, choices, later = [] }) =>
      [`${name} já pode evoluir para ${oneOf(choices, 'ou')}!`, ...later.map(laterBranch.pt)].join(
        ' ',
      ),
    evolved: ({ name, species }) => coreMessages.pt.pokemon.evolved(name, species),

    'bad-points': () => 'Os pontos devem ser um número inteiro, de 0 para cima.',
    'too-early': ({ name, level, needed }) => coreMessages.pt.pokemon.tooEarly(name, level, needed),
    'final-stage': ({ name }) => coreMessages.pt.pokemon.finalStage(name),
    'choose-evolution': ({ name, choices }) =>
      `Escolha a evolução de ${name}: ${series(choices, 'ou')}.`,
    'wrong-evolution': ({ name, text, choices }) =>
      `${name} não evolui para "${text}", e sim para ${series(choices, 'ou')}.`,
  },
  en: {
    trained: ({ name, points }) => coreMessages.en.pokemon.trained(name, points),
    levelled: ({ name, level }) => coreMessages.en.pokemon.levelled(name, level),
    'level-earned': ({ name, level }) => `${name} now fights at level ${level} on the adventure!`,
    'top-level': ({ name }) => coreMessages.en.pokemon.topLevel(name),
    learned: ({ name, moves }) => `${name} learned ${series(moves, 'and')}!`,
    'can-evolve': ({ name, choices, later = [] }) =>
      [`${name} can now evolve into ${oneOf(choices, 'or')}!`, ...later.map(laterBranch.en)].join(
        ' ',
      ),
    evolved: ({ name, species }) => coreMessages.en.pokemon.evolved(name, species),

    'bad-points': () => 'Points must be a whole number, from 0 up.',
    'too-early': ({ name, level, needed }) => coreMessages.en.pokemon.tooEarly(name, level, needed),
    'final-stage': ({ name }) => coreMessages.en.pokemon.finalStage(name),
    'choose-evolution': ({ name, choices }) =>
      `Choose what ${name} evolves into: ${series(choices, 'or')}.`,
    'wrong-evolution': ({ name, text, choices }) =>
      `${name} does not evolve into "${text}", but into ${series(choices, 'or')}.`,
  },
};
