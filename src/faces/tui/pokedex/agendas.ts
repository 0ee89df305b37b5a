import { listName } from '../../../dex/words.js';
import type { Goal } from '../../../engine/agenda-commands.js';
import type { NamedAgenda } from '../../../engine/agendas.js';
import { goalMessages } from '../../../messages/goals.js';
import { tuiDexMessages } from '../../../messages/tui-dex.js';
import type { Save } from '../../../save/types.js';
import { agendasView } from '../../../view/progress.js';
import { wordGoal } from '../../../view/words.js';
import { menuDialog, type Menu } from '../dialogs/menu.js';
import { partingDialog } from '../dialogs/parting.js';
import { promptDialog, type Prompt } from '../dialogs/prompt.js';
import { Field } from '../field.js';
import { bind, when } from '../keys.js';
import { memo } from '../memo.js';
import type { Session } from '../session.js';
import type { View } from '../view.js';
import { copyDialog } from './copying.js';
import { goalOptionsDialog } from './goal-options.js';

const GOALS = [
  { forms: false, shiny: false },
  { forms: true, shiny: false },
  { forms: false, shiny: true },
  { forms: true, shiny: true },
];

type Chosen = Pick<Goal, 'dex'> & (typeof GOALS)[number];

/** Every agenda, to switch to, change or delete, and the way to a new one. */
export function agendasDialog(session: Session): View {
  const { style } = session;
  const view = memo((save: Save) => agendasView(save, session.dex));
  const use = async ({ id }: NamedAgenda): Promise<void> => {
    if (await session.send({ type: 'agenda-use', agenda: id })) session.pinnedAgenda = undefined;
  };
  const rename = ({ id, name: old }: NamedAgenda): void =>
    askName(session, old, (name) => session.send({ type: 'agenda-edit', agenda: id, name }));
  const changeGoal = (old: NamedAgenda): void =>
    askGoal(session, old, (goal) => session.send({ type: 'agenda-edit', agenda: old.id, ...goal }));

  return menuDialog(
    session,
    () => {
      const { lang, dex, terms, words } = session;
      const { agendas } = tuiDexMessages[lang];
      const { options, copy } = goalMessages[lang];
      const all = view(session.save);
      const choices = all.map((agenda) => ({
        label: `${agenda.id === session.agenda.id ? '●' : ' '} ${agenda.name}`,
        detail: `${agenda.progress.done}/${agenda.progress.total}`,
        note: style.dim(wordGoal(dex, agenda, lang)),
        pick: () => use(agenda),
        keys: [
          bind('m', agendas.goal, () => changeGoal(agenda)),
          bind('o', options, () => session.open(goalOptionsDialog(session, agenda.id))),
          ...when(
            all.length > 1,
            bind('c', copy.key, () => session.open(copyDialog(session, agenda))),
          ),
          bind('r', words.keys.rename, () => rename(agenda)),
          bind('x', agendas.delete, () =>
            session.open(partingDialog(session, { type: 'agenda-delete', agenda: agenda.id })),
          ),
        ],
      }));
      const another = { label: `+ ${agendas.new}`, pick: () => create(session) };
      return { title: terms.agenda.title, choices: [...choices, another] };
    },
    view(session.save).findIndex(({ id }) => id === session.agenda.id),
  );
}

/** A new agenda takes three steps: its dex, its goal and its name. */
function create(session: Session): void {
  askGoal(session, undefined, (goal) => {
    const offer = wordGoal(session.dex, { dex: 'national', ...goal, forms: false }, session.lang);
    askName(session, offer, async (name) => {
      const created = await session.send({ type: 'agenda-new', name, use: true, ...goal });
      if (created) session.pinnedAgenda = undefined;
      return created;
    });
  });
}

/** Asks for a dex and then a goal, starting from those of `old`. Its own list stays if `dex` is left out. */
function askGoal(
  session: Session,
  old: NamedAgenda | undefined,
  then: (goal: Chosen) => unknown,
): void {
  const title = (): string => old?.name ?? tuiDexMessages[session.lang].agendas.new;
  const goalDialog = (where: Pick<Goal, 'dex'>): View =>
    menuDialog(
      session,
      () => {
        const { species, forms, shiny } = session.terms.agenda;
        const choices = GOALS.map((goal) => ({
          label: (goal.forms ? forms : species) + (goal.shiny ? ` · ${shiny}` : ''),
          pick: () => then({ ...where, ...goal }),
        }));
        return { title: title(), intro: [tuiDexMessages[session.lang].agendas.whichGoal], choices };
      },
      GOALS.findIndex(({ forms, shiny }) => forms === old?.forms && shiny === old.shiny),
    );
  const describe = (): Menu => {
    const own = typeof old?.dex === 'object' ? [session.terms.agenda.ownList(old.dex.length)] : [];
    return {
      title: title(),
      intro: [tuiDexMessages[session.lang].agendas.whichDex],
      choices: [
        ...own.map((label) => ({ label, pick: () => session.open(goalDialog({})) })),
        ...session.dex.lists.map((list) => ({
          label: listName(list, session.lang),
          detail: session.style.dim(String(list.species.length)),
          pick: () => session.open(goalDialog({ dex: list.id })),
        })),
      ],
    };
  };
  session.open(
    menuDialog(
      session,
      describe,
      session.dex.lists.findIndex(({ id }) => id === old?.dex),
    ),
  );
}

function askName(session: Session, offer: string, submit: (name: string) => unknown): void {
  const describe = (): Prompt => ({
    title: session.terms.agenda.title,
    question: tuiDexMessages[session.lang].agendas.whichName,
  });
  session.open(promptDialog(session, describe, submit, new Field(offer, { offered: true })));
}
