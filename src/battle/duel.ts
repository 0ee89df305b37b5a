import { Battle, Dex, type ID, type Pokemon, type PokemonSet } from '@pkmn/sim';
import type { BattleReport, BattleSetup, Fighter } from '../engine/battles.js';
import type { Choice } from '../save/play.js';
import { LogReader } from './log.js';
import { activeOf, movesOf, positionOf } from './position.js';

/** The wild Pokémon leaves after this many turns, so that no battle goes on for ever. */
export const MAX_TURNS = 50;

/** Individual values. The trainer's Pokémon have the best, which gives them a small edge. */
const TALENT = { ours: 31, wild: 0 };

/** One live battle between a team and a wild Pokémon. It throws on a choice that is not open. */
export class Duel {
  /** What the opening, or the last choice, led to. */
  report: BattleReport;
  readonly #battle: Battle;
  /** In the order that they entered; the simulator reorders its own list on every switch. */
  readonly #team: Pokemon[];
  readonly #reader: LogReader;

  constructor({ seed, team, wild }: BattleSetup) {
    this.#battle = new Battle({
      formatid: 'gen9customgame@@@!Team Preview' as ID,
      seed: `gen5,${seed.toString(16).padStart(16, '0')}`,
      strictChoices: true,
    });
    const ours = team.map((fighter, index) => setOf(fighter, String(index), TALENT.ours));
    this.#battle.setPlayer('p1', { name: 'ours', team: ours });
    this.#team = [...this.#battle.p1.pokemon];
    this.#battle.setPlayer('p2', { name: 'wild', team: [setOf(wild, 'wild', TALENT.wild)] });
    this.#reader = new LogReader(this.#team, activeOf(this.#battle.p2));
    this.report = this.#read();
  }

  /** Plays the trainer's choice, and on until there is another to make. */
  choose(choice: Choice): void {
    if (this.report.outcome) throw new RangeError('The battle is over.');
    const { p1 } = this.#battle;
    if ('move' in choice) this.#play(`move ${choice.move + 1}`);
    else this.#play(`switch ${(this.#team[choice.member]?.position ?? this.#team.length) + 1}`);

    // Recharging, the second turn of Fly or the rest of an Outrage leave nothing to decide.
    while (!this.#outcome() && p1.requestState === 'move' && activeOf(p1).getLockedMove()) {
      this.#play('move 1');
    }
    this.report = this.#read();
  }

  #play(decision: string): void {
    const battle = this.#battle;
    if (battle.p2.requestState === 'move') {
      const usable = movesOf(battle.p2).flatMap(({ usable }, index) => (usable ? index + 1 : []));
      battle.choose('p2', `move ${battle.sample(usable)}`);
    }
    battle.choose('p1', decision);
    // The simulator takes a long log that nobody has collected for an endless loop.
    battle.sendUpdates();
  }

  #outcome(): BattleReport['outcome'] {
    const { ended, turn, p2 } = this.#battle;
    // When the last two fall together, the trainer gets the win.
    if (ended) return activeOf(p2).hp === 0 ? 'won' : 'lost';
    return turn > MAX_TURNS ? 'dragged' : null;
  }

  #read(): BattleReport {
    return {
      ...this.#reader.read(this.#battle.log),
      position: positionOf(this.#battle, this.#team),
      outcome: this.#outcome(),
    };
  }
}

function setOf({ species, level, ability, moves }: Fighter, name: string, iv: number): PokemonSet {
  const all = (value: number): PokemonSet['ivs'] => {
    return { hp: value, atk: value, def: value, spa: value, spd: value, spe: value };
  };
  const known = moves.filter((move) => Dex.moves.get(move).exists);
  return {
    name,
    species,
    level,
    // Illusion would fool only its own trainer: the log would name the wrong Pokémon.
    ability: ability === null || Dex.toID(ability) === 'illusion' ? 'No Ability' : ability,
    moves: known.length > 0 ? known : ['Struggle'],
    item: '',
    nature: 'Serious',
    gender: '',
    ivs: all(iv),
    evs: all(0),
  };
}
