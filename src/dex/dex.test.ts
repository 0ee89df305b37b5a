import { describe, expect, it } from 'vitest';
import { dex, form } from '../../test/support/dex.js';
import { STAGES } from '../core/pokemon-fields.js';

const keepable = dex.forms.filter(({ battleOnly }) => !battleOnly);
const branches = (text: string) =>
  dex
    .evolutions(form(text))
    .map(({ into, level }) => `${into.id} ${level}`)
    .join(', ');

describe('species and forms', () => {
  it('has each generation’s species', () => {
    const sizes = [1, 2, 3, 4, 5, 6, 7, 8, 9].map((n) => dex.list(`gen ${n}`)?.species.length);
    expect(sizes).toEqual([151, 100, 135, 107, 156, 72, 88, 96, 120]);
    expect(dex.species.map(({ number }) => number)).toEqual(
      Array.from({ length: 1025 }, (_, at) => at + 1),
    );
  });

  it('describes a form, with fields that JSON keeps', () => {
    const described = {
      id: 'raichu-alola',
      number: 26,
      name: 'Raichu',
      form: 'Alola',
      label: 'Raichu (Alola)',
      battleId: 'Raichu-Alola',
      battleOnly: false,
      generation: 1,
      types: ['Electric', 'Psychic'],
      abilities: ['Surge Surfer'],
      hiddenAbility: null,
      stats: { hp: 60, attack: 85, defense: 50, 's-attack': 95, 's-defense': 85, speed: 110 },
      stage: 'stage-1',
      evolvesFrom: 'pikachu',
      legendary: false,
      pack: null,
    };
    expect(form('raichu-alola')).toEqual(described);
    expect(JSON.parse(JSON.stringify(form('raichu-alola')))).toEqual(described);
  });

  it.each([
    ['unown', 28],
    ['vivillon', 20],
    ['alcremie', 63],
    ['minior', 7],
    ['furfrou', 10],
    ['terapagos', 1],
  ])('has the keepable forms of %s', (name, count) => {
    expect(dex.formsOf(form(name).number).filter((f) => !f.battleOnly)).toHaveLength(count);
  });

  it.each([
    ['gengar-mega', 'gengar'],
    ['urshifu-rapid-strike-gmax', 'urshifu-rapid-strike'],
    ['darmanitan-galar-zen', 'darmanitan-galar'],
    ['terapagos-stellar', 'terapagos'],
    ['raichu-alola', 'raichu-alola'],
  ])('keeps %s as %s', (id, kept) => {
    expect(dex.keepable(form(id)).id).toBe(kept);
  });

  it('has facts where the sources do', () => {
    expect(dex.facts(form('bulbasaur'))).toMatchObject({ height: 0.7, weight: 6.9, catchRate: 45 });
    expect(dex.facts(form('bulbasaur')).games).toContain('Red/Blue');
    expect(dex.facts(form('pecharunt'))).toMatchObject({ height: 0.3, catchRate: 3 });
  });
});

describe('evolutions', () => {
  it.each([
    ['pichu', 'pikachu 10'],
    ['pikachu-f', 'raichu-f 25, raichu-alola 25'],
    ['ivysaur', 'venusaur 32'],
    ['vulpix-alola', 'ninetales-alola 25'],
    ['shellos-east', 'gastrodon-east 30'],
    ['burmy-sandy', 'wormadam-sandy 20, mothim 20'],
    ['meowth', 'persian 28'],
    ['meowth-galar', 'perrserker 28'],
    ['kadabra', 'alakazam 40'],
    ['bisharp', 'kingambit 57'],
    ['milcery', 'alcremie 25'],
    ['meltan', 'melmetal 25'],
    ['farfetchd', ''],
    ['pikachu-world', ''],
  ])('evolves %s into %j', (from, expected) => {
    expect(branches(from)).toBe(expected);
  });

  it('reaches 483 species and Melmetal, each one stage on', () => {
    const steps = keepable.flatMap((from) =>
      dex.evolutions(from).map(({ into }) => ({ from, into })),
    );
    const gaps = steps.map(
      ({ from, into }) => STAGES.indexOf(into.stage) - STAGES.indexOf(from.stage),
    );
    expect(
      steps.filter(({ from, into }) => into.form === null && into.evolvesFrom === from.id),
    ).toHaveLength(484);
    expect(new Set(gaps)).toEqual(new Set([1]));
    expect(dex.species.filter(({ stage }) => stage === 'baby')).toHaveLength(19);
  });

  it('never asks for a lower level than the evolution before', () => {
    const backwards = keepable
      .flatMap((from) => dex.evolutions(from))
      .filter(({ into, level }) => dex.evolutions(into).some((next) => next.level < level));
    expect(backwards).toEqual([]);
  });
});

