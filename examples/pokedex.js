// The four Pokédex objects, built in both styles. Run it with: node examples/pokedex.js
import {
  Ability,
  createAbility,
  createMove,
  createPokemon,
  createType,
  Move,
  Pokemon,
  Type,
} from 'pokeagenda';

const chart = (multipliers) =>
  Object.entries(multipliers).map(([name, value]) => ({ name, value }));
const stats = (hp, attack, defense, special, speed) => ({
  hp,
  attack,
  defense,
  's-attack': special,
  's-defense': special,
  speed,
});
const attack = { target: ['selected'], accuracy: 100, priority: 0 };

// Style 1: a function makes each object with Object.create, over methods that all of them share.
const grass = createType({
  name: 'Grass',
  damage_dealt: chart({ water: 2, fire: 0.5 }),
  damage_taken: chart({ fire: 2, water: 0.5 }),
});
const poison = createType({
  name: 'Poison',
  damage_dealt: chart({ grass: 2 }),
  damage_taken: chart({ ground: 2 }),
});
const overgrow = createAbility({
  name: 'Overgrow',
  summary: 'Fights on.',
  effect: 'Grass moves hit harder when it is weak.',
});
const chlorophyll = createAbility({
  name: 'Chlorophyll',
  summary: 'Loves sun.',
  effect: 'It is faster in sunshine.',
});
const vineWhip = createMove({
  ...attack,
  name: 'Vine Whip',
  type: grass,
  summary: 'Lashes out.',
  power: 45,
});
const synthesis = createMove({
  name: 'Synthesis',
  type: grass,
  summary: 'Heals.',
  target: ['self'],
  priority: 0,
});
const seed = {
  name: 'Bulbasaur',
  number: 1,
  types: [grass, poison],
  abilities: [overgrow],
  hidden_ability: chlorophyll,
  stats: stats(45, 49, 49, 65, 45),
  moves: [synthesis, vineWhip],
  evolution_stage: 'basic',
  level: 1,
  evolution_level: 16,
  exp: 0,
};
const robertinho = createPokemon({ ...seed, nickname: 'Robertinho' });
const twin = createPokemon(seed);

// Style 2: `new`, with the methods on the constructor's prototype. It need not be a real Pokémon.
const water = new Type({
  name: 'Water',
  damage_dealt: chart({ fire: 2, grass: 0.5 }),
  damage_taken: chart({ grass: 2 }),
});
const mud = new Type({
  name: 'Mud',
  damage_dealt: chart({ poison: 2 }),
  damage_taken: chart({ water: 2 }),
});
const gills = new Ability({
  name: 'Guelras',
  summary: 'Respira na água.',
  effect: 'Nunca precisa subir à tona.',
});
const lungs = new Ability({
  name: 'Pulmões',
  summary: 'Respira ar.',
  effect: 'Pode sair da lagoa.',
});
const swim = new Move({
  ...attack,
  name: 'Rabanada',
  type: water,
  summary: 'Bate a cauda.',
  power: 20,
});
const croak = new Move({
  ...attack,
  name: 'Coaxar',
  type: mud,
  summary: 'Faz barulho.',
  power: 50,
});
const spawn = {
  name: 'Girino',
  number: 1,
  types: [water],
  abilities: [gills],
  stats: stats(20, 10, 10, 10, 30),
  moves: [swim],
  evolution_stage: 'baby',
  evolution_level: 3,
};
const tadpole = new Pokemon(spawn);
const sibling = new Pokemon({ ...spawn, nickname: 'Caçula' });

console.log(robertinho.useMove('vine whip'));
console.log(robertinho.useMove('Ember'));
console.log(robertinho.evolve({ name: 'Ivysaur', evolution_level: 32 }));
console.log(robertinho.train(1500));
console.log(robertinho.evolve({ name: 'Ivysaur', evolution_level: 32 }));

tadpole.train(200);
console.log(
  tadpole.evolve({
    name: 'Sapo',
    evolution_level: null,
    types: [water, mud],
    abilities: [lungs],
    moves: [croak],
  }),
);
console.log(tadpole.useMove('coaxar'));

// Objects share their methods, whichever way they were built, and never their state.
console.log(robertinho.train === tadpole.train, twin.level, sibling.level);
