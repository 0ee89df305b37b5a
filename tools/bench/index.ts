// Prints every figure of docs/performance.md: `npm run bench -- [PART…]`.
import { availableParallelism } from 'node:os';
import type { Measure } from './measure.js';

const PARTS: Record<string, () => Promise<Measure[]>> = {
  commands: async () => (await import('./commands.js')).measureCommands(),
  terminal: async () => (await import('./terminal.js')).measureTerminal(),
  battle: async () => (await import('./battle.js')).measureBattle(),
  tui: async () => (await import('./tui.js')).measureTui(),
  import: async () => (await import('./import.js')).measureImport(),
  sync: async () => (await import('./sync.js')).measureSync(),
  web: async () => (await import('./web.js')).measureWeb(),
};

const wanted = process.argv.slice(2);
if (wanted.some((name) => !(name in PARTS))) {
  throw new Error(`The parts are: ${Object.keys(PARTS).join(', ')}.`);
}
const machine = `${process.platform} ${process.arch}, ${availableParallelism()} cores`;
console.log(`Node ${process.versions.node} on ${machine}`);

for (const [name, measure] of Object.entries(PARTS)) {
  if (wanted.length > 0 && !wanted.includes(name)) continue;
  console.log(`\n${name}`);
  try {
    for (const figure of await measure()) console.log(line(figure));
  } catch (error) {
    // One part may lack its tool, such as Chromium, and the others are still worth having.
    console.log(`  not measured: ${String(error)}`);
    process.exitCode = 1;
  }
}

function line({ name, value, unit, target }: Measure): string {
  const figure = `${Number(value.toPrecision(3))} ${unit}`;
  const verdict = target === undefined ? '' : `${value <= target ? 'within' : 'MISSES'} ${target}`;
  return `  ${name.padEnd(60)}${figure.padEnd(12)}${verdict}`.trimEnd();
}