describe('pokemon', () => {
  it('knows its level-up moves so far, and further ones once', () => {
    const pokemon = dex.pokemon(form('bulbasaur'), {
      level: 3,
      nickname: 'Bubu',
      moves: ['tackle', 'Surf', 'No Such Move'],
    });
    expect(pokemon.moves.map(({ name }) => name).sort()).toEqual([
      'Growl',
      'Surf',
      'Tackle',
      'Vine Whip',
    ]);
    expect(pokemon).toMatchObject({
      level: 3,
      evolution_level: 16,
      nickname: 'Bubu',
      hidden_ability: { name: 'Chlorophyll' },
    });
  });

  it('knows the moves of evolving, and shows the lowest branch', () => {
    expect(dex.pokemon(form('venusaur')).knows('Petal Blizzard')).toBe(true);
    expect(dex.pokemon(form('venusaur')).evolution_level).toBeNull();
    expect(dex.pokemon(form('dartrix')).evolution_level).toBe(34);
  });

  it('can name every move and ability that a form has', () => {
    const moves = new Set(dex.forms.flatMap((f) => dex.learnset(f).map(({ move }) => move)));
    const abilities = new Set(dex.forms.flatMap((f) => f.abilities.concat(f.hiddenAbility ?? [])));
    expect([...moves].filter((name) => dex.move(name)?.name !== name)).toEqual([]);
    expect([...abilities].filter((name) => dex.ability(name)?.name !== name)).toEqual([]);
  });
});

describe('types, moves and lists', () => {
  it('multiplies the matchups of two types', () => {
    expect(dex.damageTaken(['Fire', 'Flying'])).toMatchObject({
      rock: 4,
      water: 2,
      normal: 1,
      grass: 0.25,
      ground: 0,
    });
  });

  it.each([
    ['fogo', 'Fire'],
    ['AGUA', 'Water'],
    ['grama', 'Grass'],
    ['Stellar', undefined],
  ])('finds the type %s', (text, name) => {
    expect(dex.type(text)?.name).toBe(name);
  });

  it.each([
    ['vine whip', { power: 45, accuracy: 100, target: ['selected'], type: { name: 'Grass' } }],
    ['SYNTHESIS', { power: null, accuracy: null, target: ['self'] }],
    ['king’s shield', { priority: 4 }],
    ['earthquake', { target: ['allies', 'selected'] }],
  ])('finds the move %s', (text, fields) => {
    expect(dex.move(text)).toMatchObject(fields);
  });

  it.each([
    ['nacional', 1025, 'bulbasaur'],
    ['geração 2', 100, 'chikorita'],
    ['kanto', 151, 'bulbasaur'],
    ['letsgo-kanto', 153, 'bulbasaur'],
    ['johto', 251, 'chikorita'],
    ['original-sinnoh', 151, 'turtwig'],
    ['extended-sinnoh', 210, 'turtwig'],
    ['unova', 156, 'victini'],
    ['alola', 302, 'rowlet'],
    ['galar', 400, 'grookey'],
    ['Isle of Armor', 211, 'slowpoke-galar'],
    ['crown-tundra', 210, 'snom'],
    ['hisui', 242, 'rowlet'],
    ['paldea', 400, 'sprigatito'],
    ['kitakami', 200, 'spinarak'],
  ])('has the list %s', (text, size, first) => {
    const { species } = dex.list(text);
    expect([new Set(species).size, species[0].id]).toEqual([size, first]);
  });

  it.each([
    ['type', 'fogu', 'Fogo'],
    ['move', 'tackel', 'Tackle'],
    ['ability', 'overgro', 'Overgrow'],
    ['list', 'jhoto', 'original-johto'],
  ] as const)('suggests a %s for %s', (kind, text, best) => {
    expect(dex.suggestNames(kind, text)[0]).toBe(best);
  });
});
