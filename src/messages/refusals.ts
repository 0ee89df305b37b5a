import { coreMessages } from './core.js';
import { abridge, series, type Catalogue } from './lang.js';

interface Named {
  name: string;
}
interface Typo {
  text: string;
  suggestions: string[];
}
interface Choices {
  choices: string[];
}
interface Missed extends Choices {
  text: string;
}
interface Limit {
  max: number;
}

const list = (choices: string[]) => abridge(choices, 12);

const isNumber = (text: string) => /^#?\d+$/.test(text);

const quisDizer = (suggestions: string[]) =>
  suggestions.length > 0 ? `Você quis dizer ${series(suggestions, 'ou')}?` : 'Confira a grafia.';

const pt = {
  'unknown-species': ({ text, suggestions }: Typo) =>
    isNumber(text)
      ? `Nenhum Pokémon tem o número ${text}.`
      : `Não encontrei "${text}" na Pokédex. ${quisDizer(suggestions)}`,
  'ambiguous-species': ({ text, suggestions }: Typo) =>
    `"${text}" pode ser mais de um Pokémon. ${quisDizer(suggestions)}`,
  'bad-range': ({ text, max }: { text: string } & Limit) =>
    `O intervalo "${text}" não vale. Use números de 1 a ${max}, o menor primeiro, como em 1-151.`,
  'no-species': () => 'Diga pelo menos um Pokémon, pelo nome ou pelo número.',
  'unknown-type': ({ text, suggestions }: Typo) =>
    `Não existe o tipo "${text}". ${quisDizer(suggestions)}`,
  'unknown-move': ({ text, suggestions }: Typo) =>
    `Não encontrei o golpe "${text}" (os nomes são em inglês). ${quisDizer(suggestions)}`,
  'unknown-ability': ({ text, suggestions }: Typo) =>
    `Não encontrei a habilidade "${text}" (os nomes são em inglês). ${quisDizer(suggestions)}`,
  'unknown-dex': ({ text, choices }: Missed) =>
    `Não existe a dex "${text}". Escolha uma destas: ${choices.join(', ')}.`,
  'bad-name': ({ max }: Limit) =>
    `Um nome precisa ter de 1 a ${max} caracteres, sem caracteres de controle.`,
  'bad-note': ({ max }: Limit) =>
    `Uma nota pode ter até ${max} caracteres, em uma linha só e sem caracteres de controle.`,
  'bad-url': () => 'Informe um endereço que comece com https:// ou http://, sem espaços nem #.',
  'unknown-agenda': ({ text, choices }: Missed) =>
    `Você não tem a agenda "${text}". Suas agendas: ${list(choices)}.`,
  'agenda-exists': ({ name }: Named) => `Você já tem a agenda "${name}". Escolha outro nome.`,
  'last-agenda': () => 'Esta é a sua única agenda. Crie outra antes de excluí-la.',
  'no-pet': () => 'Você ainda não tem um bichinho.',
  'pet-exists': ({ name }: Named) => `Você já tem um bichinho chamado ${name}. Escolha outro nome.`,
  'unknown-pet': ({ text, choices }: Missed) =>
    `Você não tem um bichinho chamado "${text}". Os seus: ${list(choices)}.`,
  'no-team': () => 'Você ainda não tem nenhum Pokémon.',
  'unknown-pokemon': ({ text, choices }: Missed) =>
    `Você não tem um Pokémon "${text}". Os seus: ${list(choices)}.`,
  'ambiguous-pokemon': ({ text, choices }: Missed) =>
    `Você tem mais de um "${text}". Use o id: ${list(choices)}.`,
  'bad-level': ({ max }: Limit) => `O nível deve ser um número inteiro de 1 a ${max}.`,
  'bad-points': () => 'Os pontos devem ser um número inteiro, de 0 para cima.',
  'move-not-known': ({ name, text, choices }: Named & Missed) =>
    `${name} não sabe "${text}". Golpes que sabe: ${choices.join(', ')}.`,
  'too-many-moves': ({ max }: Limit) => `Escolha no máximo ${max} golpes.`,
  'last-in-party': ({ name }: Named) =>
    `${name} é o único na equipe. Traga outro Pokémon antes de guardá-lo.`,
  'party-full': ({ max }: Limit) =>
    `A equipe já tem ${max} Pokémon. Guarde um deles na caixa primeiro.`,
  'too-early': ({ name, level, needed }: Named & { level: number; needed: number }) =>
    coreMessages.pt.pokemon.tooEarly(name, level, needed),
  'final-stage': ({ name }: Named) => coreMessages.pt.pokemon.finalStage(name),
  'choose-evolution': ({ name, choices }: Named & Choices) =>
    `Escolha a evolução de ${name}: ${series(choices, 'ou')}.`,
  'wrong-evolution': ({ name, text, choices }: Named & Missed) =>
    `${name} não evolui para "${text}", e sim para ${series(choices, 'ou')}.`,
  'unknown-pack': ({ text, choices }: Missed) =>
    `Você não tem o pacote "${text}".${choices.length > 0 ? ` Os seus: ${list(choices)}.` : ''}`,
  'creature-in-use': ({ name }: Named) =>
    `Esta versão do pacote não tem ${name}, que está com você. Inclua essa criatura ou dê outro nome ao pacote.`,
  'not-a-save': () => 'Isto não é um save do Pokeagenda.',
  'newer-save': ({ version }: { version: number }) =>
    `Este save é de uma versão mais nova do Pokeagenda (formato ${version}). Atualize o programa para abri-lo.`,
  'invalid-save': ({ field }: { field: string }) =>
    `Este save está danificado no campo "${field}". Use outra cópia ou um backup.`,
  'bad-command': ({ field }: { field: string }) => `Comando inválido: confira o campo "${field}".`,
  'nothing-to-undo': () => 'Não há nada para desfazer.',
};

