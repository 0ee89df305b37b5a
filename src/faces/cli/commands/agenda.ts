import { listName } from '../../../dex/words.js';
import type { Goal } from '../../../engine/agenda-commands.js';
import { requireAgenda, type GoalChoices } from '../../../engine/agendas.js';
import { dexOf } from '../../../engine/context.js';
import { goalMessages } from '../../../messages/goals.js';
import { LANGS } from '../../../messages/lang.js';
import { terms } from '../../../messages/terms.js';
import { LAYOUTS, type Layout } from '../../../save/types.js';
import { pad } from '../../terminal/layout.js';
import { agendasView } from '../../../view/progress.js';
import { wordGoal } from '../../../view/words.js';
import { oneOf } from '../arguments.js';
import type { Cli, Run } from '../context.js';
import { scopeOf } from '../filters.js';
import { tallyJson } from '../json.js';
import { commandLine, quoted } from '../names.js';
import { sendAndTell } from '../send.js';
import { tip, undoTip } from '../tips.js';
import { choice } from '../values.js';

/** `agenda list`. */
export const list: Run = (cli) => {
  const { store, lang, style } = cli;
  const { dex, agendas } = store.read((save) => ({
    dex: dexOf(save, store.dex),
    agendas: agendasView(save, store.dex),
  }));
  return {
    json: () =>
      agendas.map((agenda) => ({
        name: agenda.name,
        active: agenda.active,
        dex: agenda.dex,
        forms: agenda.forms,
        shiny: agenda.shiny,
        home: agenda.home ?? false,
        gender: !agenda.noGender,
        cosmetic: !agenda.noCosmetic,
        layout: agenda.layout ?? 'order',
        progress: tallyJson(agenda.progress),
      })),
    lines: () => [
      ...agendas.map((agenda) => {
        const { done, total } = agenda.progress;
        const parts = [
          style.bold(agenda.name),
          terms[lang].progress.of(done, total),
          style.dim(wordGoal(dex, agenda, lang)),
          agenda.layout && style.dim(goalMessages[lang].layouts[agenda.layout]),
        ];
        return `${agenda.active ? '▸' : ' '} ${parts.filter(Boolean).join(' · ')}`;
      }),
      ...(agendas.length === 1 ? [tip(cli, 'agenda new', 'Violet --dex paldea')] : []),
    ],
  };
};

/** `agenda dexes`. */
export const dexes: Run = ({ store, lang, style }) => {
  const { lists } = store.read((save) => dexOf(save, store.dex));
  const ids = Math.max(...lists.map(({ id }) => id.length));
  return {
    json: () => lists.map(({ id, kind, species }) => ({ id, kind, total: species.length })),
    lines: () =>
      lists.map(
        (each) =>
          `${pad(each.id, ids)} ${style.dim(`${each.species.length}`.padStart(4))} ${listName(each, lang)}`,
      ),
  };
};

/** `agenda new`. */
export const create: Run = async (cli) => {
  const { use } = cli.flags;
  const name = cli.args.join(' ');
  const tips = use ? [] : [tip(cli, 'agenda use', quoted(name))];
  const wanted = await goalOf(cli);
  if (!wanted.forms) tips.unshift(...formsAdvice(cli, wanted, name));
  return sendAndTell(cli, { type: 'agenda-new', name, use, ...wanted }, tips);
};

/** `agenda goal`. */
export const goal: Run = async (cli) => {
  const { id, name, forms } = cli.store.read((save) => requireAgenda(save, cli.flags.agenda));
  const wanted = await goalOf(cli);
  const tips = (wanted.forms ?? forms) ? [] : formsAdvice(cli, wanted, name);
  return sendAndTell(cli, { type: 'agenda-edit', agenda: id, ...wanted }, tips);
};

/** `agenda copy`. */
export const copy: Run = (cli) => {
  const [from = '', to = '', ...typed] = cli.args;
  const species = typed.length > 0 ? typed : undefined;
  return sendAndTell(cli, { type: 'agenda-copy', from, to, species });
};

/** `agenda use`. */
export const use: Run = (cli) =>
  sendAndTell(cli, { type: 'agenda-use', agenda: cli.args.join(' ') });

/** `agenda rename`. */
export const rename: Run = (cli) =>
  sendAndTell(cli, { type: 'agenda-edit', agenda: cli.args[0] ?? '', name: cli.args[1] });

/** `agenda delete`. */
export const remove: Run = (cli) =>
  sendAndTell(cli, { type: 'agenda-delete', agenda: cli.args.join(' ') }, [undoTip(cli)]);

async function goalOf(cli: Cli): Promise<Goal> {
  const { dex, forms, shiny } = scopeOf(cli);
  const entries = { forms, shiny, ...choicesIn(cli) };
  oneOf(cli.flags, ['dex', 'list']);
  if (cli.flags.list === undefined) return { dex, ...entries };
  const { readSpeciesList } = await import('../sources.js');
  return { species: await readSpeciesList(cli, cli.flags.list), ...entries };
}

/** A choice whose flags were not given is undefined, and stays as it is. */
function choicesIn({ flags }: Cli): GoalChoices {
  const home = oneOf(flags, ['home', 'no-home']);
  const gender = oneOf(flags, ['gender', 'no-gender']);
  const cosmetic = oneOf(flags, ['cosmetic', 'no-cosmetic']);
  const namesOf = (layout: Layout): string[] =>
    LANGS.flatMap((lang) => goalMessages[lang].layoutNames[layout]);
  return {
    home: home && home === 'home',
    noGender: gender && gender === 'no-gender',
    noCosmetic: cosmetic && cosmetic === 'no-cosmetic',
    layout:
      flags.layout === undefined ? undefined : choice('--layout', flags.layout, LAYOUTS, namesOf),
  };
}

/** For a goal of species, says that a choice about forms changes nothing yet. */
function formsAdvice({ lang }: Cli, wanted: Goal, agenda: string): string[] {
  const { home, noGender, noCosmetic, layout } = wanted;
  if (!home && !noGender && !noCosmetic && layout !== 'forms-last') return [];
  const line = commandLine('agenda goal', `--forms --agenda ${quoted(agenda)}`, lang);
  return [goalMessages[lang].needsForms(line)];
}
