import type { Member } from '../../engine/members.js';
import { petPicture, petText, type Pose } from '../../view/index.js';
import { centre } from '../draw/blocks.js';
import { meadow } from '../draw/meadow.js';
import { spriteOf } from '../draw/pictures.js';
import { enlarge } from '../draw/pixels.js';
import type { Session } from '../session.js';
import type { Size } from '../view.js';

const FRAME_TIME = 500;
/** How high a Pokémon that is the pet hops in each pose, in pixels. A sprite has no face to pull. */
const HOPS: Partial<Record<Pose, number>> = { content: 1, happy: 2, eating: 1, playing: 3 };

/** The pet where it lives, at this moment of its animation. */
export function drawHabitat(
  session: Session,
  pose: Pose,
  pokemon: Member | null,
  size: Size,
): string[] {
  const time = Math.floor(session.now / FRAME_TIME);
  const acting = pose === 'eating' || pose === 'playing';
  const frame = acting ? Math.floor((2 * session.now) / FRAME_TIME) : time;
  const staging = { night: pose === 'asleep', time };
  if (pokemon) {
    const sprite = spriteOf(session, pokemon.form, pokemon.owned.shiny);
    return meadow(session, sprite, size, { ...staging, lift: (frame % 2) * (HOPS[pose] ?? 0) });
  }
  if (session.style.colors === 'none') return centre(petText(pose, frame), size);
  const picture = enlarge(petPicture(pose, frame), size.width - 8, 2 * size.height - 4);
  return meadow(session, picture, size, staging);
}
