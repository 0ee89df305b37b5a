import type { AbilityFields, MoveFields } from '../core/pokemon-fields.js';
import { nameKey } from '../core/text.js';
import { typeFields } from './chart.js';
import { entry, type DexData } from './data.js';
import type { FormTable } from './forms.js';
import { once, oncePer } from './once.js';
import { parseRuns } from './runs.js';
import type { Dex, LearnedMove } from './types.js';

/** The lookups that need more than the index. Each reads its part of the data when first used. */
export interface Details extends Pick<Dex, 'facts' | 'evolutions' | 'learnset' | 'taughtMoves'> {
  move: (text: string) => MoveFields | undefined;
  ability: (text: string) => AbilityFields | undefined;
  moveNames: () => string[];
  abilityNames: () => string[];
}

/** Reads the parts beside the index. */
export function createDetails(table: FormTable, data: DexData): Details {
  const facts = once(() => data.part('facts'));
  const learnsets = once(() => data.part('learnsets'));
  const moves = once(() => data.part('moves'));
  const abilities = once(() => data.part('abilities'));
  const findMove = finder(moves);
  const findAbility = finder(abilities);

  const learnsetAt = oncePer((position: number) => {
    const flat = entry(learnsets().learnsets, position);
    const learned: LearnedMove[] = [];
    for (let at = 0; at < flat.length; at += 2) {
      learned.push({ level: entry(flat, at), move: entry(learnsets().moves, entry(flat, at + 1)) });
    }
    return learned;
  });

  return {
    facts(form) {
      const { height, weight, catchRate, breeding, breedings, games, gameLists, gameTitles } =
        facts();
      const at = table.position(form);
      return {
        height: entry(height, at),
        weight: entry(weight, at),
        catchRate: entry(catchRate, at),
        breeding: entry(breedings, entry(breeding, at)),
        games: entry(gameLists, entry(games, at)).map((game) => entry(gameTitles, game)),
      };
    },
    evolutions(form) {
      const { from, into, level, way, ways } = data.part('evolutions');
      return placesOf(from, table.position(form)).map((branch) => ({
        into: table.at(entry(into, branch)),
        level: entry(level, branch),
        ...entry(ways, entry(way, branch)),
      }));
    },
    learnset: (form) => learnsetAt(entry(learnsets().ofForm, table.position(form))),
    taughtMoves(form) {
      const taught = data.part('taught');
      const [machine, egg] = entry(taught.lists, entry(taught.ofForm, table.position(form)));
      const named = (runs: string): string[] =>
        parseRuns(runs).map((at) => entry(taught.moves, at));
      return { machine: named(machine), egg: named(egg) };
    },
    move(text) {
      const row = findMove(text);
      if (!row) return undefined;
      const [name, typeAt, summary, power, target, accuracy, priority] = row;
      const type = typeFields(data.index.chart, typeAt);
      return { name, type, summary, power, target, accuracy, priority };
    },
    ability(text) {
      const row = findAbility(text);
      return row && { name: row[0], summary: row[1], effect: row[2] };
    },
    moveNames: () => moves().map((row) => row[0]),
    abilityNames: () => abilities().map((row) => row[0]),
  };
}

/** Every place where a column holds a value. */
function placesOf(column: readonly number[], value: number): number[] {
  const places: number[] = [];
  for (let at = column.indexOf(value); at !== -1; at = column.indexOf(value, at + 1)) {
    places.push(at);
  }
  return places;
}

/** Finds rows by name. Most callers know the proper spelling, which spares keying every name. */
function finder<Row extends [string, ...unknown[]]>(
  rows: () => Row[],
): (text: string) => Row | undefined {
  const byName = once(() => new Map(rows().map((row) => [row[0], row])));
  const byKey = once(() => new Map(rows().map((row) => [nameKey(row[0]), row])));
  return (text) => byName().get(text) ?? byKey().get(nameKey(text));
}
