// The virtual pet. Run it with: node examples/pet.js
import { Pet } from 'pokeagenda';

const buguinho = new Pet('Buguinho');
console.log(buguinho.status());
for (let meal = 0; meal < 5; meal++) console.log(buguinho.feed());
for (let game = 0; game < 4; game++) console.log(buguinho.play());
console.log(buguinho.status());

// Each pet has its own state and keeps it valid. Every member also has a Portuguese name.
const pipoca = new Pet('Pipoca');
pipoca.Fome = 250;
console.log(pipoca.ExibirStatus());

// Any method speaks English when asked.
console.log(new Pet('Biscuit').feed('en'));
