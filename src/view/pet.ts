import type { Dex } from '../dex/types.js';
import { dexOf } from '../engine/context.js';
import { memberOf, type Member } from '../engine/members.js';
import { activePet, careAt, moodOf, petsOf, type Mood } from '../engine/pet-life.js';
import type { Save } from '../save/types.js';

/** A pet as it is at one moment. */
export interface PetView {
  id: string;
  name: string;
  hunger: number;
  happiness: number;
  mood: Mood;
  /** Milliseconds lived, without pauses. */
  age: number;
  paused: boolean;
  active: boolean;
  /** The owned Pokémon that it is, whose sprite stands in for the pet's own art. */
  pokemon: Member | null;
}

/** Every pet at `now`, oldest first. */
export function petsView(save: Save, dex: Dex, now: number): PetView[] {
  const active = activePet(save)?.id;
  return petsOf(save).map((pet) => {
    const care = careAt(pet, now);
    const { hunger, happiness, lived: age, paused } = care;
    const pokemon = (pet.pokemon && memberOf(save, dexOf(save, dex), pet.pokemon)) || null;
    return {
      id: pet.id,
      name: pet.name,
      hunger,
      happiness,
      mood: moodOf(care),
      age,
      paused,
      active: pet.id === active,
      pokemon,
    };
  });
}

/** The active pet at `now`, if there is one. */
export function petView(save: Save, dex: Dex, now: number): PetView | undefined {
  return petsView(save, dex, now).find(({ active }) => active);
}
