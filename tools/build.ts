// Builds everything into dist/. Name steps to run only those: `npm run build -- data node`.
import { rmSync } from 'node:fs';

const STEPS: Record<string, () => Promise<{ build: () => unknown }>> = {
  data: () => import('./data/index.js'),
  sprites: () => import('./sprites/index.js'),
  node: () => import('./bundle/node.js'),
  types: () => import('./bundle/types.js'),
  web: () => import('./bundle/web.js'),
};

const wanted = process.argv.slice(2);
const unknown = wanted.filter((name) => !(name in STEPS));
if (unknown.length > 0) {
  throw new Error(`No such step: ${unknown.join(', ')}. Try: ${Object.keys(STEPS).join(', ')}.`);
}
if (wanted.length === 0) rmSync('dist', { recursive: true, force: true });

for (const [name, load] of Object.entries(STEPS)) {
  if (wanted.length === 0 || wanted.includes(name)) await (await load()).build();
}
