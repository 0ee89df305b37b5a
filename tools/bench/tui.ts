// Measures the built full-screen app from outside, through a real pseudo-terminal.
// It needs Linux, where /proc gives CPU time and memory.
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Command } from '../../src/engine/step.js';
import { openStore } from '../../src/entries/node.js';
import { wordNumber } from '../../src/view/words.js';
import { percentile, type Measure } from './measure.js';
import { Shell } from './shell.js';

const STARTS = 21;
const SPECIES = 1025;
const KEYS = 10_000;
const IDLE_SECONDS = 15;
const END_OF_FRAME = '\x1b[?2026l';
const [UP, DOWN] = ['\x1b[A', '\x1b[B'];
const APP = '"$NODE" dist/cli/pokeagenda.cjs --lang en';

/** A save that has been lived in. */
const SAVE: Command[] = [
  { type: 'pet-new', name: 'Buguinho' },
  { type: 'catch', species: ['1-600'] },
  ...['1', '4', '7', '25', '133', '149'].map((species): Command => ({ type: 'adopt', species })),
];

/** Keys, and what they bring up. They leave the cursor where it was, on the last species. */
const ERRANDS = [
  ['c', 'undo'],
  ['b', 'Box 35'],
  ['bp', 'By type'],
  ['q3', 'Evolves at'],
  ['4', 'explore'],
  ['5', 'Secret number'],
  ['6', 'Backups'],
  ['1f', 'Yum'],
  ['2', wordNumber(SPECIES)],
] as const;

/** Measures the first frame, the answer to a key, CPU at rest and memory, at 120×40 in true colour. */
export async function measureTui(): Promise<Measure[]> {
  const folder = mkdtempSync(join(tmpdir(), 'pokeagenda-'));
  const store = openStore({ folder, seed: 1 });
  for (const command of SAVE) await store.send(command);
  const shell = new Shell(folder);
  try {
    await shell.run('stty cols 120 rows 40 -echo');
    return [...(await measureStart(shell)), ...(await measureUse(shell))];
  } finally {
    await shell.close();
    rmSync(folder, { recursive: true });
  }
}

/** The two take turns, so that a busy machine slows them alike. */
async function measureStart(shell: Shell): Promise<Measure[]> {
  const [bare, first, whole]: [number[], number[], number[]] = [[], [], []];
  for (let round = 0; round < STARTS; round++) {
    bare.push(await shell.run('"$NODE" -e 0'));
    first.push(await shell.send(`${APP}; echo left$?\n`, 'Buguinho', END_OF_FRAME));
    // The agenda's count comes in the second frame.
    whole.push(await shell.until(`of ${SPECIES}`, END_OF_FRAME));
    await shell.send('q', 'left0');
  }
  const ratio = (times: number[]): number => percentile(times, 0.5) / percentile(bare, 0.5);
  return [
    { name: 'first frame to `node -e 0`', value: ratio(first), unit: '×', target: 4 },
    { name: "second frame, with the agenda's count", value: ratio(whole), unit: '×' },
  ];
}

async function measureUse(shell: Shell): Promise<Measure[]> {
  await shell.send(`echo pid$$; exec ${APP}\n`, 'Buguinho', END_OF_FRAME);
  const pid = Number(/pid(\d+)/.exec(shell.output)?.[1]);

  // The pet's screen is the one that moves most while nobody touches it.
  await sleep(2000);
  const before = cpuSeconds(pid);
  await sleep(IDLE_SECONDS * 1000);
  const idle = (100 * (cpuSeconds(pid) - before)) / IDLE_SECONDS;

  await shell.send('2', wordNumber(1), END_OF_FRAME);
  let [at, step] = [1, 1];
  const scroll = async (keys: number): Promise<number[]> => {
    const times: number[] = [];
    while (times.length < keys) {
      if (at + step < 1 || at + step > SPECIES) step = -step;
      at += step;
      times.push(await shell.send(step > 0 ? DOWN : UP, wordNumber(at), END_OF_FRAME));
    }
    return times;
  };
  const spent = cpuSeconds(pid);
  const times = await scroll(SPECIES - 1);
  // Unlike the wait for a frame, this is not swollen by whatever else the machine is doing.
  const work = (1000 * (cpuSeconds(pid) - spent)) / times.length;
  // Memory is to include what the other screens and a saved change load.
  for (const [keys, shown] of ERRANDS) await shell.send(keys, shown, END_OF_FRAME);
  const warm = megabytes(pid, 'VmRSS');
  await scroll(KEYS);
  const [last, peak] = [megabytes(pid, 'VmRSS'), megabytes(pid, 'VmHWM')];

  return [
    {
      name: 'key to frame over all species, p95',
      value: percentile(times, 0.95),
      unit: 'ms',
      target: 16,
    },
    { name: 'CPU time for each of those keys', value: work, unit: 'ms' },
    { name: 'share of a core when idle', value: idle, unit: '%', target: 2 },
    { name: 'peak memory before a battle', value: peak, unit: 'MB', target: 120 },
    { name: 'memory gained over 10,000 more keys', value: last - warm, unit: 'MB', target: 5 },
  ];
}

function cpuSeconds(pid: number): number {
  const [user, system] = readFileSync(`/proc/${pid}/stat`, 'utf8').split(' ').slice(13);
  return (Number(user) + Number(system)) / 100;
}

function megabytes(pid: number, field: string): number {
  const status = readFileSync(`/proc/${pid}/status`, 'utf8');
  return (Number(new RegExp(`${field}:\\s*(\\d+)`).exec(status)?.[1]) * 1024) / 1e6;
}
