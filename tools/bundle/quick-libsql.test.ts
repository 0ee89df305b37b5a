import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { trainer } from '../../test/support/cli.js';

test.each([undefined, '7'])("libsql's limit on threads is left at %s for other programs", (own) => {
  const { cwd, run } = trainer();
  const probe = join(cwd, 'probe.cjs');
  writeFileSync(probe, "process.on('exit', () => console.error(process.env.TOKIO_WORKER_THREADS))");
  const env = { NODE_OPTIONS: `--require ${JSON.stringify(probe)}`, TOKIO_WORKER_THREADS: own };
  expect(run('catch 25', { env })).toMatchObject({ status: 0, err: `${own}\n` });
});
