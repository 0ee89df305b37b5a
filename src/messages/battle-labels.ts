import type { Catalogue } from './lang.js';

const pt = {
  hp: 'PS',
  rarity: { common: 'comum', uncommon: 'incomum', rare: 'raro', legendary: 'lendário' },
  status: {
    burn: 'queimadura',
    freeze: 'congelamento',
    paralysis: 'paralisia',
    poison: 'veneno',
    sleep: 'sono',
  },
  effect: { super: 'supereficaz', normal: 'eficaz', weak: 'pouco eficaz', none: 'sem efeito' },
  prompt: {
    move: (name: string) => `O que ${name} vai fazer?`,
    switch: (name: string) => `Quem entra no lugar de ${name}?`,
    revive: (name: string) => `Quem ${name} vai reanimar?`,
  },
};

/** The words for the values of an adventure's view. */
export const battleLabels: Catalogue<typeof pt> = {
  pt,
  en: {
    hp: 'HP',
    rarity: { common: 'common', uncommon: 'uncommon', rare: 'rare', legendary: 'legendary' },
    status: {
      burn: 'burned',
      freeze: 'frozen',
      paralysis: 'paralysed',
      poison: 'poisoned',
      sleep: 'asleep',
    },
    effect: {
      super: 'super effective',
      normal: 'effective',
      weak: 'not very effective',
      none: 'no effect',
    },
    prompt: {
      move: (name) => `What will ${name} do?`,
      switch: (name) => `Who takes over from ${name}?`,
      revive: (name) => `Whom will ${name} revive?`,
    },
  },
};
