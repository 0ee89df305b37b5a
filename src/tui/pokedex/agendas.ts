import type { Goal, NamedAgenda } from '../../engine/agendas.js';
import { tuiDexMessages } from '../../messages/tui-dex.js';
import type { Save } from '../../save/types.js';
import { agendasView, listName, wordGoal } from '../../view/index.js';
import { menuDialog } from '../dialogs/menu.js';
import { promptDialog, type Prompt } from '../dialogs/prompt.js';
import { Field } from '../field.js';
import { bind } from '../keys.js';
import { memo } from '../memo.js';
import type { Session } from '../session.js';
import type { View } from '../view.js';

const GOALS = [
  { forms: false, shiny: false },
  { forms: true, shiny: false },
  { forms: false, shiny: true },
  { forms: true, shiny: true },
];

/** Every agenda, to switch to, rename or delete, and the way to a new one. */
export function agendasDialog(session: Session): View {
  const { style } = session;
  const view = memo((save: Save) => agendasView(save, session.dex));
  const use = async ({ id }: NamedAgenda): Promise<void> => {
    if (await session.send({ type: 'agenda-use', agenda: id })) session.pinnedAgenda = undefined;
  };
  const rename = ({ id, name: old }: NamedAgenda): void =>
    askName(session, old, (name) => session.send({ type: 'agenda-edit', agenda: id, name }));

  return menuDialog(
    session,
    () => {
      const { lang, dex, terms, words } = session;
      const { agendas } = tuiDexMessages[lang];
      const choices = view(session.save).map((agenda) => ({
        label: `${agenda.id === session.agenda.id ? '●' : ' '} ${agenda.name}`,
        detail: `${agenda.progress.done}/${agenda.progress.total}`,
        note: style.dim(wordGoal(dex, agenda, lang)),
        pick: () => use(agenda),
        keys: [
          bind('r', words.keys.rename, () => rename(agenda)),
          bind('x', agendas.delete, () =>
            session.send({ type: 'agenda-delete', agenda: agenda.id }),
          ),
        ],
      }));
      const another = { label: `+ ${agendas.new}`, pick: () => session.open(dexDialog(session)) };
      return { title: terms.agenda.title, choices: [...choices, another] };
    },
    view(session.save).findIndex(({ id }) => id === session.agenda.id),
  );
}

/** A new agenda takes three steps: its dex, its goal and its name. */
function dexDialog(session: Session): View {
  return menuDialog(session, () => ({
    title: tuiDexMessages[session.lang].agendas.new,
    intro: [tuiDexMessages[session.lang].agendas.whichDex],
    choices: session.dex.lists.map((list) => ({
      label: listName(list, session.lang),
      detail: session.style.dim(String(list.species.length)),
      pick: () => session.open(goalDialog(session, list.id)),
    })),
  }));
}

function goalDialog(session: Session, dex: string): View {
  const create = async (name: string, goal: Goal): Promise<unknown> => {
    const created = await session.send({ type: 'agenda-new', name, use: true, ...goal });
    if (created) session.pinnedAgenda = undefined;
    return created;
  };
  return menuDialog(session, () => {
    const { agendas } = tuiDexMessages[session.lang];
    const { species, forms, shiny } = session.terms.agenda;
    const choices = GOALS.map((goal) => ({
      label: (goal.forms ? forms : species) + (goal.shiny ? ` · ${shiny}` : ''),
      pick: () =>
        askName(
          session,
          wordGoal(session.dex, { dex, ...goal, forms: false }, session.lang),
          (name) => create(name, { dex, ...goal }),
        ),
    }));
    return { title: agendas.new, intro: [agendas.whichGoal], choices };
  });
}

function askName(session: Session, offer: string, submit: (name: string) => unknown): void {
  const describe = (): Prompt => ({
    title: session.terms.agenda.title,
    question: tuiDexMessages[session.lang].agendas.whichName,
  });
  session.open(promptDialog(session, describe, submit, new Field(offer, { offered: true })));
}
