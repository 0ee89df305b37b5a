// Joins the collectors' forms, which say what can be kept, to the simulator's, which have the stats.
import { Dex, toID, type Species } from '@pkmn/sim';
import * as fix from './corrections.js';
import { collectorForms, rulesOf, simForms, type CollectorForm } from './sources.js';

/** One form, with what each source knows of it. */
export interface SourceForm {
  id: string;
  number: number;
  /** Null for the usual form. */
  form: string | null;
  /** What the games call the form, the usual one too. */
  gameName: string | null;
  battleOnly: boolean;
  sim: Species;
  collector: CollectorForm | undefined;
}

/** Every form, by number with the usual one first. */
export function gatherForms(): SourceForm[] {
  const tracked = collectorForms.map(fromCollectors);
  const covered = new Set([...tracked.map(({ sim }) => sim.name), ...fix.USUAL_IN_SIM]);
  const others = simForms.filter((sim) => !covered.has(sim.name)).map(fromSimulator);
  return [...tracked, ...others].sort(
    (a, b) => a.number - b.number || Number(a.form !== null) - Number(b.form !== null),
  );
}

/** A species' name as the games write it. */
export function speciesName({ sim }: SourceForm): string {
  return fix.SPECIES_NAMES[sim.baseSpecies] ?? sim.baseSpecies.normalize('NFC');
}

/** A form's types, abilities and base stats. */
export function traitsOf({ id, sim }: SourceForm): {
  types: string[];
  abilities: string[];
  hidden: string | undefined;
  stats: number[];
} {
  const { types, abilities, baseStats } = rulesOf(sim);
  const { hp, atk, def, spa, spd, spe } = baseStats;
  const only = fix.ONLY_ABILITY[id];
  return {
    types,
    abilities: only ? [only] : [abilities[0], abilities[1] ?? []].flat(),
    hidden: abilities.H,
    stats: [hp, atk, def, spa, spd, spe],
  };
}

/** The form that a battle-only form goes back to. Any other form gives itself. */
export function keepableOf(form: SourceForm, forms: readonly SourceForm[]): SourceForm {
  if (!form.battleOnly) return form;
  const keepable = forms.filter((other) => other.number === form.number && !other.battleOnly);
  const [before] = [form.sim.battleOnly ?? []].flat();
  const found =
    keepable.find(({ sim }) => sim.name === before) ??
    keepable.findLast(({ id }) => form.id.startsWith(`${id}-`));
  if (!found) throw new Error(`${form.id} has no form to go back to.`);
  return found;
}

function fromCollectors(collector: CollectorForm): SourceForm {
  const id = fix.IDS[collector.id] ?? collector.id;
  const sim = simFormOf(id, collector);
  const form = formLabel(id);
  const gameName = fix.FALSE_FORM_NAMES.includes(id) ? null : collector.formName;
  return {
    id,
    number: collector.dexNum,
    // `Pikachu (Alola)` would read as a regional form.
    form: gameName?.endsWith(' Cap') ? gameName : form,
    gameName,
    battleOnly:
      collector.isBattleOnlyForm || sim.battleOnly !== undefined || fix.BATTLE_ONLY.includes(id),
    sim,
    collector,
  };
}

function fromSimulator(sim: Species): SourceForm {
  const ending = sim.forme.toLowerCase().replace(/[^a-z\d]+/g, '-');
  const id = ending ? `${toID(sim.baseSpecies)}-${ending}` : sim.id;
  return {
    id,
    number: sim.num,
    form: formLabel(id),
    gameName: sim.baseForme || null,
    battleOnly: ending !== '' && !fix.KEEPABLE.includes(id),
    sim,
    collector: undefined,
  };
}

/** The simulator's form of that very name, else the same but for Alcremie's sweet, else the link. */
function simFormOf(id: string, collector: CollectorForm): Species {
  const names = [fix.SIM_NAMES[id] ?? id, ...(id.startsWith('alcremie') ? [dropLast(id)] : [])];
  const name = names.find((candidate) => {
    const sim = Dex.species.get(candidate);
    return sim.exists && sim.id === toID(candidate);
  });
  const sim = [name, collector.refs.showdown]
    .map((candidate) => Dex.species.get(candidate))
    .find(({ exists, num }) => exists && num === collector.dexNum);
  if (!sim) throw new Error(`The simulator has no form for ${id}.`);
  return sim;
}

function dropLast(id: string): string {
  return id.replace(/-[a-z]+$/, '');
}

function formLabel(id: string): string | null {
  const words = id.split(/-+/).slice(1);
  const label = words
    .map((word) => fix.LABEL_WORDS[word] ?? word.charAt(0).toUpperCase() + word.slice(1))
    .join(' ');
  return fix.LABELS[id] ?? (label || null);
}
