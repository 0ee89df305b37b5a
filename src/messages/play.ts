import { count, type Catalogue } from './lang.js';

const pt = {
  refusals: {},
  events: {
    'best-score': ({ attempts }: { attempts: number }) =>
      `Novo recorde neste intervalo: ${count(attempts, 'tentativa')}!`,
  },
};

/** What the adventure and the guessing games say. */
export const playMessages: Catalogue<typeof pt> = {
  pt,
  en: {
    refusals: {},
    events: {
      'best-score': ({ attempts }) => `New best for this range: ${count(attempts, 'attempt')}!`,
    },
  },
};
