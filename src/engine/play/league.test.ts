import { describe, expect, test } from 'vitest';
import { Trainer } from '../../../test/support/adventure.js';
import { dex } from '../../../test/support/dex.js';
import { aftermathOf } from '../../app/aftermath.js';
import { lineupOf, toggled } from '../../app/lineup.js';
import { wordTriumph } from '../../app/triumph.js';
import { createBattles } from '../../battle/battles.js';
import { badgeSigns } from '../../view/adventure-words.js';
import { journeyView } from '../../view/journey.js';
import { leagueView } from '../../view/league.js';
import { memberView, wordEarned } from '../../view/team.js';
import { bagOf, countOf, findItem, spendItem, winPrize } from '../bag.js';
import { earnedLevel } from '../earned.js';
import { reward } from '../growth.js';
import { battleMovesOf } from '../member-moves.js';
import { requireMember } from '../members.js';
import { teamOf } from './leader-teams.js';
import { badgeId, leadersOf, poolOf } from './leaders.js';
import { REGIONS } from './regions.js';

const STARTER = { type: 'choose-starter', species: 'charmander' };
const CHALLENGE = { type: 'league-challenge' };
const adopt = (species, level) => ({ type: 'adopt', species, level });
const types = (events) => events.map(({ type }) => type);
const member = ({ save }, ref) => requireMember(save, dex, ref);

/** Challenges with the first move each turn, again and again, until the leader is beaten. */
function win(trainer) {
  for (let seed = 1; seed < 20; seed += 1) {
    const events = trainer.do({ ...CHALLENGE, seed });
    for (let { view } = trainer; view.phase === 'battle'; { view } = trainer) {
      const pokemon = view.bench.find(({ available }) => available)?.id;
      const move = view.moves.find(({ usable }) => usable)?.name;
      events.push(
        ...trainer.do(move ? { type: 'battle-move', move } : { type: 'battle-switch', pokemon }),
      );
    }
    if (types(events).includes('league-won')) return events;
  }
  throw new Error('The leader was never beaten.');
}

test.each(REGIONS)('$name has eight leaders of different types, then a champion', (region) => {
  const leaders = leadersOf(dex, region);
  expect(new Set(leaders.slice(0, 8).flatMap(({ type }) => type ?? [])).size).toBe(8);
  expect(leaders[8].type).toBeNull();
  for (const leader of leaders) {
    const team = teamOf(dex, leader);
    const forms = team.map(({ form }) => dex.get(form));
    expect(new Set(forms).size).toBe(leader.size);
    expect(team.at(-1).level).toBe(leader.level);
    expect(forms.filter((form) => !poolOf(dex, region).includes(form))).toEqual([]);
    expect(forms.filter((form) => leader.type && !form.types.includes(leader.type))).toEqual([]);
  }
});

