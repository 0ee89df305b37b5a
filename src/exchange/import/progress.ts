import type { ImportOptions } from './reading.js';

const BATCH = 5_000;

/** Visits every item. In a long run it reports now and then, and pauses so that the report shows. */
export async function visitAll<Item>(
  items: readonly Item[],
  onProgress: ImportOptions['onProgress'],
  visit: (item: Item) => void,
): Promise<void> {
  const report = items.length > BATCH ? onProgress : undefined;
  for (let done = 0; done < items.length; done += BATCH) {
    if (report) {
      report(done, items.length);
      await new Promise((resume) => setTimeout(resume));
    }
    items.slice(done, done + BATCH).forEach(visit);
  }
  report?.(items.length, items.length);
}
