import { expect, it } from 'vitest';
import { dex, form } from '../../test/support/dex.js';
import { listName, typeName, wordEvolutionMethod } from './words.js';

it.each([
  ['Grass', 'Planta', 'Grass'],
  ['fire', 'Fogo', 'Fire'],
  ['Anfíbio', 'Anfíbio', 'Anfíbio'],
])('names the type %s', (name, pt, en) => {
  expect([typeName(name, 'pt'), typeName(name, 'en')]).toEqual([pt, en]);
});

it.each([
  ['national', 'Nacional', 'National'],
  ['gen-3', 'Geração 3', 'Generation 3'],
  ['crown-tundra', 'Tundra da Coroa', 'Crown Tundra'],
  [{ id: 'pack:fauna', name: 'Fauna' }, 'Fauna', 'Fauna'],
])('names the list %j', (list, pt, en) => {
  expect([listName(list, 'pt'), listName(list, 'en')]).toEqual([pt, en]);
});

it.each([
  ['bulbasaur', 'nível 16', 'level 16'],
  ['vulpix', 'usar Fire Stone', 'use Fire Stone'],
  ['onix', 'troca segurando Metal Coat', 'trade holding Metal Coat'],
  ['karrablast', 'troca por um Shelmet', 'trade for a Shelmet'],
  ['riolu', 'amizade alta de dia', 'high friendship during the day'],
  ['mantyke', 'subir de nível com um Remoraid na equipe', 'level up with a Remoraid in the party'],
  ['bramblin', "andar 1.000 passos no modo Let's Go", "walk 1,000 steps in Let's Go mode"],
])('words how %s evolves', (name, pt, en) => {
  const { method } = dex.evolutions(form(name))[0];
  expect([wordEvolutionMethod(method, 'pt'), wordEvolutionMethod(method, 'en')]).toEqual([pt, en]);
});

it('has Portuguese for every method in the data', () => {
  const methods = dex.forms.flatMap((from) => dex.evolutions(from).map(({ method }) => method));
  const same = methods.filter((m) => wordEvolutionMethod(m, 'pt') === wordEvolutionMethod(m, 'en'));
  const bare = methods.filter((m) => ['item', 'move', 'hold'].includes(m.kind) && !m.needs);
  expect([...same, ...bare]).toEqual([]);
});
