/** What the engine needs of a battle simulator. */
export type Battles = object;
