import type { AgendaEvent, AgendaRefusal } from '../../engine/agenda-commands.js';
import { abridge, type Outcomes } from '../lang.js';

/** What the engine says about agendas. */
export const agendaWords: Outcomes<AgendaEvent, AgendaRefusal> = {
  pt: {
    'agenda-created': ({ name }) => `Agenda "${name}" criada.`,
    'agenda-edited': ({ name }) => `Agenda "${name}" atualizada.`,
    'agenda-chosen': ({ name }) => `Agora você está usando a agenda "${name}".`,
    'agenda-deleted': ({ name }) => `Agenda "${name}" excluída.`,

    'unknown-agenda': ({ text, choices }) =>
      `Você não tem a agenda "${text}". Suas agendas: ${abridge(choices, 12)}.`,
    'agenda-exists': ({ name }) => `Você já tem a agenda "${name}". Escolha outro nome.`,
    'last-agenda': () => 'Esta é a sua única agenda. Crie outra antes de excluí-la.',
  },
  en: {
    'agenda-created': ({ name }) => `Agenda "${name}" created.`,
    'agenda-edited': ({ name }) => `Agenda "${name}" updated.`,
    'agenda-chosen': ({ name }) => `You are now using the agenda "${name}".`,
    'agenda-deleted': ({ name }) => `Agenda "${name}" deleted.`,

    'unknown-agenda': ({ text, choices }) =>
      `You have no agenda "${text}". Your agendas: ${abridge(choices, 12)}.`,
    'agenda-exists': ({ name }) => `You already have the agenda "${name}". Choose another name.`,
    'last-agenda': () => 'This is your only agenda. Create another before you delete it.',
  },
};
