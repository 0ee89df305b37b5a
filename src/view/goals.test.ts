import { describe, expect, test } from 'vitest';
import { dex } from '../../test/support/dex.js';
import { play } from '../../test/support/game.js';
import type { Goal } from '../engine/agenda-commands.js';
import { makePaper } from '../exchange/export/paper.js';
import { LAYOUTS, type Save } from '../save/types.js';
import { gapsIn, slotOf } from './boxes.js';
import { compareView } from './missing.js';
import { progressView } from './progress.js';
import { listView } from './rows.js';
import { bySpecies } from './species-rows.js';

const withGoal = (goal: Goal, save?: Save) =>
  play([{ type: 'agenda-edit', agenda: 'Pokédex', ...goal }], save);
const caught = (species: string, shiny = false) =>
  play([{ type: 'catch', species: [species], shiny }]);
const idsOf = (save: Save, query = {}) => listView(save, dex, query).map(({ form }) => form.id);
const placeOf = (save: Save, id: string, query = {}) => {
  const { box, row, column } = listView(save, dex, query).find(({ form }) => form.id === id);
  return `${box}·${row}·${column}`;
};
const LEAN = { forms: true, home: true, noGender: true, noCosmetic: true };

describe('a goal that leaves forms out', () => {
  test.each([
    [{ home: true }, 'giratina-origin', 'giratina', 'pikachu-f'],
    [{ noGender: true }, 'pikachu-f', 'pikachu', 'unown-b'],
    [{ noGender: true }, 'sneasel-hisui-f', 'sneasel-hisui', 'giratina-origin'],
    [{ noCosmetic: true }, 'unown-b', 'unown', 'rotom-heat'],
    [{ ...LEAN, dex: 'hisui' }, 'sneasel-f', 'sneasel', 'sneasel-hisui'],
  ])('%j counts %s as %s, and still wants %s', (choices, marked, entry, wanted) => {
    const save = withGoal({ forms: true, ...choices }, caught(marked));
    expect(idsOf(save, { status: 'caught' })).toEqual([entry]);
    expect(idsOf(save, { status: 'missing' })).toContain(wanted);
  });

  test('covers every form that can be kept exactly once', () => {
    const rows = listView(withGoal(LEAN), dex);
    const keepable = dex.forms.filter(({ battleOnly }) => !battleOnly);
    const sorted = (forms) => forms.map(({ id }) => id).sort();
    expect(sorted(rows.flatMap(({ covers }) => covers))).toEqual(sorted(keepable));
    expect(sorted(bySpecies(rows).flatMap(({ covers }) => covers))).toEqual(sorted(keepable));
  });

  test('is switched back without a trace', () => {
    const before = withGoal({ forms: true }, caught('unown-b'));
    const lean = withGoal({ ...LEAN, layout: 'generation' }, before);
    const off = { home: false, noGender: false, noCosmetic: false, layout: 'order' } as const;
    const { agendas, ledgers } = withGoal(off, lean);
    expect({ agendas, ledgers }).toStrictEqual({
      agendas: before.agendas,
      ledgers: before.ledgers,
    });
  });

  test('keeps a form that an own list names', () => {
    const save = withGoal({ ...LEAN, species: ['unown, unown-b'] });
    expect(idsOf(save)).toEqual(['unown', 'unown-b']);
  });

  test('is followed by a comparison', () => {
    const [mine, theirs] = [caught('pikachu-f'), caught('pikachu')].map(
      ({ ledgers }) => Object.values(ledgers)[0],
    );
    expect(compareView(dex, mine, theirs, { forms: true, shiny: false }).both).toBe(0);
    expect(compareView(dex, mine, theirs, { ...LEAN, shiny: false }).both).toBe(1);
  });
});

describe('a shiny goal', () => {
  test('can be finished without what has no shiny, whose slot stays empty', () => {
    const save = withGoal({ shiny: true, dex: 'gen-5' }, caught('495-649', true));
    expect(progressView(save, dex)).toMatchObject({ total: 155, percent: 100 });
    expect(placeOf(save, 'snivy')).toBe('1·1·2');
    expect(gapsIn(listView(save, dex))).toEqual([{ box: 1, row: 1, column: 1 }]);
  });

  test('believes a trainer who has one all the same', () => {
    const save = withGoal({ shiny: true }, caught('victini', true));
    expect(idsOf(save, { status: 'shiny' })).toEqual(['victini']);
  });
});

describe('a layout', () => {
  test.each([
    [{}, 'chikorita', '6·1·2'],
    [{ layout: 'generation' }, 'mew', '6·1·1'],
    [{ layout: 'generation' }, 'chikorita', '7·1·1'],
    [{ layout: 'generation' }, 'treecko', '11·1·1'],
    [{ layout: 'generation', dex: 'original-johto' }, 'pidgey', '1·1·1'],
    [{ layout: 'forms-last', forms: true }, 'charmander', '1·1·4'],
    [{ layout: 'forms-last', forms: true }, 'venusaur-f', '36·1·1'],
  ])('%j keeps %s at %s, whatever the filter', (goal, id, place) => {
    const save = withGoal(goal);
    expect(placeOf(save, id)).toBe(place);
    expect(placeOf(save, id, { shiny: true, filter: { text: id }, sort: 'name' })).toBe(place);
  });

  test.each(LAYOUTS)('%s gives no slot to two entries', (layout) => {
    const rows = listView(withGoal({ forms: true, noGender: true, layout }), dex);
    expect(new Set(rows.map(slotOf)).size).toBe(rows.length);
  });

  test('moves the forms that an entry stands for with it', () => {
    const save = withGoal({ layout: 'generation' });
    expect(placeOf(save, 'unown-b', { filter: { text: 'unown b' } })).toBe(placeOf(save, 'unown'));
  });

  test('has its gaps drawn on paper', () => {
    const save = withGoal({ layout: 'generation', species: ['mew, celebi'] });
    const paper = makePaper(Object.values(save.agendas)[0], listView(save, dex), false, 'en');
    expect(paper.match(/<td class="gap">/g)).toHaveLength(29);
    expect(paper).toContain('Celebi</span><small>2·1·1</small>');
  });
});
