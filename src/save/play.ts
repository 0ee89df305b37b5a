/** The state of the adventure. */
export interface Adventure {
  /** The generation whose region the trainer explores. */
  region: number;
}

/** What the guessing games remember. */
export interface Games {
  /** The fewest attempts that won each range, under keys such as `1..100`. */
  best: Record<string, number>;
}

/** A new trainer's adventure and games. */
export function createPlay(): { adventure: Adventure; games: Games } {
  return { adventure: { region: 1 }, games: { best: {} } };
}
