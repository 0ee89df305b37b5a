import { coreMessages } from './core.js';
import { abridge, count, series, type Catalogue } from './lang.js';

/** An agenda, a pet or an owned Pokémon. */
interface Who {
  id: string;
  name: string;
}
/** Forms, by id and by name. */
interface Forms {
  ids: string[];
  names: string[];
}
type Added = Record<'marks' | 'pokemon' | 'agendas' | 'pets' | 'packs', number>;

const list = (names: string[]) => abridge(names, 6);

/** The amounts that are not zero, each with its noun. */
const amounts = (added: Added, nouns: Record<keyof Added, [string, string?]>) =>
  (Object.keys(nouns) as (keyof Added)[])
    .filter((kind) => added[kind] > 0)
    .map((kind) => count(added[kind], ...nouns[kind]));

const edicoes = {
  see: 'marcar como visto',
  catch: 'marcar como capturado',
  unmark: 'desmarcar',
  note: 'anotar',
  'agenda-new': 'criar agenda',
  'agenda-edit': 'alterar agenda',
  'agenda-delete': 'excluir agenda',
  adopt: 'adotar',
  rename: 'renomear',
  release: 'soltar',
  'pet-release': 'soltar bichinho',
  'pack-add': 'adicionar pacote',
  'pack-remove': 'remover pacote',
  import: 'importar',
  replace: 'substituir o save',
};

