import { collectorDexes, collectorForms, oakSpecies } from './sources.js';

/** The regional dexes that the sources give in full, as national numbers in the games' order. */
export function regionalDexes(): Record<string, number[]> {
  return {
    kanto: fromCollectors('kanto'),
    'letsgo-kanto': fromCollectors('kanto-lgpe'),
    'original-johto': fromOak('johto'),
    'original-sinnoh': fromOak('sinnoh').slice(0, 151),
    'extended-sinnoh': fromOak('sinnoh'),
    'original-unova': fromOak('unova'),
    'original-alola': fromOak('alola'),
    // Perrserker comes before Persian, and Runerigus before Cofagrigus.
    galar: replace(fromCollectors('galar'), { 53: 863, 863: 53, 563: 867, 867: 563 }),
    // Boldore and Gigalith follow Roggenrola, not Baltoy and Claydol.
    'isle-of-armor': replace(fromCollectors('galar-isle-armor'), { 343: 525, 344: 526 }),
    // Umbreon comes before Espeon, and Glaceon before Leafeon.
    'crown-tundra': replace(fromCollectors('galar-crown-tundra'), {
      196: 197,
      197: 196,
      470: 471,
      471: 470,
    }),
    hisui: fromCollectors('hisui'),
    paldea: fromCollectors('paldea'),
    kitakami: fromCollectors('paldea-kitakami'),
  };
}

function fromCollectors(id: string): number[] {
  const numbers = new Map(collectorForms.map((form) => [form.id, form.dexNum]));
  const entries = collectorDexes.find((dex) => dex.id === id)?.entries ?? [];
  return [...new Set(entries.flatMap((entry) => numbers.get(entry.id) ?? []))];
}

function fromOak(region: string): number[] {
  return oakSpecies
    .flatMap((species) => {
      const place = species[`${region}_id`];
      return typeof place === 'number' ? [{ place, number: species.national_id }] : [];
    })
    .sort((a, b) => a.place - b.place)
    .map(({ number }) => number);
}

function replace(numbers: number[], corrections: Record<number, number>): number[] {
  return numbers.map((number) => corrections[number] ?? number);
}
