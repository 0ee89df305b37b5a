// Gives a command no room, and then a little more each time until it has enough.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, rmSync, statfsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { assertFault, caught, range, start, type Ending } from './cli.js';
import type { Scenario } from './scenario.js';

/** Runs a command with room for only so many bytes. */
type Squeeze = (home: string, args: string[], room: number) => Promise<Ending>;

/** More than any of these commands needs, in bytes. */
const PLENTY = 1024 * 1024;

/** Each command either works or says that the disk is full and leaves the save as it was. */
export const fullDisk: Scenario = async ({ folder, quick }) => {
  if (process.platform === 'win32') return 'skipped, since Windows has no simple way to limit room';
  const [disk, sheet] = [join(folder, 'disk'), join(folder, 'sheet.csv')];
  mkdirSync(disk);
  writeFileSync(sheet, `number\n${range(601, 900).join('\n')}\n`);
  const mounted = spawnSync('mount', ['-t', 'tmpfs', '-o', 'size=2m', 'tmpfs', disk]).status === 0;
  const squeeze = mounted ? fillDisk(disk) : limitFileSize;

  const home = join(disk, 'home');
  const steps = [
    { args: ['catch', '1-300'], last: 300 },
    { args: ['catch', '301-600'], last: 600 },
    { args: ['import', sheet], last: 900 },
    { args: ['backup', 'restore'], last: 600 },
  ];
  let refusals = 0;
  try {
    for (const { args, last } of steps) {
      refusals += await untilItFits(home, args, squeeze, quick ? 24_576 : 4096);
      assert.deepEqual(await caught(home), range(1, last));
    }
  } finally {
    if (mounted) spawnSync('umount', [disk]);
  }
  const how = mounted ? 'a full tmpfs' : 'a file size limit, as no tmpfs could be mounted';
  return `${refusals} clean refusals before ${steps.length} commands fitted (${how})`;
};

async function untilItFits(
  home: string,
  args: string[],
  squeeze: Squeeze,
  step: number,
): Promise<number> {
  const path = join(home, 'save.db');
  // The read comes first: a writer with no room even to roll back leaves that to the next command.
  const state = async (): Promise<unknown> => [
    await caught(home),
    existsSync(path) && readFileSync(path),
  ];
  const before = await state();
  for (let refusals = 0; refusals * step < PLENTY; refusals += 1) {
    const ending = await squeeze(home, args, refusals * step);
    if (ending.status === 0) {
      assert.ok(refusals > 0, `\`${args.join(' ')}\` claims to have worked with no room at all.`);
      return refusals;
    }
    assertFault(ending, home, /disk is full/);
    assert.deepEqual(await state(), before);
  }
  throw new Error(`\`${args.join(' ')}\` never found enough room.`);
}

function fillDisk(disk: string): Squeeze {
  return async (home, args, room) => {
    const filler = join(disk, 'filler');
    const { bavail, bsize } = statfsSync(disk);
    writeFileSync(filler, Buffer.alloc(bavail * bsize - room));
    const ending = await start(home, args).ending;
    rmSync(filler);
    return ending;
  };
}

const limitFileSize: Squeeze = (home, args, room) =>
  start(home, args, { through: ['sh', '-c', `ulimit -f ${room / 512}; exec "$@"`, 'sh'] }).ending;
