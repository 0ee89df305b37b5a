/**
 * Downloads the sprite file in a browser, for `createSprites`. In Node, use `loadSprites`.
 *
 * The path holds from both src/data/ and dist/lib/, and bundlers such as Vite recognise this
 * form of address and ship the file as an asset.
 */
export async function fetchSpriteBytes(): Promise<Uint8Array> {
  const response = await fetch(new URL('../../dist/data/sprites.bin', import.meta.url));
  if (!response.ok) throw new Error(`${response.url}: HTTP ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}
