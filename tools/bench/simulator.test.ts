import { expect, test } from 'vitest';
import { scratch } from '../../test/support/cli.js';
import { needlessLoads } from './simulator.js';

test('only a battle loads the simulator', () => {
  expect(needlessLoads(scratch())).toEqual([]);
});
