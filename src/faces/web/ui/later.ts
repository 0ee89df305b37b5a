import { useEffect, useState } from 'preact/hooks';

/** How long waiting work may hold the page at a time, in milliseconds. */
const SLICE = 6;

const waiting = new Set<() => void>();
let scheduled = false;

/**
 * What `make` gives for `key`, once the page has been painted without it. The work is done in short
 * slices, so a key that is pressed meanwhile is answered first, and cancels what it has outdated.
 */
export function useLater<Value>(key: unknown, make: () => Value): Value | undefined {
  const [made, setMade] = useState<{ key: unknown; value: Value }>();
  useEffect(() => later(() => setMade({ key, value: make() })), [key]);
  return made && made.key === key ? made.value : undefined;
}

/** A value as it was until the page has been painted, so that what a tap touched is drawn first. */
export function useLagging<Value>(value: Value): Value {
  const [shown, setShown] = useState(value);
  useEffect(() => later(() => setShown(value)), [value]);
  return shown;
}

/** Puts a task in line, and gives a way to take it out. */
function later(task: () => void): () => void {
  waiting.add(task);
  schedule();
  return () => waiting.delete(task);
}

function schedule(): void {
  if (scheduled || waiting.size === 0) return;
  scheduled = true;
  setTimeout(() => {
    const end = performance.now() + SLICE;
    for (const task of waiting) {
      waiting.delete(task);
      task();
      if (performance.now() > end) break;
    }
    scheduled = false;
    schedule();
  });
}
