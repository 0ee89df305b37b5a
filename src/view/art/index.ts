export { ballPicture } from './ball.js';
export { textColorOn, typeColor } from './colors.js';
export { PET_FRAMES, petPicture, type Pose } from './pet-picture.js';
export { petText } from './pet-text.js';
export { rgba, silhouette, type Picture } from './picture.js';
export { shrink } from './shrink.js';
export { createSprites, type Sprites, type Subject } from './sprites.js';
