import type { TaughtMoves } from '../../../dex/types.js';
import { formName } from '../../../dex/words.js';
import { dexOf } from '../../../engine/context.js';
import { requireForm } from '../../../engine/lookup.js';
import { cardView } from '../../../view/card.js';
import { expectBriefRun } from '../brief-run.js';
import type { Run } from '../context.js';
import { cardLines } from '../draw/card.js';
import { standInTip } from '../draw/picture.js';
import { formJson, marksJson, speciesJson } from '../json.js';

/** `show`. */
export const show: Run = (cli) => {
  expectBriefRun();
  const { store, args, flags } = cli;
  const { dex, card } = store.read((save) => {
    const dex = dexOf(save, store.dex);
    return { dex, card: cardView(save, dex, requireForm(dex, args.join(' ')), flags.agenda) };
  });
  const { form, facts } = card;
  return {
    json: () => ({
      ...speciesJson(dex, form),
      form_name: formName(form, cli.lang),
      damage_taken: dex.damageTaken(form.types),
      evolves_to: dex.evolutions(form).map(({ into, level, method, older = [] }) => ({
        ...formJson(into),
        level,
        method,
        older_methods: older,
      })),
      height: facts.height,
      weight: facts.weight,
      catch_rate: facts.catchRate,
      female_ratio: facts.breeding?.female ?? null,
      egg_groups: facts.breeding?.eggGroups ?? [],
      games: facts.games,
      moves: dex.learnset(form),
      ...(flags.moves && taughtJson(dex.taughtMoves(form))),
      ...marksJson(card),
      ...(card.otherNotes && { other_notes: card.otherNotes }),
      forms: card.forms.map((each) => ({
        ...formJson(each.form),
        battle_only: each.form.battleOnly,
        ...marksJson(each),
      })),
    }),
    lines: () => [...cardLines(cli, dex, card), ...standInTip(cli, form)],
  };
};

function taughtJson({ machine, egg }: TaughtMoves): object {
  return { tm_moves: machine, egg_moves: egg };
}
