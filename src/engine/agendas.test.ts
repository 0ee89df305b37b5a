import { expect, test } from 'vitest';
import { MAX_NAME_LENGTH } from '../core/text.js';
import { createSave } from '../save/create.js';
import { addAgenda } from './agenda-commands.js';
import { unusedAgendaName } from './agendas.js';

const withAgendas = (...names: string[]) =>
  names.reduce(
    (save, name, at) => addAgenda(save, { ...save.agendas.main, name }, at).save,
    createSave(1),
  );

test('a name that is taken gets the first free number, within the limit', () => {
  const long = 'a'.repeat(MAX_NAME_LENGTH);
  const save = withAgendas('Pokédex 2', long);
  expect(unusedAgendaName(save, 'Ana')).toBe('Ana');
  expect(unusedAgendaName(save, 'pokedex')).toBe('pokedex 3');
  expect(unusedAgendaName(save, long)).toMatch(/ 2$/);
  expect(unusedAgendaName(save, long).length).toBeLessThanOrEqual(MAX_NAME_LENGTH);
});
