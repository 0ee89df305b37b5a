import { readyToEvolve } from '../../../app/evolving.js';
import { adventureAgenda } from '../../../engine/agenda-commands.js';
import { leagueMessages } from '../../../messages/league.js';
import { tuiPlayMessages } from '../../../messages/tui-play.js';
import { tuiTeamMessages } from '../../../messages/tui-team.js';
import type { Save } from '../../../save/types.js';
import { adventureView, type AdventureView } from '../../../view/adventure.js';
import { Cursor, sidewaysKeys } from '../cursor.js';
import { bind, when } from '../keys.js';
import { memo } from '../memo.js';
import type { Session } from '../session.js';
import { evolutionDialog } from '../team/evolve.js';
import type { View } from '../view.js';
import { drawCamp, drawStarters, regionDialog } from './camp.js';
import { Encounter } from './encounter.js';
import { bagDialog, leagueDialog } from './league.js';

const MINUTE = 60_000;

/** The adventure, at whatever point the save has it. */
export function adventureScreen(session: Session): View {
  const starter = new Cursor();
  // The time matters only through the pet's mood, which changes slowly.
  const cached = memo<[Save, number], AdventureView>((save) =>
    adventureView(save, session.dex, session.now),
  );
  const view = (): AdventureView => cached(session.save, Math.floor(session.now / MINUTE));
  const encounter = new Encounter(session, view);
  // Wild catches have an agenda of their own, which a newcomer would not think to look for.
  const showCatches = (): void => {
    session.pinnedAgenda = adventureAgenda(session.save, session.now).id;
    session.tab = 'pokedex';
    session.say(tuiPlayMessages[session.lang].ownAgenda);
  };
  const offerEvolutions = (): void => {
    // The dialog opened last is answered first.
    const offers = readyToEvolve(session.save, session.dex).toReversed();
    for (const offer of offers) session.open(evolutionDialog(session, offer));
  };

  return {
    field: () => encounter.field(),

    keys() {
      const now = view();
      if (encounter.showing || now.phase === 'battle' || now.phase === 'throw')
        return encounter.keys();
      const { keys } = tuiPlayMessages[session.lang];
      const travel = bind('r', keys.region, () => session.open(regionDialog(session, now)));
      if (now.phase === 'starter') {
        const { starters } = now.region;
        const species = starter.of(starters)?.form ?? '';
        return [
          sidewaysKeys(session.words.keys.move, (step) =>
            starter.moveTo(starter.index + step, starters.length),
          ),
          bind('enter', session.words.keys.choose, () =>
            session.send({ type: 'choose-starter', species }),
          ),
          travel,
        ];
      }
      const anyReady = now.team.some(({ evolutions }) => evolutions.length > 0);
      const league = leagueMessages[session.lang].keys;
      const showLeague = (): void =>
        session.open(leagueDialog(session, (command) => encounter.challenge(command)));
      return [
        bind('enter', keys.explore, () => encounter.explore()),
        bind('l', league.league, showLeague),
        ...when(anyReady, bind('e', tuiTeamMessages[session.lang].keys.evolve, offerEvolutions)),
        travel,
        bind('c', keys.catches, showCatches),
        bind('m', league.bag, () => session.open(bagDialog(session))),
      ];
    },

    draw(size) {
      const now = view();
      if (encounter.showing || now.phase === 'battle' || now.phase === 'throw')
        return encounter.draw(size);
      return now.phase === 'starter'
        ? drawStarters(session, now, starter.index, size)
        : drawCamp(session, now, size);
    },
  };
}
