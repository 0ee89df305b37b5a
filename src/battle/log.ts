import type { Pokemon } from '@pkmn/sim';
import type { BattleLine, BattleReport } from '../engine/battles.js';
import type { Condition } from '../save/play.js';
import { STATUS_CODES } from './position.js';
import { parseLine, type RawLine } from './raw-line.js';
import { translate } from './translate.js';

/** Where each kind of line that carries health has it, as in `12/20 par`. */
const HEALTH_AT: Partial<Record<string, number>> = {
  switch: 2,
  drag: 2,
  '-damage': 1,
  '-heal': 1,
  '-sethp': 1,
};

/** Follows the simulator's log, keeping each Pokémon's health as it was at every line. */
export class LogReader {
  readonly #team: Condition[];
  readonly #wild: Condition;
  #active = 0;
  #next = 0;

  constructor(team: Pokemon[], wild: Pokemon) {
    const rested = ({ maxhp }: Pokemon): Condition => ({ hp: maxhp, maxHp: maxhp, status: null });
    this.#team = team.map(rested);
    this.#wild = rested(wild);
  }

  /** The lines that were added to the log since the last reading. */
  read(log: readonly string[]): Pick<BattleReport, 'lines' | 'unworded'> {
    const lines: BattleLine[] = [];
    const unworded: string[] = [];
    while (this.#next < log.length) {
      // `split` announces one line twice: with exact HP, then as the public would see it.
      const split = log[this.#next]?.startsWith('|split|');
      const text = log[this.#next + (split ? 1 : 0)] ?? '';
      const raw = parseLine(text);
      this.#next += split ? 3 : 1;

      const phrases = translate(raw, this.#follow(raw));
      if (!phrases) unworded.push(text);
      for (const { kind, about = raw.args[0], what = '', amount = 0 } of phrases ?? []) {
        const ours = { ...(this.#team[this.#active] ?? this.#wild) };
        const state = { active: this.#active, ours, wild: { ...this.#wild } };
        lines.push({ kind, ...this.#identify(about), what, amount, ...state });
      }
    }
    return { lines, unworded };
  }

  /** Applies a line to the Pokémon that it is about, and gives the HP that it gained or lost. */
  #follow({ kind, args }: RawLine): number {
    const { side, member } = this.#identify(args[0]);
    const subject = side === 'wild' ? this.#wild : this.#team[member];
    if (side === null || !subject) return 0;
    const before = subject.hp;

    if (side === 'ours' && (kind === 'switch' || kind === 'drag')) this.#active = member;
    if (kind === '-status') subject.status = STATUS_CODES[args[1] ?? ''] ?? null;
    if (kind === '-curestatus') subject.status = null;
    const health = kind === 'faint' ? '0 fnt' : args[HEALTH_AT[kind] ?? -1];
    if (health) {
      const [points = '', status = ''] = health.split(' ');
      const [hp = 0, maxHp = subject.maxHp] = points.split('/').map(Number);
      Object.assign(subject, { hp, maxHp, status: STATUS_CODES[status] ?? null });
    }
    return subject.hp - before;
  }

  /** Ours are named by their index (`p1a: 2`). A whole side (`p1: ours`) stands for who is out. */
  #identify(ident = ''): Pick<BattleLine, 'side' | 'member'> {
    const index = /^p1a?: (\d)$/.exec(ident)?.[1];
    const side = ident.startsWith('p1') ? 'ours' : ident.startsWith('p2') ? 'wild' : null;
    return { side, member: index === undefined ? this.#active : Number(index) };
  }
}
