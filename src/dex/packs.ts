import { Ability } from '../core/ability.js';
import { Move } from '../core/move.js';
import { nameKey } from '../core/text.js';
import { Type } from '../core/type.js';
import type { TypeFields } from '../core/pokemon-fields.js';
import { damageTaken, TYPE_NAMES } from './chart.js';
import { createIndividual, formOf } from './individual.js';
import { findList, packListId } from './lists.js';
import { once } from './once.js';
import { packMembers } from './pack-forms.js';
import { createPackNames } from './pack-names.js';
import { filterForms } from './search.js';
import { closeLists, closeNames } from './suggest-names.js';
import type { Collectable, Dex, DexList, Facts, Pack } from './types.js';

const NO_FACTS: Facts = { height: null, weight: null, catchRate: null, games: [] };
const CREATURE: Collectable = { home: false, shiny: true, gender: false, cosmetic: false };

/** The real dex with the packs' creatures added. Where names clash, the real data wins. */
export function addPacks(real: Dex, packs: Readonly<Record<string, Pack>>): Dex {
  const members = packMembers(real, packs);
  const byId = new Map(members.map((member) => [member.form.id, member]));
  const byNumber = new Map(members.map(({ form }) => [form.number, [form]]));
  const active = members.filter(({ pack }) => !pack.retired);
  const added = active.map(({ form }) => form);
  const creatures = active.map(({ creature }) => creature);

  const forms = once(() => [...real.forms, ...added]);
  const lists = once(() => [
    ...real.lists,
    ...Object.entries(packs)
      .filter(([, pack]) => !pack.retired)
      .map(([id, { name }]): DexList => {
        const species = added.filter((form) => form.pack === id);
        return { id: packListId(id), name, kind: 'pack', first: 1, species };
      }),
  ]);
  const own = {
    type: once(() => creatures.flatMap((creature) => creature.types)),
    move: once(() => creatures.flatMap((creature) => creature.moves)),
    ability: once(() =>
      creatures.flatMap(({ abilities, hidden_ability }) => abilities.concat(hidden_ability ?? [])),
    ),
  };

  // A pack's own `Terra` has its own chart, though that is also a Portuguese name for Ground.
  const defender = (name: string): TypeFields | undefined => {
    const types = TYPE_NAMES.includes(name)
      ? []
      : members.flatMap(({ creature }) => creature.types);
    return types.find((type) => type.name === name) ?? dex.type(name);
  };

  // A pack may give one of the eighteen types by its name alone.
  const charted = (type: TypeFields): TypeFields =>
    (TYPE_NAMES.includes(type.name) ? real.type(type.name) : undefined) ?? type;

  const dex: Dex = {
    get species() {
      return real.species;
    },
    get forms() {
      return forms();
    },
    get lists() {
      return lists();
    },
    ...createPackNames(real, active),
    part: (name) => real.part(name),
    get: (id) => byId.get(id)?.form ?? real.get(id),
    formsOf: (number) => byNumber.get(number) ?? real.formsOf(number),
    keepable: (form) => real.keepable(form),
    collectable: (form) => (byId.has(form.id) ? CREATURE : real.collectable(form)),
    taughtMoves: (form) => (byId.has(form.id) ? { machine: [], egg: [] } : real.taughtMoves(form)),
    facts: (form) => (byId.has(form.id) ? NO_FACTS : real.facts(form)),
    evolutions(form) {
      const member = byId.get(form.id);
      if (!member) return real.evolutions(form);
      const level = member.creature.evolution_level;
      return member.evolvesTo.flatMap((id) => {
        const into = dex.get(id);
        return into && level !== null ? [{ into, level, method: { kind: 'level', level } }] : [];
      });
    },
    learnset: (form) =>
      byId.get(form.id)?.creature.moves.map(({ name }) => ({ level: 1, move: name })) ??
      real.learnset(form),
    pokemon(wanted, individual) {
      const form = formOf(dex, wanted);
      const creature = byId.get(form.id)?.creature;
      if (!creature) return real.pokemon(form, individual);
      const { abilities, hidden_ability } = creature;
      const types = creature.types.map(charted);
      const moves = creature.moves.map((each) => ({ ...each, type: charted(each.type) }));
      const move = (name: string): Move | undefined => named(Move, moves, name) ?? dex.move(name);
      return createIndividual(dex, form, { types, abilities, hidden_ability, move }, individual);
    },
    damageTaken: (types) => damageTaken(types.map(defender)),
    list: (text) => findList(lists(), text),
    type: (text) => real.type(text) ?? named(Type, own.type(), text),
    move: (text) => real.move(text) ?? named(Move, own.move(), text),
    ability: (text) => real.ability(text) ?? named(Ability, own.ability(), text),
    suggestNames(kind, text) {
      if (kind === 'list') return closeLists(lists(), text);
      const names = own[kind]().map(({ name }) => name);
      return closeNames([...real.suggestNames(kind, text), ...names], text);
    },
    filter: (given, filter) => filterForms(dex, given, filter),
    withPacks: (others) => real.withPacks(others),
  };
  return dex;
}

/** A new object from the first fields that have this name. */
function named<Fields extends { name: string }, Made>(
  Kind: new (fields: Fields) => Made,
  all: readonly Fields[],
  text: string,
): Made | undefined {
  const key = nameKey(text);
  const fields = all.find(({ name }) => nameKey(name) === key);
  return fields && new Kind(fields);
}
