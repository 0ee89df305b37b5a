import { labels } from './labels.js';
import { series, type Catalogue } from './lang.js';

interface Typed {
  text: string;
}
interface Value extends Typed {
  what: string;
}

/** What `--format` also takes. */
const formatNames: Partial<Record<string, string>> = { xlsx: 'planilha', html: 'imprimir' };

const pt = {
  usage: {
    'unknown-command': ({ text }: Typed) => `Não existe o comando "${text}".`,
    'unknown-flag': ({ text }: Typed) => `Este comando não tem a opção ${text}.`,
    'missing-value': ({ what }: { what: string }) => `A opção ${what} precisa de um valor.`,
    'unwanted-value': ({ what }: { what: string }) => `A opção ${what} não leva valor.`,
    'repeated-flag': ({ what }: { what: string }) =>
      `A opção ${what} aceita um valor só. Use-a uma vez em cada comando.`,
    'missing-argument': () => 'Falta um argumento.',
    'text-or-clear': () => 'Diga a nova escolha, ou use --limpar para apagar a anterior.',
    'extra-argument': ({ text }: Typed) =>
      `Sobrou o argumento "${text}". Nomes com espaço vão entre aspas.`,
    'bad-choice': ({ what, text, choices }: Value & { choices: string[] }) =>
      `"${text}" não vale para ${what}. Use ${series(choices, 'ou')}.`,
    'bad-number': ({ what, text, min, max }: Value & { min: number; max: number }) =>
      `"${text}" não vale para ${what}. Use um número inteiro de ${min} a ${max}.`,
    'bad-stat': ({ text }: Typed) =>
      `"${text}" não vale para --atributo. Use algo como velocidade:100 (no mínimo) ou ataque:50-80.`,
    'bad-range': ({ reason }: { reason: string }) => reason,
    conflict: ({ flags }: { flags: string[] }) => `Use só uma destas opções: ${flags.join(', ')}.`,
    'needs-output': ({ format }: { format: string }) =>
      `Para exportar em ${format} aqui, informe o arquivo com --saida.`,
  },
  placeholders: {
    species: 'POKÉMON',
    text: 'TEXTO',
    name: 'NOME',
    type: 'TIPO',
    move: 'GOLPE',
    ability: 'HABILIDADE',
    ref: 'APELIDO',
    berry: 'FRUTA',
    points: 'PONTOS',
    file: 'ARQUIVO',
    source: 'ORIGEM',
    place: 'LUGAR',
    from: 'DE',
    to: 'PARA',
    layout: 'ARRANJO',
    lang: 'pt|en',
    shell: 'SHELL',
    game: 'JOGO',
    ball: 'BOLA',
    date: 'DATA',
    command: 'COMANDO',
    n: 'N',
    stat: 'ATRIBUTO:N',
    key: 'CRITÉRIO',
    dex: 'DEX',
    region: 'REGIÃO',
    format: 'FORMATO',
    url: 'URL',
    role: 'COLUNA=PAPEL',
    as: 'MARCA',
  },
  formatNames,
  alsoCalled: (names: string) => `Em inglês: ${names}.`,
  usageIs: (line: string) => `Uso: ${line}`,
  seeHelp: (line: string) => `Veja as opções com: ${line}`,
  tryThis: (line: string) => `Experimente: ${line}`,
  undoWith: (line: string) => `Para voltar atrás: ${line}`,
  didYouMean: (text: string) => `Você quis dizer ${text}?`,
  unexpected: (detail: string) =>
    `Algo deu errado dentro do Pokeagenda. Tente de novo; se continuar, envie isto a quem mantém o projeto: ${detail}`,
  results: labels.pt.results,
  noResults: 'Nada encontrado com esses filtros.',
  nothingMissing: labels.pt.nothingMissing,
  inAdventure: (line: string) => `O que você encontra explorando fica em outra agenda: ${line}`,
  nothingMarked: 'Nada marcado aqui ainda.',
  legend: '● capturado  ★ shiny  ○ visto',
  placeLegend: 'caixa·linha·coluna',
  otherBoxes: (agenda: string) => `Com essa meta, as caixas ficam diferentes das de "${agenda}".`,
  learnedBy: 'Aprendem por nível',
  foundOn: 'Quem tem',
  moment: (time: number) =>
    new Date(time).toLocaleString('pt-BR', { dateStyle: 'short', timeStyle: 'short' }),
  noBackups: 'Ainda não há backups. Eles são automáticos: um por dia de uso e a cada importação.',
  backedUp: (name: string) => `Backup criado: ${name}`,
  serving: 'O Pokeagenda está aberto no endereço acima. Ctrl-C encerra.',
  files: {
    overwrite: (path: string) => `${path} já existe. Substituir? (s/N)`,
    exists: (path: string) =>
      `${path} já existe e ficou como estava. Escolha outro nome ou use --sim para substituí-lo.`,
  },
};

