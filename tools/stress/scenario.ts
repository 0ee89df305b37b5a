import type { Dice } from '../../src/engine/random.js';

/** What a scenario is given. */
export interface Setting {
  /** Empty, and its own. */
  folder: string;
  /** Whether to do a small share of the work, as CI asks. */
  quick: boolean;
  dice: Dice;
}

/** Gives one line of figures, or throws at the first thing that goes wrong. */
export type Scenario = (setting: Setting) => Promise<string>;
