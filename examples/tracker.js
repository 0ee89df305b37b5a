// The real dex and the engine, with a save kept in memory. Run it with: node examples/tracker.js
import { createSave, step, wordEvent, wordRefusal } from 'pokeagenda';
import { dex } from 'pokeagenda/data';
import { progressView } from 'pokeagenda/view';

let save = createSave(1);
const commands = [
  { type: 'catch', species: ['1-9', 'Raichu de Alola'] },
  { type: 'catch', species: ['charzard'] },
  { type: 'adopt', species: 'eevee', level: 25 },
  { type: 'evolve', pokemon: 'eevee', into: 'umbreon' },
];

for (const command of commands) {
  // A step never alters the save that it is given: it answers with the next one, or a refusal.
  const result = step(save, command, { dex, now: Date.now() });
  if (result.ok) save = result.save;
  console.log(
    result.ok
      ? result.events.map((event) => wordEvent(event)).join(' ')
      : wordRefusal(result.error),
  );
}

const { caught, total } = progressView(save, dex);
console.log(`${caught}/${total}`);
