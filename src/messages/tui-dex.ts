import { labels } from './labels.js';
import { count, type Catalogue } from './lang.js';

const pt = {
  keys: {
    search: 'buscar',
    clear: 'limpar',
    card: 'ficha',
    range: 'vários',
    type: 'tipo',
    generation: 'geração',
    sort: 'ordenar',
    boxes: 'caixas',
    list: 'lista',
    slot: 'para os lados',
    forms: 'formas',
    colors: 'outras cores',
    progress: 'progresso',
    agendas: 'agendas',
    note: 'anotar',
    adopt: 'adotar',
    markList: 'marcar uma lista',
  },
  nothing: 'Nenhum Pokémon com essa busca e esses filtros.',
  selected: (amount: number) => count(amount, 'selecionado'),
  unmark: 'Desmarcar',
  size: 'Tamanho',
  filters: {
    type: { title: labels.pt.type, unset: 'Todos os tipos' },
    generation: { title: labels.pt.generation, unset: 'Todas as gerações' },
    sort: { title: 'Ordenar por', unset: 'Número', name: labels.pt.name },
  },
  note: {
    question: (name: string) => `O que você quer lembrar sobre ${name}?`,
    hint: 'Deixe em branco para apagar a nota.',
  },
  list: {
    title: 'Marcar uma lista como',
    question: 'Digite ou cole nomes, números nacionais e intervalos.',
    example: 'Exemplo: 1-151, Togepi, Raichu de Alola',
  },
  agendas: {
    new: labels.pt.newAgenda,
    goal: 'meta',
    delete: 'excluir',
    whichDex: 'Qual dex ela vai seguir?',
    whichGoal: 'Qual é a meta?',
    whichName: 'Qual vai ser o nome da agenda?',
  },
};

/** The full-screen app's Pokédex. */
export const tuiDexMessages: Catalogue<typeof pt> = {
  pt,
  en: {
    keys: {
      search: 'search',
      clear: 'clear',
      card: 'card',
      range: 'range',
      type: 'type',
      generation: 'generation',
      sort: 'sort',
      boxes: 'boxes',
      list: 'list',
      slot: 'sideways',
      forms: 'forms',
      colors: 'other colours',
      progress: 'progress',
      agendas: 'agendas',
      note: 'note',
      adopt: 'adopt',
      markList: 'mark a list',
    },
    nothing: 'No Pokémon fits this search and these filters.',
    selected: (amount) => `${amount} selected`,
    unmark: 'Unmark',
    size: 'Size',
    filters: {
      type: { title: labels.en.type, unset: 'All types' },
      generation: { title: labels.en.generation, unset: 'All generations' },
      sort: { title: 'Sort by', unset: 'Number', name: labels.en.name },
    },
    note: {
      question: (name) => `What do you want to remember about ${name}?`,
      hint: 'Leave it blank to erase the note.',
    },
    list: {
      title: 'Mark a list as',
      question: 'Type or paste names, national numbers and ranges.',
      example: 'Example: 1-151, Togepi, Alolan Raichu',
    },
    agendas: {
      new: labels.en.newAgenda,
      goal: 'goal',
      delete: 'delete',
      whichDex: 'Which dex will it follow?',
      whichGoal: 'What is the goal?',
      whichName: 'What will the agenda be called?',
    },
  },
};
