// Checks how the creatures of a pack evolve into one another.
import { STAGES } from '../core/pokemon-fields.js';
import { nameKey } from '../core/text.js';
import type { PackError } from './pack-file.js';
import type { Creature } from './types.js';

/** The path to a field of one creature. */
export function at(index: number, key: string): string {
  return `creatures[${index}].${key}`;
}

function byName(creatures: Creature[]): Map<string, Creature> {
  return new Map(creatures.map((creature) => [nameKey(creature.name), creature]));
}

/** The first unknown name, loop or impossible step, if there is one. */
export function badEvolution(creatures: Creature[]): PackError | undefined {
  const named = byName(creatures);
  const children = new Map<Creature, Creature[]>();
  for (const [index, creature] of creatures.entries()) {
    const found: Creature[] = [];
    for (const [place, name] of creature.evolves_to.entries()) {
      const child = named.get(nameKey(name));
      if (!child) {
        return { code: 'pack-unknown-evolution', field: at(index, `evolves_to[${place}]`), name };
      }
      found.push(child);
    }
    children.set(creature, found);
  }
  // A loop also breaks the order of stages, but naming the loop is the more useful message.
  return loop(creatures, children) ?? badStep(creatures, children);
}

function loop(creatures: Creature[], children: Map<Creature, Creature[]>): PackError | undefined {
  const cleared = new Set<Creature>();
  const follow = (creature: Creature, ancestors: Creature[]): PackError | undefined => {
    if (cleared.has(creature)) return undefined;
    const line = [...ancestors, creature];
    for (const [place, child] of (children.get(creature) ?? []).entries()) {
      if (line.includes(child)) {
        const names = [...line.slice(line.indexOf(child)), child].map(({ name }) => name);
        const path = at(creatures.indexOf(creature), `evolves_to[${place}]`);
        return { code: 'pack-loop', field: path, names };
      }
      const error = follow(child, line);
      if (error) return error;
    }
    cleared.add(creature);
    return undefined;
  };
  for (const creature of creatures) {
    const error = follow(creature, []);
    if (error) return error;
  }
  return undefined;
}

/** Finds an evolution that `Pokemon.evolve` could not carry out as written. */
function badStep(
  creatures: Creature[],
  children: Map<Creature, Creature[]>,
): PackError | undefined {
  for (const [index, creature] of creatures.entries()) {
    const { name, evolution_level: level } = creature;
    const next = children.get(creature) ?? [];
    if (next.length === 0) {
      if (level === null) continue;
      return { code: 'pack-no-evolution', field: at(index, 'evolves_to'), name };
    }
    if (level === null) return { code: 'pack-no-level', field: at(index, 'evolution_level'), name };
    const stage = STAGES[STAGES.indexOf(creature.evolution_stage) + 1];
    if (!stage) return { code: 'pack-last-stage', field: at(index, 'evolves_to'), name };
    const stray = next.find((child) => child.evolution_stage !== stage);
    if (stray) {
      const path = at(creatures.indexOf(stray), 'evolution_stage');
      return { code: 'pack-wrong-stage', field: path, parent: name, stage };
    }
  }
  return undefined;
}

/** Spells each `evolves_to` exactly as its creature's `name`, and lists it once. */
export function withProperNames(creatures: Creature[]): Creature[] {
  const named = byName(creatures);
  return creatures.map((creature) => {
    const names = creature.evolves_to.map((name) => named.get(nameKey(name))?.name ?? name);
    return { ...creature, evolves_to: [...new Set(names)] };
  });
}