const pt = {
  marked: ({
    mark,
    agenda,
    names,
  }: Forms & { mark: 'seen' | 'ordinary' | 'shiny' | 'both'; agenda: string }) => {
    const what = `${mark === 'seen' ? 'Visto' : 'Capturado'}${names.length > 1 ? 's' : ''}`;
    return `${what}${mark === 'shiny' ? ' (shiny)' : ''} na agenda ${agenda}: ${list(names)}.`;
  },
  'already-marked': ({ names }: Forms) =>
    `Já ${names.length > 1 ? 'estavam marcados' : 'estava marcado'}: ${list(names)}.`,
  'outside-dex': ({ names }: Forms) =>
    `Fora da dex desta agenda, por isso não conta no progresso: ${list(names)}.`,
  'battle-only': ({ name, kept }: { name: string; kept: string }) =>
    `${name} só existe em batalha; vale como ${kept}.`,
  unmarked: ({
    only,
    agenda,
    names,
  }: Forms & { only: 'ordinary' | 'shiny' | null; agenda: string }) => {
    const s = names.length > 1 ? 's' : '';
    const what = only
      ? `Captura${s} ${only === 'shiny' ? 'shiny ' : ''}removida${s}`
      : `Desmarcado${s}`;
    return names.length > 0
      ? `${what} na agenda ${agenda}: ${list(names)}.`
      : `Nada a desmarcar na agenda ${agenda}.`;
  },
  'forms-remain': ({ names }: Forms) => `Outras formas continuam marcadas: ${list(names)}.`,
  noted: ({ note, names }: Forms & { note: string }) =>
    `Nota ${note ? 'salva' : 'apagada'}: ${list(names)}.`,
  'agenda-created': ({ name }: Who) => `Agenda "${name}" criada.`,
  'agenda-edited': ({ name }: Who) => `Agenda "${name}" atualizada.`,
  'agenda-chosen': ({ name }: Who) => `Agora você está usando a agenda "${name}".`,
  'agenda-deleted': ({ name }: Who) => `Agenda "${name}" excluída.`,
  'pet-born': ({ name }: Who) => `${name} chegou! Cuide bem do seu novo bichinho.`,
  'pet-fed': ({ name }: Who) => coreMessages.pt.pet.fed(name),
  'pet-played': ({ name }: Who) => coreMessages.pt.pet.played(name),
  'pet-chosen': ({ name }: Who) => `Agora você está com ${name}.`,
  'pets-paused': () => 'Hora da soneca: o tempo parou para os seus bichinhos.',
  'pets-resumed': () => 'Bom dia! O tempo voltou a correr para os seus bichinhos.',
  joined: ({ name, boxed }: Who & { boxed: boolean }) =>
    boxed ? `${name} foi para a caixa, pois a equipe está cheia.` : `${name} entrou para a equipe!`,
  renamed: ({ from, name }: Who & { from: string }) => `${from} agora se chama ${name}.`,
  released: ({ name }: Who) => `${name} voltou para a natureza.`,
  'moves-chosen': ({ name, moves }: Who & { moves: string[] }) =>
    moves.length > 0
      ? `${name} vai lutar com ${series(moves, 'e')}.`
      : `${name} vai lutar com os melhores golpes que souber.`,
  placed: ({ name, place }: Who & { place: 'lead' | 'party' | 'box' }) =>
    `${name} ${{ lead: 'agora lidera a equipe', party: 'está na equipe', box: 'está na caixa' }[place]}.`,
  trained: ({ name, points }: Who & { points: number }) =>
    coreMessages.pt.pokemon.trained(name, points),
  levelled: ({ name, level }: Who & { level: number }) =>
    coreMessages.pt.pokemon.levelled(name, level),
  'top-level': ({ name }: Who) => coreMessages.pt.pokemon.topLevel(name),
  learned: ({ name, moves }: Who & { moves: string[] }) =>
    `${name} aprendeu ${series(moves, 'e')}!`,
  'can-evolve': ({ name, choices }: Who & { choices: string[] }) =>
    `${name} já pode evoluir para ${abridge(choices, 8)}!`,
  /** `from` and `into` are form ids; `species` is the new form's name. */
  evolved: ({ name, species }: Who & { from: string; into: string; species: string }) =>
    coreMessages.pt.pokemon.evolved(name, species),
  'pack-added': ({ name, creatures }: Who & { creatures: number }) =>
    `Pacote "${name}" adicionado, com ${count(creatures, 'criatura')}.`,
  'pack-removed': ({ name, kept }: { name: string; kept: boolean }) =>
    `Pacote "${name}" removido.${kept ? ' As criaturas que são suas continuam com você.' : ''}`,
  imported: (added: Added) => {
    const parts = amounts(added, {
      marks: ['marcação', 'marcações'],
      pokemon: ['Pokémon', 'Pokémon'],
      agendas: ['agenda'],
      pets: ['bichinho'],
      packs: ['pacote'],
    });
    return parts.length > 0
      ? `Novidades: ${series(parts, 'e')}.`
      : 'Nenhuma novidade: não há nada a acrescentar.';
  },
  'notes-kept': ({ names }: Forms) =>
    `O arquivo traz outra nota para ${list(names)}. A que você já tinha foi mantida.`,
  replaced: () => 'O save inteiro foi substituído.',
  'language-set': () => 'Idioma: português.',
  undone: ({
    kind,
    subject,
    partly,
  }: {
    kind: keyof typeof edicoes;
    subject: string;
    partly: boolean;
  }) =>
    `Desfeito: ${edicoes[kind]}${subject && ` — ${subject}`}.${partly ? ' O que mudou desde então foi mantido.' : ''}`,
};

const edits: typeof edicoes = {
  see: 'mark as seen',
  catch: 'mark as caught',
  unmark: 'unmark',
  note: 'note',
  'agenda-new': 'create agenda',
  'agenda-edit': 'change agenda',
  'agenda-delete': 'delete agenda',
  adopt: 'adopt',
  rename: 'rename',
  release: 'release',
  'pet-release': 'release pet',
  'pack-add': 'add pack',
  'pack-remove': 'remove pack',
  import: 'import',
  replace: 'replace the save',
};