/** What only the command line says, apart from its help and its games. */
export const cliMessages: Catalogue<typeof pt> = {
  pt,
  en: {
    usage: {
      'unknown-command': ({ text }) => `There is no command "${text}".`,
      'unknown-flag': ({ text }) => `This command has no option ${text}.`,
      'missing-value': ({ what }) => `The option ${what} needs a value.`,
      'unwanted-value': ({ what }) => `The option ${what} takes no value.`,
      'repeated-flag': ({ what }) =>
        `The option ${what} takes only one value. Give it once in each command.`,
      'missing-argument': () => 'An argument is missing.',
      'text-or-clear': () => 'Give the new choice, or use --clear to erase the old one.',
      'extra-argument': ({ text }) =>
        `The argument "${text}" is one too many. Put quotes around names with spaces.`,
      'bad-choice': ({ what, text, choices }) =>
        `"${text}" is not valid for ${what}. Use ${series(choices, 'or')}.`,
      'bad-number': ({ what, text, min, max }) =>
        `"${text}" is not valid for ${what}. Use a whole number from ${min} to ${max}.`,
      'bad-stat': ({ text }) =>
        `"${text}" is not valid for --stat. Use something like speed:100 (at least) or attack:50-80.`,
      'bad-range': ({ reason }) => reason,
      conflict: ({ flags }) => `Use only one of these options: ${flags.join(', ')}.`,
      'needs-output': ({ format }) => `To export ${format} here, name the file with --output.`,
    },
    placeholders: {
      species: 'SPECIES',
      text: 'TEXT',
      name: 'NAME',
      type: 'TYPE',
      move: 'MOVE',
      ability: 'ABILITY',
      ref: 'REF',
      berry: 'BERRY',
      points: 'POINTS',
      file: 'FILE',
      source: 'SOURCE',
      place: 'PLACE',
      from: 'FROM',
      to: 'TO',
      layout: 'LAYOUT',
      lang: 'pt|en',
      shell: 'SHELL',
      game: 'GAME',
      ball: 'BALL',
      date: 'DATE',
      command: 'COMMAND',
      n: 'N',
      stat: 'STAT:N',
      key: 'KEY',
      dex: 'DEX',
      region: 'REGION',
      format: 'FORMAT',
      url: 'URL',
      role: 'HEADER=ROLE',
      as: 'MARK',
    },
    formatNames: { xlsx: 'spreadsheet', html: 'print' },
    alsoCalled: (names) => `In Portuguese: ${names}.`,
    usageIs: (line) => `Usage: ${line}`,
    seeHelp: (line) => `See the choices with: ${line}`,
    tryThis: (line) => `Try: ${line}`,
    undoWith: (line) => `To take it back: ${line}`,
    didYouMean: (text) => `Did you mean ${text}?`,
    unexpected: (detail) =>
      `Something went wrong inside Pokeagenda. Try again; if it goes on, send this to the project's maintainers: ${detail}`,
    results: labels.en.results,
    noResults: 'Nothing matches these filters.',
    nothingMissing: labels.en.nothingMissing,
    inAdventure: (line) => `What you find by exploring is in another agenda: ${line}`,
    nothingMarked: 'Nothing is marked here yet.',
    legend: '● caught  ★ shiny  ○ seen',
    placeLegend: 'box·row·column',
    otherBoxes: (agenda) =>
      `These would be the boxes under that goal. Those of "${agenda}" differ.`,
    learnedBy: 'Learned by level',
    foundOn: 'Found on',
    moment: (time) =>
      new Date(time).toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'short' }),
    noBackups:
      'There are no backups yet. They are automatic: one for each day of use, and for each import.',
    backedUp: (name) => `Backup made: ${name}`,
    serving: 'Pokeagenda is open at the address above. Ctrl-C stops it.',
    files: {
      overwrite: (path) => `${path} already exists. Replace it? (y/N)`,
      exists: (path) =>
        `${path} already exists and was left as it was. Choose another name, or use --yes to replace it.`,
    },
  },
};
