import { createContext, type ComponentChildren, type JSX } from 'preact';
import { useContext, useEffect, useMemo, useState } from 'preact/hooks';
import { fetchSpriteBytes } from '../../../data/sprites.js';
import { spriteShelf } from '../../../storage/sprite-shelf.js';
import { silhouette, type Picture } from '../../../view/art/picture.js';
import type { Sprites, Subject } from '../../../view/art/sprites.js';
import { useApp } from '../app/context.js';
import { useLater } from './later.js';
import { PixelArt, stillArt } from './pixel-art.js';

const RETRY_TIME = 5000;

/** The pictures, once they have come. */
interface Loaded {
  sprites: Sprites;
  /** Whether the trainer has added any. */
  some: boolean;
  /** Reads the added ones again, after a change. */
  reload: () => void;
}

const SpriteContext = createContext<Loaded | undefined>(undefined);

/** Fetches the sprites after the first paint. Everything works without them in the meantime. */
export function SpriteProvider({ children }: { children: ComponentChildren }): JSX.Element {
  const served = useApp().kind === 'server';
  const [loaded, setLoaded] = useState<Loaded>();
  useEffect(function load() {
    loadSprites(served).then(
      (pictures) => setLoaded({ ...pictures, reload: load }),
      () => setTimeout(load, RETRY_TIME),
    );
  }, []);
  return <SpriteContext value={loaded}>{children}</SpriteContext>;
}

async function loadSprites(served: boolean): Promise<Omit<Loaded, 'reload'>> {
  const bytes = await fetchSpriteBytes();
  // The code that reads them is of no use until they are here.
  const [{ createSprites }, added] = await Promise.all([
    import('../../../view/art/sprites.js'),
    readAdded(served),
  ]);
  return { sprites: remembering(createSprites(bytes, added)), some: added.length > 0 };
}

async function readAdded(served: boolean): Promise<Uint8Array> {
  try {
    return await (await spriteShelf(served)).read();
  } catch {
    // The shipped pictures are worth showing without them.
    return new Uint8Array();
  }
}

/** The sprites, or nothing while they are on their way. */
export function useSprites(): Sprites | undefined {
  return useContext(SpriteContext)?.sprites;
}

/** What the screen that adds pictures needs of them. */
export function useAddedSprites(): Partial<Omit<Loaded, 'sprites'>> {
  return useContext(SpriteContext) ?? {};
}

/** Decodes each picture once, since a search shows the same ones again and again. */
function remembering(sprites: Sprites): Sprites {
  const [ordinary, shiny] = [new WeakMap<Subject, Picture>(), new WeakMap<Subject, Picture>()];
  return {
    ...sprites,
    picture(form, options) {
      const known = options?.shiny ? shiny : ordinary;
      const picture = known.get(form) ?? sprites.picture(form, options);
      known.set(form, picture);
      return picture;
    },
  };
}

interface SpriteProps {
  form: Subject;
  shiny?: boolean;
  /** Draws only its shape. */
  shadow?: boolean;
  scale?: number;
}

/** A form's picture, as a decoration beside its name. */
export function Sprite({ form, shiny, shadow, scale }: SpriteProps): JSX.Element | undefined {
  const sprites = useSprites();
  const picture = useMemo(() => {
    const own = sprites?.picture(form, { shiny });
    return own && shadow ? silhouette(own) : own;
  }, [sprites, form, shiny, shadow]);
  return picture && <PixelArt picture={picture} scale={scale} />;
}

/** A sprite in a list that follows the keyboard. A new form's picture comes after its name. */
export function LateSprite({
  form,
  shiny,
}: Pick<SpriteProps, 'form' | 'shiny'>): JSX.Element | undefined {
  const sprites = useSprites();
  // A new object whenever the picture may be another.
  const key = useMemo(() => ({}), [sprites, form.id, shiny]);
  return useLater(key, () => sprites && stillArt(sprites.picture(form, { shiny })));
}
