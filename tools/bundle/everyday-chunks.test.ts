import { readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, test } from 'vitest';
import { trainer } from '../../test/support/cli.js';

/** Each chunk that a run of the built command compiles, and whether V8 took its bytecode. */
function chunksOf(command: string): { name: string; accepted: boolean; bytes: number }[] {
  const { cwd, run } = trainer();
  const [probe, log] = [join(cwd, 'probe.cjs'), join(cwd, 'chunks.json')];
  writeFileSync(
    probe,
    `const vm = require('node:vm'), chunks = [];
    vm.Script = class extends vm.Script {
      constructor(source, options) {
        super(source, options);
        chunks.push([options.filename, this.cachedDataRejected === false, options.cachedData?.length]);
      }
    };
    process.on('exit', () =>
      require('node:fs').writeFileSync(${JSON.stringify(log)}, JSON.stringify(chunks)));`,
  );
  run('pet new Buguinho');
  run('catch 1');
  run(command, { env: { NODE_OPTIONS: `--require ${JSON.stringify(probe)}` } });
  return JSON.parse(readFileSync(log, 'utf8')).map(([path, accepted, bytes]) => ({
    name: basename(path).split('-')[0],
    accepted,
    bytes,
  }));
}

test.each([
  ['pet prompt', ['main']],
  ['show 25', ['main', 'common', 'show']],
  ['list --missing', ['main', 'common', 'list']],
  ['catch 25', ['main', 'common', 'change']],
  ['undo', ['main', 'common', 'change', 'subjects']],
])('%s loads only its own chunks, from their bytecode', (command, own) => {
  const chunks = chunksOf(command);
  expect(new Set(chunks.map(({ name }) => name))).toEqual(new Set(['rolldown', ...own]));
  expect(chunks.filter(({ accepted }) => !accepted)).toEqual([]);
});

test('a list reads less bytecode than other commands, in either language', () => {
  const [list, listar, show] = ['list', 'listar', 'show 25'].map(
    (command) => chunksOf(command).find(({ name }) => name === 'common').bytes,
  );
  expect(listar).toBe(list);
  expect(list).toBeLessThan(show);
});
