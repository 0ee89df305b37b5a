import type { FunctionComponent } from 'preact';
import { loadParts, loadPokemonParts } from '../../../data/lazy.js';
import { BoxesScreen, ListScreen } from '../screens/dex/dex-screen.js';
import { MoreScreen } from '../screens/more.js';
import { NotFound } from '../screens/not-found.js';
import { PetScreen } from '../screens/pet/pet-screen.js';
import { lazy } from './lazy.js';
import type { Place } from './address.js';

/** A screen. `subject` is what its address names, or empty. */
export type Screen = FunctionComponent<{ subject: string }>;

/** A screen that also needs moves, evolutions and the rest of the dex. */
const detailed = (load: () => Promise<{ default: Screen }>): Screen =>
  lazy(async () => (await Promise.all([load(), loadPokemonParts()]))[0]);

/** A screen that reads files, whose names may be in any language. */
const multilingual = (load: () => Promise<{ default: Screen }>): Screen =>
  detailed(async () => (await Promise.all([load(), loadParts('names')]))[0]);

/** A screen that tells where Pokémon are found. */
const guiding = (load: () => Promise<{ default: Screen }>): Screen =>
  lazy(
    async () =>
      (await Promise.all([load(), loadParts('facts', 'evolutions', 'games', 'places')]))[0],
  );

// Each of these has two games, and stays on show while the address changes between them.
const GuessScreen: Screen = lazy(() => import('../screens/games/guess-screen.js'));
const PuzzleScreen: Screen = lazy(() => import('../screens/games/puzzle-screen.js'));

// Only the pet and the Pokédex come with the page. The rest is fetched when first opened.
const SCREENS: Record<string, Screen> = {
  pet: PetScreen,
  dex: ListScreen,
  boxes: BoxesScreen,
  more: MoreScreen,
  'dex/*': detailed(() => import('../screens/card/card-screen.js')),
  team: detailed(() => import('../screens/team/team-screen.js')),
  'team/*': detailed(() => import('../screens/team/member-screen.js')),
  adventure: detailed(() => import('../screens/adventure/adventure-screen.js')),
  league: detailed(() => import('../screens/adventure/league-screen.js')),
  guess: GuessScreen,
  'guess/*': GuessScreen,
  puzzle: PuzzleScreen,
  'puzzle/*': PuzzleScreen,
  progress: detailed(() => import('../screens/progress.js')),
  plan: guiding(() => import('../screens/guide/plan-screen.js')),
  'plan/*': guiding(() => import('../screens/guide/plan-screen.js')),
  'where/*': guiding(() => import('../screens/guide/where-screen.js')),
  games: lazy(() => import('../screens/guide/games-screen.js')),
  hunts: lazy(() => import('../screens/hunts/hunts-screen.js')),
  'hunts/*': lazy(() => import('../screens/hunts/counter-screen.js')),
  types: lazy(() => import('../screens/types.js')),
  agendas: lazy(() => import('../screens/agendas/agendas-screen.js')),
  share: lazy(() => import('../screens/share/share-screen.js')),
  'shared/*': lazy(() => import('../screens/share/shared-screen.js')),
  data: multilingual(() => import('../screens/data/data-screen.js')),
  packs: detailed(() => import('../screens/packs.js')),
  pictures: lazy(() => import('../screens/pictures.js')),
  sync: lazy(() => import('../screens/sync/sync-screen.js')),
  about: lazy(() => import('../screens/about.js')),
};

/** The screen at a place. */
export function screenAt({ screen, subject }: Place): Screen {
  const key = subject === undefined ? screen : `${screen}/*`;
  return (Object.hasOwn(SCREENS, key) && SCREENS[key]) || NotFound;
}