const didYouMean = (suggestions: string[]) =>
  suggestions.length > 0 ? `Did you mean ${series(suggestions, 'or')}?` : 'Check the spelling.';

/** Why the engine refuses a command, by code. */
export const refusalMessages: Catalogue<typeof pt> = {
  pt,
  en: {
    'unknown-species': ({ text, suggestions }) =>
      isNumber(text)
        ? `No Pokémon has the number ${text}.`
        : `"${text}" is not in the Pokédex. ${didYouMean(suggestions)}`,
    'ambiguous-species': ({ text, suggestions }) =>
      `"${text}" could be more than one Pokémon. ${didYouMean(suggestions)}`,
    'bad-range': ({ text, max }) =>
      `The range "${text}" is not valid. Use numbers from 1 to ${max}, the lower first, as in 1-151.`,
    'no-species': () => 'Give at least one Pokémon, by name or number.',
    'unknown-type': ({ text, suggestions }) =>
      `There is no type "${text}". ${didYouMean(suggestions)}`,
    'unknown-move': ({ text, suggestions }) =>
      `There is no move "${text}". ${didYouMean(suggestions)}`,
    'unknown-ability': ({ text, suggestions }) =>
      `There is no ability "${text}". ${didYouMean(suggestions)}`,
    'unknown-dex': ({ text, choices }) =>
      `There is no dex "${text}". Choose one of: ${choices.join(', ')}.`,
    'bad-name': ({ max }) => `A name needs 1 to ${max} characters, with no control characters.`,
    'bad-note': ({ max }) =>
      `A note may have up to ${max} characters, on one line and with no control characters.`,
    'bad-url': () => 'Give an address that starts with https:// or http://, with no spaces or #.',
    'unknown-agenda': ({ text, choices }) =>
      `You have no agenda "${text}". Your agendas: ${list(choices)}.`,
    'agenda-exists': ({ name }) => `You already have the agenda "${name}". Choose another name.`,
    'last-agenda': () => 'This is your only agenda. Create another before you delete it.',
    'no-pet': () => 'You have no pet yet.',
    'pet-exists': ({ name }) => `You already have a pet named ${name}. Choose another name.`,
    'unknown-pet': ({ text, choices }) =>
      `You have no pet named "${text}". Yours: ${list(choices)}.`,
    'no-team': () => 'You have no Pokémon yet.',
    'unknown-pokemon': ({ text, choices }) =>
      `You have no Pokémon "${text}". Yours: ${list(choices)}.`,
    'ambiguous-pokemon': ({ text, choices }) =>
      `You have more than one "${text}". Use the id: ${list(choices)}.`,
    'bad-level': ({ max }) => `The level must be a whole number from 1 to ${max}.`,
    'bad-points': () => 'Points must be a whole number, from 0 up.',
    'move-not-known': ({ name, text, choices }) =>
      `${name} does not know "${text}". It knows: ${choices.join(', ')}.`,
    'too-many-moves': ({ max }) => `Choose at most ${max} moves.`,
    'last-in-party': ({ name }) =>
      `${name} is the only one on the team. Bring another Pokémon before you box it.`,
    'party-full': ({ max }) => `The team already has ${max} Pokémon. Send one to the box first.`,
    'too-early': ({ name, level, needed }) => coreMessages.en.pokemon.tooEarly(name, level, needed),
    'final-stage': ({ name }) => coreMessages.en.pokemon.finalStage(name),
    'choose-evolution': ({ name, choices }) =>
      `Choose what ${name} evolves into: ${series(choices, 'or')}.`,
    'wrong-evolution': ({ name, text, choices }) =>
      `${name} does not evolve into "${text}", but into ${series(choices, 'or')}.`,
    'unknown-pack': ({ text, choices }) =>
      `You have no pack "${text}".${choices.length > 0 ? ` Yours: ${list(choices)}.` : ''}`,
    'creature-in-use': ({ name }) =>
      `This version of the pack lacks ${name}, which you own. Include that creature or give the pack another name.`,
    'not-a-save': () => 'This is not a Pokeagenda save.',
    'newer-save': ({ version }) =>
      `This save is from a newer Pokeagenda (format ${version}). Update the program to open it.`,
    'invalid-save': ({ field }) =>
      `This save is damaged at the field "${field}". Use another copy or a backup.`,
    'bad-command': ({ field }) => `Invalid command: check the field "${field}".`,
    'nothing-to-undo': () => 'There is nothing to undo.',
  },
};
