import { battleLabels } from './battle-labels.js';
import { typeNames } from './battle-types.js';
import { battleMessages, type BattleLineKind } from './battle.js';
import { coreMessages } from './core.js';
import { count, series, type Catalogue } from './lang.js';

interface Named {
  name: string;
}
interface Missed {
  text: string;
  choices: string[];
}
interface Range {
  min: number;
  max: number;
}
/** A species, by its name and its form's id. */
interface Species extends Named {
  form: string;
}
interface Wild extends Species {
  level: number;
  shiny: boolean;
  rarity: keyof typeof battleLabels.pt.rarity;
}

/** One of the two Pokémon that are out, as a screen draws it. */
export interface Combatant extends Species {
  level: number;
  shiny: boolean;
  hp: number;
  maxHp: number;
  status: keyof typeof battleLabels.pt.status | null;
}

/** A line of a battle. `ours` and `wild` are as it left them, so a screen can replay the turn. */
interface Line extends Named {
  line: BattleLineKind;
  side: 'ours' | 'wild' | null;
  what: string;
  amount: number;
  ours: Combatant;
  wild: Combatant;
}

/** How the hidden Pokémon compares with a wrong guess. `higher` and `later` describe the hidden one. */
export interface Clue extends Species {
  number: number;
  direction: 'higher' | 'lower';
  /** The guess's types that the hidden one has, and those that it lacks. */
  shared: string[];
  lacked: string[];
  generation: number;
  era: 'earlier' | 'same' | 'later';
}

const tipos = (types: string[], conjunction: string) => series(typeNames(types, 'pt'), conjunction);

