// Evolving one of the trainer's own Pokémon. The command is defined in growth.ts.
import type { Pokemon } from '../core/pokemon.js';
import { printable } from '../core/text.js';
import type { Dex, Evolution, Form } from '../dex/types.js';
import { catchMark } from '../save/marks.js';
import type { Save } from '../save/types.js';
import { adventureAgenda } from './agenda-commands.js';
import type { Change, Context } from './context.js';
import { addEntries } from './ledger.js';
import { lessons, moveNames } from './lessons.js';
import { isCreatureCalled, requireForm } from './lookup.js';
import { pokemonOf, withOwned, type Member } from './members.js';
import { followName } from './pets.js';
import { refuse } from './refusal.js';

/** The evolutions that a member's level allows now. */
export function readyEvolutions(dex: Dex, form: Form, live: Pokemon): Evolution[] {
  const usual = live.evolution_level;
  const ready = dex.evolutions(form).filter((branch) => aimedAt(live, branch).canEvolve());
  live.evolution_level = usual;
  return ready;
}

/** Evolves a member along a branch, and marks its new form as caught. */
export function evolve(
  save: Save,
  member: Member,
  branch: Evolution,
  { dex, now }: Context,
): Change {
  const { id, owned, form, name } = member;
  const { into, level: needed } = branch;
  const live = aimedAt(pokemonOf(dex, member), branch);
  if (!live.canEvolve()) refuse({ code: 'too-early', name, level: live.level, needed });

  const known = moveNames(live);
  live.evolve(dex.pokemon(into, { level: live.level }));
  const natural = moveNames(live);
  const evolved = withOwned(save, member, {
    form: into.id,
    moves: known.filter((move) => !natural.includes(move)),
    ability: inheritAbility(owned.ability, form, into),
  });

  // With its own agenda deleted, the mark goes where it cannot disturb a record kept by hand.
  const home = save.agendas[owned.agenda]
    ? { save: evolved, id: owned.agenda }
    : adventureAgenda(evolved, now);
  const marked = addEntries(home.save, home.id, [{ form: into.id, mark: catchMark(owned.shiny) }]);

  const newName = owned.nickname ?? into.name;
  const pet = followName(marked.save, member, { name: newName, isNickname: false });
  return {
    save: pet.save,
    events: [
      { type: 'evolved', id, name, from: form.id, into: into.id, species: into.label },
      ...lessons(id, newName, known, natural),
      ...pet.events,
    ],
    edit: { kind: 'evolve', subject: `${name} → ${into.label}` },
  };
}

/** Each branch has its own level, while `evolution_level` shows only the lowest. */
function aimedAt(live: Pokemon, branch: Evolution): Pokemon {
  return Object.assign(live, { evolution_level: branch.level });
}

/** The branch that the trainer named, or the only one that they can mean. */
export function chooseBranch(dex: Dex, member: Member, text: string | undefined): Evolution {
  const { name, form } = member;
  const branches = dex.evolutions(form);
  const [first] = branches;
  if (!first) refuse({ code: 'final-stage', name });
  const choices = branches.map(({ into }) => into.label);

  if (text !== undefined) {
    const named = branchNamed(dex, branches, text);
    return named ?? refuse({ code: 'wrong-evolution', name, text: printable(text), choices });
  }
  if (branches.every(({ into }) => into.number === first.into.number)) return first;
  const live = pokemonOf(dex, member);
  if (live.canEvolve()) refuse({ code: 'choose-evolution', name, choices });
  return branches.find(({ level }) => level === live.evolution_level) ?? first;
}

function branchNamed(
  dex: Dex,
  branches: readonly Evolution[],
  text: string,
): Evolution | undefined {
  // The dex no longer finds the creatures of a pack that was removed, so these are tried first.
  const creature = branches.find(({ into }) => isCreatureCalled(into, text));
  if (creature) return creature;

  const wanted = requireForm(dex, text);
  const exact = branches.find(({ into }) => into.id === wanted.id);
  const ofSpecies = branches.find(({ into }) => into.number === wanted.number);
  return exact ?? (wanted.form === null ? ofSpecies : undefined);
}

/** As in the games, an ability keeps its slot: first, second or hidden. */
function inheritAbility(ability: string | null, from: Form, into: Form): string | null {
  if (ability === null) return null;
  if (ability === from.hiddenAbility) return into.hiddenAbility;
  return into.abilities[from.abilities.indexOf(ability)] ?? null;
}
