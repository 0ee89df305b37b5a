/** The source of each file that package.json exports from dist/lib/. */
export const LIBRARY_ENTRIES: Record<string, string> = {
  index: 'src/index.ts',
  data: 'src/data/index.ts',
  lazy: 'src/data/lazy.ts',
  view: 'src/view/index.ts',
  battle: 'src/battle/index.ts',
  exchange: 'src/exchange/index.ts',
  node: 'src/node/index.ts',
};