const pt = {
  refusals: {
    'no-starter': () => 'Escolha o seu primeiro Pokémon antes de explorar.',
    'has-starter': () => 'Você já tem um Pokémon. Explore para capturar outros.',
    'not-a-starter': ({ text, choices }: Missed) =>
      `"${text}" não é um Pokémon inicial. Escolha ${series(choices, 'ou')}.`,
    'unknown-region': ({ text, choices }: Missed) =>
      `Não existe a região "${text}". Escolha uma destas: ${choices.join(', ')}.`,
    'no-encounter': () => 'Não há nenhum Pokémon selvagem por perto. Explore para encontrar um.',
    'ball-in-air': () => 'A Poké Bola já foi lançada. Dê um palpite ou fuja.',
    'no-ball': () => 'Lance uma Poké Bola antes de dar um palpite.',
    'must-switch': () => 'Antes, escolha um Pokémon da equipe.',
    'move-unavailable': ({ text, choices }: Missed) =>
      `Não dá para usar "${text}" agora. Escolha ${series(choices, 'ou')}.`,
    'switch-unavailable': ({ text, choices }: Missed) =>
      choices.length > 0
        ? `Não dá para escolher "${text}" agora. Escolha ${series(choices, 'ou')}.`
        : 'Não dá para trocar de Pokémon agora. Use um golpe, lance uma Poké Bola ou fuja.',
    'not-a-number': () => coreMessages.pt.guess.notANumber,
    'out-of-range': ({ min, max }: Range) => coreMessages.pt.guess.outOfRange(min, max),
    'bad-score': () => 'Esse resultado não é de uma partida possível.',
    'no-puzzle': () => 'Não há nenhuma silhueta para adivinhar. Comece uma nova.',
    'unknown-generation': ({ max }: { max: number }) => `Escolha uma geração de 1 a ${max}.`,
    'outside-puzzle': ({ name, min, max }: Named & Range) =>
      `${name} está fora desta rodada, que vai do nº ${min} ao ${max}. Tente outro.`,
    'already-guessed': ({ name }: Named) => `Você já tentou ${name}. Tente outro.`,
  },
  events: {
    'starter-chosen': ({ name }: Species) => `Você escolheu ${name}!`,
    travelled: ({ name }: Named & { region: number }) => `Agora você explora ${name}.`,
    /** `fresh` means not yet caught in the adventure. */
    'wild-appeared': ({ name, level, rarity, shiny, fresh }: Wild & { fresh: boolean }) =>
      `Um ${name} selvagem apareceu! (nível ${level}, ${battleLabels.pt.rarity[rarity]}${fresh ? '' : ', já capturado'})${shiny ? ' Olha só como brilha: é shiny!' : ''}`,
    'encounter-resumed': ({ name }: Wild) => `${name} selvagem ainda está esperando por você.`,
    battle: ({ line, side, name, what, amount }: Line) =>
      battleMessages.pt[line](side === 'wild' ? `${name} selvagem` : name, what, amount),
    'ball-thrown': ({ min, max, tries }: Range & { tries: number }) =>
      `Poké Bola, vai! Acerte o número de ${min} a ${max} em até ${count(tries, 'tentativa')}.`,
    'pet-cheered': ({ name }: Named) => `${name} está feliz e garantiu uma tentativa a mais!`,
    'ball-hint': ({ guess, direction }: { guess: number; direction: 'higher' | 'lower' }) =>
      coreMessages.pt.guess[direction](guess),
    'ball-failed': ({ name, number, balls }: Named & { number: number; balls: number }) =>
      `${name} escapou da Poké Bola! ${coreMessages.pt.guess.reveal(number)} ${balls > 0 ? `Você ainda tem ${count(balls, 'Poké Bola')}.` : 'Era a última Poké Bola.'}`,
    /** `id` is the new member's, for `rename`. */
    caught: ({ name, number, attempts }: Wild & { id: string; number: number; attempts: number }) =>
      `${coreMessages.pt.guess.won(number, attempts)} Você capturou ${name}!`,
    'battle-won': ({ name }: Named) => `Você venceu! Sem forças, ${name} voltou para o mato.`,
    'battle-lost': () => 'Sua equipe não aguentou, mas já descansou e está pronta para outra.',
    'battle-dragged': ({ name }: Named) => `${name} cansou de tanto lutar e foi embora.`,
    'battle-interrupted': ({ name }: Named) =>
      `Não foi possível continuar esta batalha, e ${name} foi embora. Sua equipe está bem.`,
    'wild-fled': ({ name }: Named) => `${name} fugiu!`,
    'ran-away': () => 'Você fugiu em segurança.',
    'team-trained': () => 'O resto da equipe também ganhou experiência.',
    'best-score': ({ attempts }: { attempts: number }) =>
      `Novo recorde neste intervalo: ${count(attempts, 'tentativa')}!`,
    'puzzle-started': ({ min, max, resumed }: Range & { resumed: boolean }) =>
      `Quem é esse Pokémon? Ele está entre o nº ${min} e o ${max}.${resumed ? ' Continuando de onde você parou.' : ''}`,
    'puzzle-clue': ({ name, number, direction, shared, lacked, generation, era }: Clue) =>
      [
        `Não é ${name}.`,
        `O número é ${direction === 'higher' ? 'maior' : 'menor'} que ${number}.`,
        shared.length > 0 && `É do tipo ${tipos(shared, 'e')}.`,
        lacked.length > 0 && `Não é do tipo ${tipos(lacked, 'nem')}.`,
        `${{ earlier: 'Veio antes', same: 'É', later: 'Veio depois' }[era]} da geração ${generation}.`,
      ]
        .filter(Boolean)
        .join(' '),
    'puzzle-solved': ({ name, attempts }: Species & { attempts: number }) =>
      `É ${name}! Você acertou em ${count(attempts, 'tentativa')}.`,
    'puzzle-revealed': ({ name, attempts }: Species & { attempts: number }) =>
      `${coreMessages.pt.guess.ended(attempts)} Era ${name}!`,
  },
};

