import type { Catalogue } from './lang.js';

const FACES = {
  happy: '(^o^)',
  content: '(^_^)',
  hungry: '(o~o)',
  sad: '(;_;)',
  miserable: '(T_T)',
  asleep: '(-_-)z',
};

interface State {
  name: string;
  hunger: number;
  happiness: number;
  mood: keyof typeof FACES;
}

const withWord = (word: string) => ({
  line: ({ name, hunger, happiness, mood }: State) =>
    `${name} ${FACES[mood]} ${word} ${hunger} ♥ ${happiness}`,
});

/** The line for a shell prompt. It stands apart so that the prompt loads no other words. */
export const promptMessages: Catalogue<ReturnType<typeof withWord>> = {
  pt: withWord('fome'),
  en: withWord('hunger'),
};
