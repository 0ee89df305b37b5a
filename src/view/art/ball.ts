import type { Picture } from './picture.js';
import { drawLayers, grid } from './pixel-grid.js';

const INKS = {
  k: '#33243f',
  r: '#f2564b',
  R: '#bf3547',
  o: '#ffc2ab',
  w: '#fff8e8',
  W: '#d6c9bd',
  y: '#f5b324',
};

const BALL = `
  ....kkkk....
  ..kkrrrrkk..
  .kroorrrrrk.
  .korrrrrrRk.
  krrrrkkrrRRk
  kkrrkyykrRkk
  kwkkkyykkkWk
  kwwwwkkwwwWk
  .kwwwwwwwWk.
  .kwwwwwwWWk.
  ..kkWWWWkk..
  ....kkkk....`;

/** The ball that is thrown, always 14×12. Counting `frame` up from 0 rocks it from side to side. */
export function ballPicture(frame = 0): Picture {
  const x = [1, 0, 1, 2][frame % 4] ?? 1;
  return drawLayers({ width: 14, height: 12, inks: INKS }, [{ grid: grid(BALL), x, y: 0 }]);
}