/** What the adventure and the guessing games say. */
export const playMessages: Catalogue<typeof pt> = {
  pt,
  en: {
    refusals: {
      'no-starter': () => 'Choose your first Pokémon before you explore.',
      'has-starter': () => 'You already have a Pokémon. Explore to catch more.',
      'not-a-starter': ({ text, choices }) =>
        `"${text}" is not a starter. Choose ${series(choices, 'or')}.`,
      'unknown-region': ({ text, choices }) =>
        `There is no region "${text}". Choose one of these: ${choices.join(', ')}.`,
      'no-encounter': () => 'There is no wild Pokémon nearby. Explore to find one.',
      'ball-in-air': () => 'The Poké Ball is already thrown. Make a guess, or run.',
      'no-ball': () => 'Throw a Poké Ball before you guess.',
      'must-switch': () => 'Choose a Pokémon of your team first.',
      'move-unavailable': ({ text, choices }) =>
        `"${text}" cannot be used now. Choose ${series(choices, 'or')}.`,
      'switch-unavailable': ({ text, choices }) =>
        choices.length > 0
          ? `"${text}" cannot be chosen now. Choose ${series(choices, 'or')}.`
          : 'You cannot switch now. Use a move, throw a Poké Ball or run.',
      'not-a-number': () => coreMessages.en.guess.notANumber,
      'out-of-range': ({ min, max }) => coreMessages.en.guess.outOfRange(min, max),
      'bad-score': () => 'That is not the result of a possible game.',
      'no-puzzle': () => 'There is no silhouette to guess. Start a new one.',
      'unknown-generation': ({ max }) => `Choose a generation from 1 to ${max}.`,
      'outside-puzzle': ({ name, min, max }) =>
        `${name} is outside this round, which runs from no. ${min} to ${max}. Try another.`,
      'already-guessed': ({ name }) => `You have already tried ${name}. Try another.`,
    },
    events: {
      'starter-chosen': ({ name }) => `You chose ${name}!`,
      travelled: ({ name }) => `You are now exploring ${name}.`,
      'wild-appeared': ({ name, level, rarity, shiny, fresh }) =>
        `A wild ${name} appeared! (level ${level}, ${battleLabels.en.rarity[rarity]}${fresh ? '' : ', already caught'})${shiny ? ' Look at it sparkle: it is shiny!' : ''}`,
      'encounter-resumed': ({ name }) => `The wild ${name} is still waiting for you.`,
      battle: ({ line, side, name, what, amount }) =>
        battleMessages.en[line](side === 'wild' ? `Wild ${name}` : name, what, amount),
      'ball-thrown': ({ min, max, tries }) =>
        `Go, Poké Ball! Guess the number from ${min} to ${max} within ${count(tries, 'try', 'tries')}.`,
      'pet-cheered': ({ name }) => `${name} is happy and earned you one more try!`,
      'ball-hint': ({ guess, direction }) => coreMessages.en.guess[direction](guess),
      'ball-failed': ({ name, number, balls }) =>
        `${name} broke free! ${coreMessages.en.guess.reveal(number)} ${balls > 0 ? `You have ${count(balls, 'Poké Ball')} left.` : 'That was the last Poké Ball.'}`,
      caught: ({ name, number, attempts }) =>
        `${coreMessages.en.guess.won(number, attempts)} You caught ${name}!`,
      'battle-won': ({ name }) => `You won! Worn out, ${name} went back to the tall grass.`,
      'battle-lost': () => 'Your team was beaten, but it has rested and is ready for another go.',
      'battle-dragged': ({ name }) => `${name} grew tired of fighting and left.`,
      'battle-interrupted': ({ name }) =>
        `This battle could not go on, and ${name} left. Your team is fine.`,
      'wild-fled': ({ name }) => `${name} fled!`,
      'ran-away': () => 'You got away safely.',
      'team-trained': () => 'The rest of the team gained experience too.',
      'best-score': ({ attempts }) => `New best for this range: ${count(attempts, 'attempt')}!`,
      'puzzle-started': ({ min, max, resumed }) =>
        `Who's that Pokémon? It is between no. ${min} and ${max}.${resumed ? ' Picking up where you left off.' : ''}`,
      'puzzle-clue': ({ name, number, direction, shared, lacked, generation, era }) =>
        [
          `It is not ${name}.`,
          `Its number is ${direction} than ${number}.`,
          shared.length > 0 && `It is of type ${series(shared, 'and')}.`,
          lacked.length > 0 && `It is not of type ${series(lacked, 'or')}.`,
          `It ${{ earlier: 'came before', same: 'is from', later: 'came after' }[era]} generation ${generation}.`,
        ]
          .filter(Boolean)
          .join(' '),
      'puzzle-solved': ({ name, attempts }) =>
        `It's ${name}! You got it in ${count(attempts, 'attempt')}.`,
      'puzzle-revealed': ({ name, attempts }) =>
        `${coreMessages.en.guess.ended(attempts)} It was ${name}!`,
    },
  },
};