describe('progress is earned', () => {
  test('an adopted Pokémon enters no league, and leaves wild levels alone', () => {
    const trainer = new Trainer();
    trainer.do(adopt('mewtwo', 100));
    expect(trainer.try(CHALLENGE).error.code).toBe('no-contenders');
    expect(types(trainer.do({ type: 'explore' }))).toContain('level-held');
    expect(trainer.view.ours.level).toBe(5);
    expect(trainer.view.wild.level).toBeLessThanOrEqual(5);
    expect(trainer.try(CHALLENGE).error.code).toBe('encounter-open');

    trainer.do({ type: 'run' });
    trainer.do(STARTER);
    expect(trainer.try({ ...CHALLENGE, team: ['mewtwo'] }).error.code).toBe('not-earned');
  });

  test('trained levels, and the evolution that they opened, do not count; earning goes on', () => {
    const trainer = new Trainer([STARTER]);
    trainer.do({ type: 'train', pokemon: 'charmander', points: 99999 });
    trainer.do({ type: 'evolve', pokemon: 'charmander' });
    const paid = reward(trainer.save, dex, member(trainer, 'charmeleon'), 100);
    expect(paid.events).toMatchObject([{ type: 'level-earned', level: 6 }]);
    trainer.save = paid.save;
    trainer.do(CHALLENGE);
    expect(trainer.view.ours).toMatchObject({ form: 'charmander', level: 6 });
  });

  test("a catch from version 1 counts at its present level, up to the leader's", () => {
    const trainer = new Trainer([STARTER]);
    const { id, owned } = member(trainer, 'charmander');
    trainer.save = { ...trainer.save, team: { [id]: { ...owned, level: 30, earned: undefined } } };
    trainer.do({ type: 'train', pokemon: id, points: 500 });
    expect(earnedLevel(trainer.save, trainer.save.team[id])).toBe(30);
    trainer.do(CHALLENGE);
    expect(trainer.view.ours.level).toBe(12);
  });

  const rename = (agenda, name) => ({ type: 'agenda-edit', agenda, name });
  test.each([
    ['is renamed', [rename('Aventura', 'Kanto')]],
    ['is deleted', [{ type: 'agenda-delete', agenda: 'Aventura' }]],
    ['gives its name to another', [rename('Aventura', 'Kanto'), rename('main', 'Aventura')]],
    ['is renamed, and that is undone', [rename('Aventura', 'Kanto'), { type: 'undo' }]],
  ])('what version 1 earned stays the same when its agenda %s', (_, commands) => {
    const trainer = new Trainer([STARTER, adopt('mew', 80)]);
    const old = Object.entries(trainer.save.team).map(([id, owned]) => [
      id,
      { ...owned, earned: undefined },
    ]);
    trainer.save = { ...trainer.save, team: Object.fromEntries(old) };
    for (const command of commands) trainer.do(command);
    const levels = ['charmander', 'mew'].map(
      (ref) => memberView(trainer.save, dex, ref).earnedLevel,
    );
    expect(levels).toEqual([5, 0]);
  });

  test("a Pokémon's page says when its level is not all earned", () => {
    const trainer = new Trainer([STARTER]);
    trainer.do(adopt('mew', 80));
    const said = (ref) => wordEarned(memberView(trainer.save, dex, ref), 'en');
    expect(said('charmander')).toBeNull();
    expect(said('mew')).toBe('Adopted: it cannot enter the league.');
    trainer.do({ type: 'train', pokemon: 'charmander', points: 100 });
    expect(said('charmander')).toBe('On the adventure, it fights at level 5.');
  });
});

