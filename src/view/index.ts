// The package entry `pokeagenda/view`: what each screen holds, before anyone draws it.
export { typeName, listName } from '../dex/words.js';
export { adventureView } from './adventure.js';
export type {
  AdventureView,
  BattleView,
  ReadyView,
  Scene,
  StarterView,
  ThrowView,
} from './adventure.js';
export * from './art/index.js';
export {
  cardView,
  mainBranches,
  searchView,
  type CardView,
  type MarkedForm,
  type Relative,
} from './card.js';
export { bestScores, puzzleSilhouette, puzzleView } from './guessing.js';
export { hidesForms, unusedAgendaName } from './importing.js';
export { defenseView, offenseView, type MatchupGroup } from './matchups.js';
export { compareView, evolvableFrom } from './missing.js';
export { petsView, petView, type PetView } from './pet.js';
export { agendasView, progressView, tally, type ProgressView, type Tally } from './progress.js';
export {
  BOX,
  listView,
  narrowRows,
  rowsOf,
  scopedAgenda,
  STATUSES,
  type Narrowing,
  type Row,
  type Scope,
  type Status,
} from './rows.js';
export { coverageView, memberView, teamView, type CoverageView, type MemberView } from './team.js';
export { toggleCommand, toggleQuestion } from './toggle.js';
export {
  wordEvolution,
  wordGoal,
  wordMarks,
  wordMultiplier,
  wordNumber,
  wordOtherForms,
  wordSize,
} from './words.js';
