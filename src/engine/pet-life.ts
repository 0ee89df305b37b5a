import { Pet } from '../core/pet.js';
import type { Care, Save, SavedPet } from '../save/types.js';

const MINUTE = 60_000;
// From full to hungry takes about a day, so one visit a day keeps a pet well.
const HUNGER_INTERVAL = 20 * MINUTE;
const HAPPINESS_INTERVAL = 30 * MINUTE;

/** How a pet can feel. It is `asleep` while paused. */
export const MOODS = ['happy', 'content', 'hungry', 'sad', 'miserable', 'asleep'] as const;

/** One of {@link MOODS}. */
export type Mood = (typeof MOODS)[number];

/**
 * The pet's state at `now`, after `act` is done to it. Ticks are counted on the time lived since
 * birth, so the result is the same however that time is split. A clock set back adds no time.
 */
export function careAt({ name, care }: SavedPet, now: number, act?: (pet: Pet) => void): Care {
  const lived = care.lived + (care.paused ? 0 : Math.max(0, now - care.at));
  const ticks = (interval: number): number =>
    Math.floor(lived / interval) - Math.floor(care.lived / interval);

  const pet = new Pet(name);
  pet.hunger = care.hunger + ticks(HUNGER_INTERVAL);
  pet.happiness = care.happiness - ticks(HAPPINESS_INTERVAL);
  act?.(pet);
  return { hunger: pet.hunger, happiness: pet.happiness, lived, at: now, paused: care.paused };
}

/** The mood that follows from the two numbers. */
export function moodOf({ hunger, happiness, paused }: Care): Mood {
  if (paused) return 'asleep';
  if (hunger >= 70) return happiness <= 30 ? 'miserable' : 'hungry';
  if (happiness <= 30) return 'sad';
  return hunger <= 30 && happiness >= 70 ? 'happy' : 'content';
}

/** Every pet with its id, oldest first. */
export function petsOf({ pets }: Pick<Save, 'pets'>): (SavedPet & { id: string })[] {
  return Object.entries(pets.members)
    .map(([id, pet]) => ({ id, ...pet }))
    .sort((a, b) => a.bornAt - b.bornAt);
}

/** The pet that the trainer is with, if they have any. */
export function activePet(save: Pick<Save, 'pets'>): (SavedPet & { id: string }) | undefined {
  const all = petsOf(save);
  return all.find(({ id }) => id === save.pets.active) ?? all[0];
}
