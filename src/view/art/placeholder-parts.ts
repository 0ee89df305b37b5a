// The parts of a placeholder creature. All but the tails are left halves, mirrored when drawn.
// b, B and l are its skin, plain, shaded and lit; a and A its second colour; c its belly.
import type { Grid } from './pixel-grid.js';

/** Ears, horns and crests. The last three rows go behind the head. */
// prettier-ignore
export const CROWNS: readonly Grid[] = [
  ['.........', '.........', '..b......', '..bb.....', '..bab....', '..baab...', '..baabb..', '...bbbb..', '...bbbb..'],
  ['...bb....', '..bbbb...', '..babb...', '..baab...', '..baab...', '...bab...', '...bbbb..', '....bbb..', '....bbb..'],
  ['.........', '.........', '.........', '..bbb....', '.bbabb...', '.baaabb..', '.bbaabb..', '..bbbbb..', '...bbbb..'],
  ['.........', '..a......', '.aa......', '.aa......', '.aaA.....', '..aaA....', '..aaAA...', '...aAAA..', '....AAA..'],
  ['..aa.....', '.acaa....', '.aaaA....', '..AAB....', '.....B...', '......B..', '......B..', '......B..', '......B..'],
  ['.........', '...aaa...', '..aaaaa..', '...AAaaa.', '.....AAaa', '........A', '........A', '........A', '.........'],
  ['.........', '........a', '........a', '....a..aa', '....aa.aa', '....Aaaaa', '.....Aaaa', '.....AAAA', '.........'],
  ['a..a.....', 'a..a.....', 'aa.a.a...', '.aaa.a...', '..Aaaa...', '....Aa...', '....AAa..', '.....AA..', '.....AA..'],
  ['.........', '.........', '........c', '........c', '.......ca', '.......aa', '.......aA', '.......AA', '.........'],
];

/** Wings, fins and arms. The last three columns go behind the body. */
// prettier-ignore
export const BACKS: readonly Grid[] = [
  [],
  ['aa......', 'aaaa....', 'acaaa...', '.acaaaaa', 'aaacaaaa', '.AAaaaaa', '..AAAaaa', '....AAAA'],
  ['........', '........', '........', '........', '........', '........', '...bbbbb', '..bbbbbb', '..bBB...'],
  ['........', '........', '........', '..bb....', '..bbb...', '..Bbbbbb', '...Bbbbb', '....BBBB'],
  ['........', '..a.....', '...aa...', '....aaaa', '.aaaAAAA', '....aaaa', '...aa...', '..a.....'],
  ['.aaa....', 'accaa...', 'accaaa..', 'aaaaaaaa', '.AAaaaaa', '...AAAAA', '..aaaaaa', '..acaaaa', '...AA...'],
];

/** Tails, which stick out on the right. */
// prettier-ignore
export const TAILS: readonly Grid[] = [
  [],
  ['......aa.', '.....acaa', '.....aaaA', '......AA.', '......B..', '.....BB..', 'BBBBBB...', 'BBBB.....'],
  ['.......a.', '......aa.', '.....aaaa', '....bbaaa', '...bbbbb.', 'BBbbbbbB.', 'BBbbbBB..', 'BBBBB....'],
  ['.........', '.........', '.......aa', '......aaa', 'BBB..aaa.', 'BBBBBaa..', 'BBBBBaaa.', '......AAA'],
  ['.........', '.........', '.........', '.........', '...ccc...', 'BBccccc..', 'BBccccc..', '...ccc...'],
];

/** Feet. The first two rows go behind the body. */
export const FEET: readonly Grid[] = [
  ['..BBBB', '..BBB.', '.BBBB.'],
  ['..AAAA', '.AAAA.', 'aaaaA.'],
  ['..BBBB', '..BBB.', '...BB.', '..aaa.'],
  ['.BBBBB', '.BB.BB', 'BB..BB'],
];

/** Marks on the forehead. */
export const MARKS: readonly Grid[] = [
  [],
  ['...a', '..aa', '...a'],
  ['.A.A', '.A.A', '...A'],
  ['..cc', '...c'],
  ['....', 'aa..'],
];

/** Eyes. */
export const EYES: readonly Grid[] = [
  ['.wk', '.kk', '.kk'],
  ['.ww.', 'wwkk', 'wwkk', '.ww.'],
  ['....', '.kk.', 'k..k'],
  ['kk..', '.wkk', '.wkk'],
  ['.kk.', 'kwkk', 'kkkk', '.kk.'],
];

/** Mouths, with cheeks. */
export const MOUTHS: readonly Grid[] = [
  ['......', 'pp..k.', '.....k'],
  ['......', '....kk', '....kp', '.....k'],
  ['......', '...kkk', '...w..'],
  ['.....a', 'pp..aa', '.....A'],
  ['.....k', 'p..k.k', '....k.'],
];
