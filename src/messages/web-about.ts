import type { Catalogue } from './lang.js';

const pt = {
  save: 'O seu save',
  where: {
    server: 'Ele fica neste computador e é o mesmo do terminal. O que muda em um aparece no outro.',
    browser:
      'Ele fica só neste navegador. Limpar os dados do site o apaga, então exporte uma cópia de vez em quando.',
  },
  persistent: 'O navegador prometeu não apagá-lo para liberar espaço.',
  evictable:
    'O navegador ainda pode apagá-lo se faltar espaço. Instalar o app costuma evitar isso.',
  offline: 'Sem internet',
  ready: 'Está tudo guardado neste aparelho: o app já funciona sem internet.',
  notReady:
    'O app ainda precisa de internet. Ele fica disponível offline quando é aberto por HTTPS.',
  install: 'Para instalar, use "Instalar" ou "Adicionar à tela de início" no menu do navegador.',
  keyboard: 'Teclado',
  keys: {
    '/': 'Buscar na Pokédex',
    '← ↑ ↓ →': 'Andar pelas listas e caixas',
    'Ctrl+Z': 'Desfazer',
  },
  notice:
    'Projeto de fãs, não oficial. Pokémon, seus nomes e suas imagens são da Nintendo, da Creatures e da Game Freak.',
  licenses: 'Licenças de terceiros',
};

/** What the web app says about itself. */
export const webAboutMessages: Catalogue<typeof pt> = {
  pt,
  en: {
    save: 'Your save',
    where: {
      server:
        'It is on this computer, and is the terminal’s too. A change in one shows in the other.',
      browser:
        'It is only in this browser. Clearing the site’s data erases it, so export a copy now and then.',
    },
    persistent: 'The browser has promised not to erase it to free space.',
    evictable:
      'The browser may still erase it if space runs out. Installing the app usually prevents that.',
    offline: 'Offline',
    ready: 'Everything is stored on this device: the app now works offline.',
    notReady: 'The app still needs a connection. It stores itself when it is opened over HTTPS.',
    install: 'To install it, use "Install" or "Add to Home Screen" in the browser’s menu.',
    keyboard: 'Keyboard',
    keys: {
      '/': 'Search the Pokédex',
      '← ↑ ↓ →': 'Move through lists and boxes',
      'Ctrl+Z': 'Undo',
    },
    notice:
      'An unofficial fan project. Pokémon, its names and its images belong to Nintendo, Creatures and Game Freak.',
    licenses: 'Third-party licences',
  },
};
