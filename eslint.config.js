import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import ts from 'typescript-eslint';

const RULES = ['messages', 'core', 'dex', 'save', 'engine'];
const FACE_BASE = [...RULES, 'exchange', 'view', 'node'];

/** Each folder of `src/`, with the folders that it may import. See docs/architecture.md. */
const LAYERS = {
  messages: [],
  core: ['messages'],
  dex: ['messages', 'core'],
  save: ['messages', 'core', 'dex'],
  engine: ['messages', 'core', 'dex', 'save'],
  exchange: RULES,
  battle: RULES,
  view: RULES,
  data: ['dex'],
  node: [...RULES, 'battle', 'view'],
  terminal: [...RULES, 'view', 'node'],
  server: FACE_BASE,
  tui: [...FACE_BASE, 'terminal'],
  cli: [...FACE_BASE, 'terminal', 'tui', 'server'],
  // The web app is a client of the public library: it gets entry points only, and its own words.
  web: ['messages', 'data/lazy.js', 'view/index.js', 'exchange/index.js', 'battle/index.js'],
};
const PORTABLE = [...RULES, 'view', 'exchange', 'battle', 'data'];
const TESTS = ['**/*.test.{ts,tsx}', 'test/**'];

const layerRules = Object.entries(LAYERS).map(([layer, allowed]) => {
  const open = [layer, ...allowed].map((name) => (name.endsWith('.js') ? name : `${name}/`));
  const outside = `^(\\.\\./)+(?!${open.join('|')})(${Object.keys(LAYERS).join('|')})/`;
  const portable = PORTABLE.includes(layer);
  const message = `${layer}/ may import only: ${allowed.join(', ') || 'itself'}.`;
  return {
    files: [`src/${layer}/**`],
    ignores: [...TESTS, '**/*.{css,html,json,svg}'],
    rules: {
      'no-restricted-imports': [
        'error',
        { patterns: [{ regex: outside, message }, ...(portable ? [{ regex: '^node:' }] : [])] },
      ],
      'no-restricted-syntax': [
        'error',
        {
          selector: `ImportExpression[source.value=/${outside.replaceAll('/', '\\x2f')}/]`,
          message,
        },
      ],
      ...(portable && {
        'no-restricted-properties': [
          'error',
          { object: 'Math', property: 'random', message: 'Randomness comes from the save.' },
          { object: 'Date', property: 'now', message: 'The time is an argument.' },
        ],
      }),
    },
  };
});

export default defineConfig(
  { ignores: ['dist', 'coverage'] },
  js.configs.recommended,
  ts.configs.recommended,
  {
    files: ['examples/**', 'test/fixtures/**'],
    languageOptions: { globals: { console: 'readonly' } },
  },
  {
    files: ['src/**/*.{ts,tsx}', 'tools/**/*.ts'],
    ignores: TESTS,
    extends: [ts.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
    },
  },
  // A catalogue's type is its Portuguese half, and every entry gives a string.
  {
    files: ['src/messages/**'],
    rules: { '@typescript-eslint/explicit-function-return-type': 'off' },
  },
  layerRules,
);
