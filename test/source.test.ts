import { readdirSync } from 'node:fs';
import { rolldown } from 'rolldown';
import { expect, test } from 'vitest';

test('no module of the source imports itself, directly or through others', async () => {
  const cycles = [];
  const bundle = await rolldown({
    input: readdirSync('src', { recursive: true })
      .filter((name) => /(?<!\.test|\.d)\.tsx?$/.test(name))
      .map((name) => `./src/${name}`),
    external: (id) => /^[a-z@]|\.(css|json)$/.test(id) && !/^[a-z]:\\/i.test(id),
    checks: { circularDependency: true },
    onLog: (_level, { code, message }) => code === 'CIRCULAR_DEPENDENCY' && cycles.push(message),
  });
  await bundle.generate();
  expect(cycles).toEqual([]);
});
