// Thirty commands at once, first where there is no save yet and then on the save that they made.
import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { caught, must, range } from './cli.js';
import type { Scenario } from './scenario.js';

const WRITERS = 30;

/** Every writer's catch must land. */
export const writers: Scenario = async ({ folder, quick }) => {
  const folders = quick ? 1 : 10;
  let landed = 0;
  for (const round of range(1, folders)) {
    const home = join(folder, String(round));
    for (const last of [WRITERS, 2 * WRITERS]) {
      const numbers = range(last - WRITERS + 1, last);
      await Promise.all(numbers.map((number) => must(home, 'catch', String(number))));
      assert.deepEqual(await caught(home), range(1, last));
      landed += numbers.length;
    }
    assert.deepEqual(readdirSync(home).sort(), ['backups', 'save.db']);
  }
  return `${landed} of ${landed} catches landed, ${WRITERS} at once`;
};
