import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

/** The state of the random generator for a seed. */
export function seedState(seed: number): number[] {
  const generator = xoroshiro128plus(seed);
  // Neighbouring seeds begin with nearly the same numbers; a jump sets them apart.
  generator.jump();
  return [...generator.getState()];
}
