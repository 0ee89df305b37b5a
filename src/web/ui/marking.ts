import { useState } from 'preact/hooks';
import { terms } from '../../messages/terms.js';
import { toggleCommand, type MarkedForm } from '../../view/index.js';
import { useApp, useWords } from '../app/context.js';

/** The marks that a tap can make or take off. */
export const MARK_KINDS = ['seen', 'shiny', 'ordinary'] as const;

/** One of {@link MARK_KINDS}. */
export type MarkKind = (typeof MARK_KINDS)[number];

/** Marks entries of one agenda. A mark is pending, never shown as made, until it is stored. */
export interface Marking {
  labels: Record<MarkKind, string>;
  toggle: (entries: readonly MarkedForm[], kind: MarkKind) => void;
  isPending: (entry: MarkedForm, kind: MarkKind) => boolean;
}

/** Marking in the agenda with this id, which stays the target even if another tab switches. */
export function useMarking(agenda: string): Marking {
  const { send } = useApp();
  const { seen, caught, shiny } = useWords(terms).marks;
  const [pending, setPending] = useState<readonly string[]>([]);
  const keyOf = ({ form }: MarkedForm, kind: MarkKind): string => `${kind} ${form.id}`;

  return {
    labels: { seen, shiny, ordinary: caught },
    isPending: (entry, kind) => pending.includes(keyOf(entry, kind)),
    toggle(entries, kind) {
      const keys = entries.map((entry) => keyOf(entry, kind));
      if (keys.every((key) => pending.includes(key))) return;
      setPending((old) => [...old, ...keys]);
      void send(toggleCommand(entries, kind, agenda), 'undoable').then(() =>
        setPending((old) => old.filter((key) => !keys.includes(key))),
      );
    },
  };
}
