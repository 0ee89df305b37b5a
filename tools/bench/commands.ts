// Times whole runs of the built command against a Node that does nothing.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { GAME_IDS } from '../../src/dex/games/names.js';
import { COMMAND } from '../command.js';
import { percentile, type Measure } from './measure.js';
import { HUGE, makeSave, UNFINISHED, USUAL } from './saves.js';
import { needlessLoads } from './simulator.js';

const ROUNDS = 41;

const SAVES = { usual: USUAL, unfinished: UNFINISHED, huge: HUGE };

/** The most that a command should take, as a ratio to `node -e 0`. Node 24 starts it sooner. */
export const TARGETS =
  parseInt(process.versions.node) >= 24
    ? { prompt: 1.2, lookup: 1.5, catch: 1.7 }
    : { prompt: 1.4, lookup: 2, catch: 2.4 };

interface Case {
  name: string;
  save: keyof typeof SAVES;
  /** `catch` gets another species each round, or it would have nothing to write. */
  args: (round: number) => string[];
  ratio: number;
  megabytes?: number;
}

const prompt = (): string[] => ['pet', 'prompt'];
const show = (): string[] => ['show', 'charizard'];
const missing = (): string[] => ['list', '--missing'];
const capture = (round: number): string[] => ['catch', String(round + 1), '--shiny'];
const plan = (): string[] => ['plan', '--forms', '--game', GAME_IDS.join()];

/** The commands that are timed, each with its target. */
export const CASES: Case[] = [
  { name: 'pet prompt', save: 'usual', args: prompt, ratio: TARGETS.prompt },
  { name: 'show', save: 'usual', args: show, ratio: TARGETS.lookup, megabytes: 80 },
  { name: 'list', save: 'usual', args: () => ['list'], ratio: TARGETS.lookup, megabytes: 80 },
  { name: 'list --missing', save: 'unfinished', args: missing, ratio: TARGETS.lookup },
  { name: 'catch', save: 'usual', args: capture, ratio: TARGETS.catch, megabytes: 80 },
  { name: 'plan, all forms and games', save: 'unfinished', args: plan, ratio: 4, megabytes: 100 },
  { name: 'pet prompt, huge save', save: 'huge', args: prompt, ratio: TARGETS.prompt },
  { name: 'catch, huge save', save: 'huge', args: capture, ratio: 4 },
];

/** Runs Node, and gives what it printed. A failure throws, so it cannot pass for speed. */
function node(args: string[], home = ''): string {
  // Extra certificates would double the baseline, and so flatter every ratio.
  const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined, POKEAGENDA_HOME: home };
  return execFileSync(process.execPath, args, { env, encoding: 'utf8' });
}

/** How many milliseconds a run of Node takes. */
export function timeNode(args: string[], home?: string): number {
  const start = performance.now();
  node(args, home);
  return performance.now() - start;
}

/** Measures the commands that people run most, on saves of three sizes. */
export async function measureCommands(): Promise<Measure[]> {
  const folder = mkdtempSync(join(tmpdir(), 'pokeagenda-bench-'));
  try {
    for (const [save, size] of Object.entries(SAVES)) await makeSave(join(folder, save), size);
    const name = 'commands without a battle that load the simulator';
    const loads = { name, value: needlessLoads(folder).length, unit: '', target: 0 };
    return [...times(folder), ...memory(folder), loads];
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** The cases take turns with the baseline, so that a busy machine slows them alike. */
function times(folder: string): Measure[] {
  const rounds = Array.from({ length: ROUNDS }, (_, round) => ({
    baseline: timeNode(['-e', '0']),
    cases: CASES.map(({ args, save }) => timeNode([COMMAND, ...args(round)], join(folder, save))),
  }));
  const median = (pick: (round: (typeof rounds)[number]) => number): number =>
    percentile(rounds.map(pick), 0.5);
  const baseline = median((round) => round.baseline);
  return [
    { name: 'node -e 0', value: baseline, unit: 'ms' },
    ...CASES.map(({ name, ratio }, at) => ({
      name,
      value: median(({ cases }) => cases[at] ?? NaN) / baseline,
      unit: '×',
      target: ratio,
    })),
  ];
}

function memory(folder: string): Measure[] {
  const probe = join(folder, 'probe.cjs');
  writeFileSync(probe, "process.on('exit', () => console.log(process.resourceUsage().maxRSS));");
  // Linux starts a child's peak at its parent's size, so a small Node stands between.
  const relay =
    "child_process.spawnSync(process.argv0, process.argv.slice(1), { stdio: 'inherit' })";
  return CASES.filter(({ megabytes }) => megabytes).map(({ name, save, args, megabytes }) => {
    const command = ['-r', probe, COMMAND, ...args(ROUNDS)];
    const kilobytes = node(['-e', relay, '--', ...command], join(folder, save))
      .split('\n')
      .at(-2);
    return {
      name: `${name}: peak memory`,
      value: Number(kilobytes) / 1024,
      unit: 'MB',
      target: megabytes,
    };
  });
}
