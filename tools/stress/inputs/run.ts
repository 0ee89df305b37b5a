// Feeds one parser its inputs, and tells the parent process how many were accepted.
import { ftruncateSync, openSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { diceFrom } from '../../../src/engine/random.js';
import { seedState } from '../../../src/save/generator.js';
import type { MakeTrial } from './trial.js';

const [name = '', folder = '', count, seed] = process.argv.slice(2);
const { makeTrial } = (await import(`./${name}.js`)) as { makeTrial: MakeTrial };
const { generate, accepts } = await makeTrial(diceFrom(seedState(Number(seed))), folder);
const file = openSync(join(folder, 'input'), 'w');

let accepted = 0;
for (let done = 0; done < Number(count); done++) {
  const input = generate();
  const bytes = Buffer.from(input);
  ftruncateSync(file, writeSync(file, bytes, 0, bytes.length, 0));
  if (await accepts(input)) accepted += 1;
}
process.send?.(accepted, () => process.disconnect());