/** What the engine did, by event type. */
export const eventMessages: Catalogue<typeof pt> = {
  pt,
  en: {
    marked: ({ mark, agenda, names }) =>
      `${mark === 'seen' ? 'Seen' : 'Caught'}${mark === 'shiny' ? ' (shiny)' : ''} in ${agenda}: ${list(names)}.`,
    'already-marked': ({ names }) => `Already in the agenda: ${list(names)}.`,
    'outside-dex': ({ names }) =>
      `Outside this agenda's dex, so not counted in its progress: ${list(names)}.`,
    'battle-only': ({ name, kept }) => `${name} exists only in battle; it counts as ${kept}.`,
    unmarked: ({ only, agenda, names }) => {
      const what = only ? `${only === 'shiny' ? 'Shiny catch' : 'Catch'} removed` : 'Unmarked';
      return names.length > 0
        ? `${what} in ${agenda}: ${list(names)}.`
        : `Nothing to unmark in ${agenda}.`;
    },
    'forms-remain': ({ names }) => `Other forms are still marked: ${list(names)}.`,
    noted: ({ note, names }) => `Note ${note ? 'saved' : 'erased'}: ${list(names)}.`,
    'agenda-created': ({ name }) => `Agenda "${name}" created.`,
    'agenda-edited': ({ name }) => `Agenda "${name}" updated.`,
    'agenda-chosen': ({ name }) => `You are now using the agenda "${name}".`,
    'agenda-deleted': ({ name }) => `Agenda "${name}" deleted.`,
    'pet-born': ({ name }) => `${name} is here! Take good care of your new pet.`,
    'pet-fed': ({ name }) => coreMessages.en.pet.fed(name),
    'pet-played': ({ name }) => coreMessages.en.pet.played(name),
    'pet-chosen': ({ name }) => `You are now with ${name}.`,
    'pets-paused': () => 'Nap time: the clock has stopped for your pets.',
    'pets-resumed': () => 'Good morning! The clock is running for your pets again.',
    joined: ({ name, boxed }) =>
      boxed ? `${name} went to the box, as the team is full.` : `${name} joined the team!`,
    renamed: ({ from, name }) => `${from} is now called ${name}.`,
    released: ({ name }) => `${name} went back to the wild.`,
    'moves-chosen': ({ name, moves }) =>
      moves.length > 0
        ? `${name} will battle with ${series(moves, 'and')}.`
        : `${name} will battle with the best moves that it knows.`,
    placed: ({ name, place }) =>
      `${name} ${{ lead: 'now leads the team', party: 'is on the team', box: 'is in the box' }[place]}.`,
    trained: ({ name, points }) => coreMessages.en.pokemon.trained(name, points),
    levelled: ({ name, level }) => coreMessages.en.pokemon.levelled(name, level),
    'top-level': ({ name }) => coreMessages.en.pokemon.topLevel(name),
    learned: ({ name, moves }) => `${name} learned ${series(moves, 'and')}!`,
    'can-evolve': ({ name, choices }) => `${name} can now evolve into ${abridge(choices, 8)}!`,
    evolved: ({ name, species }) => coreMessages.en.pokemon.evolved(name, species),
    'pack-added': ({ name, creatures }) =>
      `Pack "${name}" added, with ${count(creatures, 'creature')}.`,
    'pack-removed': ({ name, kept }) =>
      `Pack "${name}" removed.${kept ? ' The creatures that you own stay with you.' : ''}`,
    imported: (added) => {
      const parts = amounts(added, {
        marks: ['mark'],
        pokemon: ['Pokémon', 'Pokémon'],
        agendas: ['agenda'],
        pets: ['pet'],
        packs: ['pack'],
      });
      return parts.length > 0
        ? `New: ${series(parts, 'and')}.`
        : 'Nothing new: there is nothing to add.';
    },
    'notes-kept': ({ names }) =>
      `The file has another note for ${list(names)}. The one that you had was kept.`,
    replaced: () => 'The whole save was replaced.',
    'language-set': () => 'Language: English.',
    undone: ({ kind, subject, partly }) =>
      `Undone: ${edits[kind]}${subject && ` — ${subject}`}.${partly ? ' What has changed since was kept.' : ''}`,
  },
};
