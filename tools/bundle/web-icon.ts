import { PNG } from 'pngjs';
import { petPicture } from '../../src/view/art/pet-picture.js';
import { crop, rgba } from '../../src/view/art/picture.js';

/** The sizes that a browser asks of an app that it installs. */
export const ICON_SIZES = [192, 512];

const GOLD = Buffer.from([0xff, 0xc8, 0x3d, 0xff]);
/** A launcher may cut the icon to a circle. This much of its width is safe from that. */
const SAFE_SHARE = 0.66;

/** The app's icon: the pet, in whole pixels, on gold. */
export function iconPng(size: number): Buffer {
  const pet = crop(petPicture('content'));
  const colors = rgba(pet);
  const scale = Math.floor((size * SAFE_SHARE) / Math.max(pet.width, pet.height));
  const [left, top] = [(size - pet.width * scale) >> 1, (size - pet.height * scale) >> 1];

  const icon = new PNG({ width: size, height: size });
  icon.data.fill(GOLD);
  pet.pixels.forEach((visible, at) => {
    if (!visible) return;
    const [x, y] = [left + (at % pet.width) * scale, top + Math.floor(at / pet.width) * scale];
    for (let row = y; row < y + scale; row++) {
      const start = (row * size + x) * 4;
      icon.data.fill(Buffer.from(colors.subarray(at * 4, at * 4 + 4)), start, start + scale * 4);
    }
  });
  return PNG.sync.write(icon);
}