describe('a challenge', () => {
  const veterans = () =>
    new Trainer(
      ['mewtwo', 'rayquaza', 'kyogre', 'dialga', 'zacian', 'xerneas'].map((one) => adopt(one, 80)),
    );

  test('takes no balls, resumes, and costs nothing to give up', () => {
    const trainer = new Trainer([STARTER, CHALLENGE]);
    expect(trainer.view.leader).toMatchObject({ rank: 1, left: 3 });
    expect(trainer.try({ type: 'throw' }).error.code).toBe('not-wild');
    expect(types(trainer.do({ type: 'explore' }))).toEqual(['league-resumed']);
    expect(trainer.do({ type: 'run' })).toMatchObject([{ type: 'league-lost', why: 'gave-up' }]);
  });

  test('pays a badge and a prize, and leads to the next leader', () => {
    const trainer = veterans();
    const events = win(trainer);
    const { triumph } = aftermathOf(trainer.save, dex, events);
    expect(triumph.news).toMatchObject([
      { type: 'badge-won', badges: 1, opens: 'rare' },
      { type: 'prize-won' },
    ]);
    expect(wordTriumph(triumph, 'en')).toBe('Psychic badge');
    expect(badgeSigns(triumph.badges)).toBe('★ ☆ ☆ ☆ ☆ ☆ ☆ ☆');
    expect(countOf(trainer.save, 'great')).toBe(3);
    expect(journeyView(trainer.save, dex)).toMatchObject({
      badges: 1,
      goal: { leader: { rank: 2 } },
    });
  });

  test('with the champion fills the hall of fame, and pays only once', () => {
    const trainer = veterans();
    const badges = leadersOf(dex, REGIONS[0])
      .slice(0, 8)
      .map((leader) => [badgeId(leader), 0]);
    trainer.save = { ...trainer.save, badges: Object.fromEntries(badges) };
    const events = win(trainer);
    expect(types(events)).toContain('champion-crowned');
    const [fame] = leagueView(trainer.save, dex).hallOfFame;
    expect(fame.team[0]).toMatchObject({ form: { id: 'mewtwo' }, level: 60 });
    expect(aftermathOf(trainer.save, dex, events).triumph.team).toEqual(fame.team);

    const rematch = win(trainer);
    expect(types(rematch)).not.toContain('prize-won');
    expect(aftermathOf(trainer.save, dex, rematch).triumph).toBeUndefined();
  });

  test("suggests those whose types beat the leader's team, and lists them first", () => {
    const team = ['machop', 'nidoran-f', 'rattata', 'poochyena', 'zigzagoon'];
    const { save } = new Trainer(team.map((species) => adopt(species, 12)));
    const { leader, contenders } = lineupOf(save, dex);
    expect(leader.type).toBe('Psychic');
    expect(contenders.map(({ edge, place }) => [edge, place])).toEqual([
      ['good', 1],
      ['even', 2],
      ['even', 3],
      ['bad', null],
      ['bad', null],
    ]);
  });

  test('has a lineup that a press changes, never past its size', () => {
    const { save } = veterans();
    const [first, second, third, fourth] = Object.keys(save.team);
    const lineup = lineupOf(save, dex, { chosen: [first, second, third] });
    expect(toggled(lineup, fourth)).toEqual([first, second, fourth]);
    expect(lineupOf(save, dex, { chosen: [] }).command).toBeUndefined();
  });
});

describe('a leader', () => {
  const fighter = (species, ...moves) => ({ species, level: 30, ability: null, moves });
  const lines = (team, [wild, ...reserves], turns) =>
    createBattles().play({ seed: 1, team, wild, reserves }, Array(turns).fill({ move: 0 })).lines;

  test('uses the move that hurts most', () => {
    const theirs = [
      fighter('Lapras', 'Growl', 'Body Slam', 'Ice Shard', 'Water Gun'),
      fighter('Seel', 'Headbutt'),
    ];
    const used = lines([fighter('Onix', 'Splash')], theirs, 1).find(({ side }) => side === 'wild');
    expect(used.what).toBe('Water Gun');
  });

  test('takes out one who can do nothing, for one who can', () => {
    const theirs = [fighter('Pikachu', 'Thunder Shock'), fighter('Lanturn', 'Surf')];
    const [first] = lines([fighter('Rhyhorn', 'Splash')], theirs, 2);
    expect(first).toMatchObject({ kind: 'foe-sent-out', foes: { active: 1 } });
  });
});

test('the bag counts a prize once, and recovers when two devices used its last berry', () => {
  const prize = (save) => winPrize(save, 'today', { oran: 1 }).save;
  const won = prize(prize(new Trainer().save));
  expect(bagOf(won)).toEqual([{ item: 'oran', count: 1 }]);
  expect(bagOf(spendItem(won, 'oran'))).toEqual([]);
  expect(countOf(findItem({ ...won, bag: { oran: -2 } }, 'oran').save, 'oran')).toBe(1);
});

test.each([
  ['machop', 5, 'Low Kick'],
  ['electrode', 60, 'Discharge'],
])('the best move of %s at level %i is %s', (species, level, move) => {
  const trainer = new Trainer([adopt(species, level)]);
  expect(battleMovesOf(dex, member(trainer, species))[0]).toBe(move);
});
