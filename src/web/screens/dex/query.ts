import { useState } from 'preact/hooks';
import type { Filter } from '../../../index.js';
import type { Narrowing, Status } from '../../../view/index.js';
import type { MarkKind } from '../../ui/marking.js';

/** How the trainer has set up the Pokédex. It lasts from screen to screen, until a reload. */
export interface Query {
  text: string;
  status: Status | 'all';
  /** Empty for any. */
  type: string;
  /** 0 for any. */
  generation: number;
  order: 'dex' | 'name' | 'total';
  /** Left out, the agenda's goal decides. */
  forms?: boolean;
  /** What a tap on a box's slot does. Left out, it makes the mark that the goal asks for. */
  tap?: MarkKind | 'card';
}

/** The part of a query that hides nothing. */
export const UNFILTERED = { text: '', status: 'all', type: '', generation: 0 } as const;

let kept: Query = { ...UNFILTERED, order: 'dex' };

/** The query, and a way to change part of it. */
export function useQuery(): [Query, (changes: Partial<Query>) => void] {
  const [query, setQuery] = useState(kept);
  return [query, (changes) => setQuery((kept = { ...kept, ...changes }))];
}

/** A query as the views take it. */
export function narrowingOf({ text, status, type, generation, order }: Query): Narrowing {
  const filter: Filter = { text, types: type ? [type] : [], generation: generation || undefined };
  return {
    status: status === 'all' ? undefined : status,
    filter: text || type || generation ? filter : undefined,
    sort: order === 'dex' ? undefined : order,
    descending: order === 'total',
  };
}
