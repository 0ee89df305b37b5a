import { once } from '../../src/dex/once.js';

/** A table to look things up in, which loads the whole of itself only for a key that `first` lacks. */
export function firstThen(first: object, loadWhole: () => object): object {
  const whole = once(loadWhole);
  const holderOf = (key: PropertyKey): object => (Object.hasOwn(first, key) ? first : whole());
  return new Proxy(first, {
    get: (_, key): unknown => Reflect.get(holderOf(key), key),
    ownKeys: () => Reflect.ownKeys(whole()),
    getOwnPropertyDescriptor: (_, key) => Reflect.getOwnPropertyDescriptor(holderOf(key), key),
  });
}
