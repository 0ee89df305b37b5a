import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { rgba, type Picture } from '../../view/index.js';

const images = new WeakMap<Picture, ImageData>();

interface PixelArtProps {
  picture: Picture;
  /** How many screen pixels wide each of its own is. CSS may override it through `--scale`. */
  scale?: number;
  /** Left out, the picture is a decoration. */
  label?: string;
}

/** A picture with its pixels kept square. */
export function PixelArt({ picture, scale, label }: PixelArtProps): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const { width, height } = picture;

  useLayoutEffect(() => {
    const image = images.get(picture) ?? new ImageData(rgba(picture), width, height);
    images.set(picture, image);
    // The hint keeps it off the graphics card, where a hundred tiny canvases are slow to set up.
    canvas.current?.getContext('2d', { willReadFrequently: true })?.putImageData(image, 0, 0);
  }, [picture, width, height]);

  return (
    <canvas
      ref={canvas}
      class="pixels"
      width={width}
      height={height}
      style={{ '--width': width, '--size': Math.max(width, height), '--scale': scale }}
      {...(label === undefined ? { 'aria-hidden': true } : { role: 'img', 'aria-label': label })}
    />
  );
}
