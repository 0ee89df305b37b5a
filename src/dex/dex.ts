import { Ability } from '../core/ability.js';
import { Move } from '../core/move.js';
import { Type } from '../core/type.js';
import type { TypeFields } from '../core/pokemon-fields.js';
import { dexMessages } from '../messages/dex.js';
import { LANGS } from '../messages/lang.js';
import { damageTaken, typeFields, typePosition } from './chart.js';
import { createCollectable } from './collectable.js';
import type { DexData, Parts } from './data.js';
import { createDetails } from './details.js';
import { createFormTable } from './forms.js';
import { createIndividual, formOf } from './individual.js';
import { createLists, findList } from './lists.js';
import { createNames } from './names.js';
import { once, oncePer } from './once.js';
import { addPacks } from './packs.js';
import { plainForm, type ReadForm } from './read-form.js';
import { filterForms } from './search.js';
import { closeLists, closeNames } from './suggest-names.js';
import type { Dex } from './types.js';

/** A dex over compiled data. It does no work until it is asked something. */
export function createDex(data: DexData, readForm: ReadForm = plainForm): Dex {
  const { index } = data;
  const table = createFormTable(index, readForm);
  const part = oncePer((name: keyof Parts) => data.part(name)) as Dex['part'];
  const details = createDetails(table, { index, part });
  const lists = once(() => createLists(table, index));
  const type = (text: string): TypeFields | undefined => {
    const position = typePosition(text);
    return position === undefined ? undefined : typeFields(index.chart, position);
  };
  const names = {
    type: () => LANGS.flatMap((lang) => Object.values(dexMessages[lang].types)),
    move: details.moveNames,
    ability: details.abilityNames,
  };

  const dex: Dex = {
    get species() {
      return table.species();
    },
    get forms() {
      return table.all();
    },
    get lists() {
      return lists();
    },
    ...createNames(table, data),
    part,
    get: table.get,
    formsOf: table.formsOf,
    keepable: table.keepable,
    collectable: createCollectable(table, index),
    facts: details.facts,
    evolutions: details.evolutions,
    learnset: details.learnset,
    taughtMoves: details.taughtMoves,
    pokemon(wanted, individual) {
      const form = formOf(dex, wanted);
      const traits = {
        types: form.types.flatMap((name) => type(name) ?? []),
        abilities: form.abilities.flatMap((name) => details.ability(name) ?? []),
        hidden_ability: form.hiddenAbility === null ? null : details.ability(form.hiddenAbility),
        move: details.move,
      };
      return createIndividual(dex, form, traits, individual);
    },
    damageTaken: (types) => damageTaken(types.map(type)),
    list: (text) => findList(lists(), text),
    type: (text) => build(Type, type(text)),
    move: (text) => build(Move, details.move(text)),
    ability: (text) => build(Ability, details.ability(text)),
    suggestNames: (kind, text) =>
      kind === 'list' ? closeLists(lists(), text) : closeNames(names[kind](), text),
    filter: (forms, filter) => filterForms(dex, forms, filter),
    withPacks: (packs) => (Object.keys(packs).length === 0 ? dex : addPacks(dex, packs)),
  };
  return dex;
}

function build<Fields, Made>(
  Kind: new (fields: Fields) => Made,
  fields: Fields | undefined,
): Made | undefined {
  return fields === undefined ? undefined : new Kind(fields);
}
