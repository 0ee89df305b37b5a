// A goal of forms may leave some kinds out. Such a form is folded into the entry that stands for
// it, so a mark on it still counts.
import type { Dex, Form } from '../dex/types.js';
import type { GoalChoices } from './agendas.js';

/** The choices that leave a kind of form out. */
export const FORM_LIMITS = ['home', 'noGender', 'noCosmetic'] as const;

/** One entry: the form that it shows, then those that are folded into it. */
export type Fold = [Form, ...Form[]];

/** The entries of one species, given the form that its dex lists and its other forms. */
export function foldForms(dex: Dex, goal: GoalChoices, listed: Form, others: Form[]): Fold[] {
  if (!limitsForms(goal)) return [listed, ...others].map((form) => [form]);
  const first: Fold = [listed];
  const byStandIn = new Map([[standInFor(dex, goal, listed), first]]);
  for (const form of others) {
    const standIn = standInFor(dex, goal, form);
    const entry = byStandIn.get(standIn);
    if (entry) entry.push(form);
    else if (standIn === form) byStandIn.set(form, [form]);
    // Its stand-in is not in this dex.
    else first.push(form);
  }
  return [...byStandIn.values()];
}

/** The form that counts in place of this one, which is itself if the goal keeps it. */
export function standInFor(dex: Dex, goal: GoalChoices, form: Form): Form {
  if (!limitsForms(goal)) return form;
  const { home, noGender, noCosmetic } = goal;
  const traits = dex.collectable(form);
  const family = dex.formsOf(form.number);
  const usual = family[0] ?? form;
  if (home && !traits.home) return usual;
  if (noCosmetic && traits.cosmetic) return usual;
  // The male of `Hisui ♀` is `Hisui`.
  if (noGender && traits.gender)
    return family.find((male) => `${male.form ?? ''} ♀` === form.form) ?? usual;
  return form;
}

function limitsForms(goal: GoalChoices): boolean {
  return FORM_LIMITS.some((limit) => goal[limit]);
}
