import { describe, expect, it } from 'vitest';
import { dex as real, form } from '../../test/support/dex.js';
import { parseSelection } from './selection.js';
import type { Creature, Pack } from './types.js';

const water = { name: 'Água', damage_dealt: [], damage_taken: [{ name: 'gelo', value: 2 }] };

function creature(name: string, number: number, evolvesTo: string[] = []): Creature {
  return {
    name,
    number,
    types: [water],
    abilities: [{ name: 'Nadar', summary: '', effect: '' }],
    hidden_ability: null,
    stats: { hp: 1, attack: 2, defense: 3, 's-attack': 4, 's-defense': 5, speed: 6 },
    moves: [{ name: 'Pulo', type: water, summary: '', target: ['selected'], priority: 0 }],
    evolution_stage: evolvesTo.length > 0 ? 'basic' : 'stage-1',
    level: 1,
    evolution_level: evolvesTo.length > 0 ? 8 : null,
    exp: 0,
    nickname: null,
    evolves_to: evolvesTo,
  };
}

const creatures = [creature('Girino', 1, ['Rã']), creature('Rã', 2), creature('Pikachu', 3)];
const fauna: Pack = { name: 'Fauna Viva', offset: 10_000, retired: false, creatures };
const dex = real.withPacks({ fauna });

describe('a pack', () => {
  it.each([
    ['GIRINO', 'fauna:girino'],
    ['ra', 'fauna:ra'],
    ['#10002', 'fauna:ra'],
    ['Pikachu', 'pikachu'],
    ['fauna:pikachu', 'fauna:pikachu'],
    ['Fauna Viva: Pikachu', 'fauna:pikachu'],
    ['Pikachu (Fauna Viva)', 'fauna:pikachu'],
  ])('finds %j as %s', (text, id) => {
    expect(dex.find(text)?.id).toBe(id);
  });

  it('gives a usual type its real chart, and keeps the chart of its own', () => {
    const types = [{ name: 'Fire', damage_dealt: [], damage_taken: [] }, water];
    const mixed = real.withPacks({ fauna: { ...fauna, creatures: [{ ...creatures[1], types }] } });
    const [fire, own] = mixed.pokemon(mixed.get('fauna:ra')).types;
    expect([fire.damageFrom('water'), own.damageFrom('gelo')]).toEqual([2, 2]);
  });

  it('adds forms and a list, but no species', () => {
    const labels = ['Girino', 'Rã', 'Pikachu (Fauna Viva)'];
    expect(dex.forms.slice(real.forms.length).map(({ label }) => label)).toEqual(labels);
    expect(dex.list('fauna viva')?.species.map(({ label }) => label)).toEqual(labels);
    expect(dex.species).toBe(real.species);
    expect(parseSelection(dex, ['10001-10002'])).toMatchObject({ forms: { length: 2 } });
    expect(parseSelection(dex, ['1-10002'])).toMatchObject({ error: { code: 'bad-range' } });
  });

  it('gives creatures their own traits and evolutions', () => {
    const tadpole = dex.get('fauna:girino');
    const pokemon = dex.pokemon(tadpole, { level: 8, moves: ['Tackle'] });
    expect(pokemon).toMatchObject({ number: 10_001, evolution_level: 8, types: [water] });
    expect(pokemon.moves.map(({ name }) => name)).toEqual(['Pulo', 'Tackle']);
    expect(dex.evolutions(tadpole)).toMatchObject([{ into: { id: 'fauna:ra' }, level: 8 }]);
    expect(dex.get('fauna:ra').evolvesFrom).toBe('fauna:girino');
    expect(dex.damageTaken(tadpole.types)).toMatchObject({ ice: 2, grass: 1 });
    expect(dex.filter(dex.forms, { types: ['Water'], move: 'Pulo' })).toHaveLength(3);
  });

  it('leaves the real data as it was', () => {
    expect(dex.type('água')?.name).toBe('Water');
    expect(dex.pokemon(form('eevee'))).toEqual(real.pokemon(form('eevee')));
    expect(dex.withPacks({})).toBe(real);
    expect(real.find('girino')).toBeUndefined();
  });

  it('makes a name ambiguous when another pack has it too', () => {
    const both = real.withPacks({ fauna, rio: { ...fauna, name: 'Rio', offset: 20_000 } });
    expect(parseSelection(both, ['girino'])).toMatchObject({
      error: { code: 'ambiguous-species', suggestions: ['Girino (Fauna Viva)', 'Girino (Rio)'] },
    });
    expect(both.find('Girino (Rio)')?.number).toBe(20_001);
  });

  it('is reached only by id once retired', () => {
    const retired = real.withPacks({ fauna: { ...fauna, retired: true } });
    const found = ['girino', '10001', 'fauna:girino'].flatMap((text) => retired.find(text) ?? []);
    expect(found).toEqual([]);
    expect(retired.lists).toEqual(real.lists);
    expect(retired.forms).toHaveLength(real.forms.length);
    expect(retired.pokemon(retired.get('fauna:girino')).evolution_level).toBe(8);
  });
});
