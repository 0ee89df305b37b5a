import './mark-button.css';
import type { JSX } from 'preact';
import type { MarkedForm } from '../../../view/card.js';
import { Icon } from './icon.js';
import type { Marking, MarkKind } from './marking.js';

interface MarkButtonProps {
  entry: MarkedForm;
  /** What a screen reader calls the entry. */
  name: string;
  kind: MarkKind;
  marking: Marking;
}

/** Makes or takes off one mark of an entry in a list. */
export function MarkButton({ entry, name, kind, marking }: MarkButtonProps): JSX.Element {
  return (
    <button
      class={`mark ${kind}`}
      aria-label={`${marking.labels[kind]}: ${name}`}
      title={marking.labels[kind]}
      data-quick
      aria-pressed={entry[kind]}
      aria-busy={marking.isPending(entry, kind)}
      onClick={() => marking.toggle([entry], kind)}
    >
      <Icon name={kind} />
    </button>
  );
}
