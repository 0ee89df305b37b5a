import { petScreen } from './pet/screen.js';
import type { Session, Tab } from './session.js';
import type { View } from './view.js';

/** What makes each tab's screen, the first time that it is shown. */
export const SCREENS: Record<Tab, (session: Session) => View> = {
  pet: petScreen,
  pokedex: petScreen,
  team: petScreen,
  adventure: petScreen,
  guess: petScreen,
  data: petScreen,
};
