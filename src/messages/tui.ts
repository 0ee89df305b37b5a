import { labels } from './labels.js';
import type { Catalogue } from './lang.js';
import { terms } from './terms.js';

const pt = {
  tabs: {
    pet: terms.pt.pet.title,
    pokedex: labels.pt.dex,
    team: terms.pt.team.title,
    adventure: labels.pt.adventure,
    guess: 'Adivinhar',
    data: labels.pt.data,
  },
  tooSmall: 'Aumente a janela.',
  tooLong:
    'O texto é longo demais para este campo. Para uma lista grande, importe um arquivo em Dados.',
  cancel: 'Cancelar',
  keyNames: { space: 'Espaço', any: 'Qualquer tecla' },
  keys: {
    nextTab: 'trocar de aba',
    goToTab: 'ir para a aba',
    undo: 'desfazer',
    help: 'ajuda',
    quit: 'sair',
    move: 'mover',
    page: 'uma página',
    ends: 'início, fim',
    choose: 'escolher',
    confirm: 'confirmar',
    continue: 'continuar',
    back: 'voltar',
    release: 'soltar',
    rename: 'renomear',
  },
  help: {
    title: 'Teclas',
    here: 'Nesta tela',
    everywhere: 'Gerais',
    signals: 'Ctrl-C sai e Ctrl-Z suspende. Tudo o que você faz é salvo na hora.',
  },
  welcome: {
    title: 'Boas-vindas!',
    about: 'Esta é a sua Pokédex, e tem um bichinho morando nela.',
    question: 'Como o bichinho vai se chamar?',
    start: 'começar',
    skip: 'agora não',
  },
  pet: {
    // Either language's letter works. The first is the one shown.
    feedKeys: 'a f',
    playKeys: 'b p',
    feeling: (mood: string) => `Está ${mood}`,
    none: 'Ninguém mora aqui ainda.',
    new: 'novo bichinho',
    newTitle: labels.pt.newPet,
    pets: 'trocar',
    petsTitle: labels.pt.pets,
    journey: 'Sua jornada',
    invitations: {
      adventure: 'Encontre, enfrente e capture.',
      guess: labels.pt.puzzle,
      data: 'Traga a sua planilha.',
    },
  },
};

/** The full-screen app's frame, its dialogs and the pet's screen. */
export const tuiMessages: Catalogue<typeof pt> = {
  pt,
  en: {
    tabs: {
      pet: terms.en.pet.title,
      pokedex: labels.en.dex,
      team: terms.en.team.title,
      adventure: labels.en.adventure,
      guess: 'Guess',
      data: labels.en.data,
    },
    tooSmall: 'Enlarge the window.',
    tooLong: 'That is too long for this field. For a long list, import a file in Data.',
    cancel: 'Cancel',
    keyNames: { space: 'Space', any: 'Any key' },
    keys: {
      nextTab: 'change tab',
      goToTab: 'go to a tab',
      undo: 'undo',
      help: 'help',
      quit: 'quit',
      move: 'move',
      page: 'one page',
      ends: 'first, last',
      choose: 'choose',
      confirm: 'confirm',
      continue: 'continue',
      back: 'back',
      release: 'release',
      rename: 'rename',
    },
    help: {
      title: 'Keys',
      here: 'On this screen',
      everywhere: 'General',
      signals: 'Ctrl-C quits and Ctrl-Z suspends. All that you do is saved at once.',
    },
    welcome: {
      title: 'Welcome!',
      about: 'This is your Pokédex, and there is a pet living in it.',
      question: 'What will you call the pet?',
      start: 'start',
      skip: 'not now',
    },
    pet: {
      feedKeys: 'f a',
      playKeys: 'p b',
      feeling: (mood) => `Mood: ${mood}`,
      none: 'Nobody lives here yet.',
      new: 'new pet',
      newTitle: labels.en.newPet,
      pets: 'switch',
      petsTitle: labels.en.pets,
      journey: 'Your journey',
      invitations: {
        adventure: 'Meet, battle and catch.',
        guess: labels.en.puzzle,
        data: 'Bring your spreadsheet.',
      },
    },
  },
};
