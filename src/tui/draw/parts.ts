// The small pieces that several screens draw in the same way.
import type { Field } from '../field.js';
import type { MarkFlags } from '../../save/marks.js';
import { bar, type Paint, type Style } from '../../terminal/index.js';
import { typeName } from '../../view/index.js';
import type { Session } from '../session.js';

/** A thin bar. Its empty part is a thinner line, so that it reads without colour. */
export function meter(style: Style, fraction: number, columns: number, paint: Paint): string {
  const filled = bar(fraction, columns).lastIndexOf('█') + 1;
  return paint('━'.repeat(filled)) + style.dim('┄'.repeat(Math.max(0, columns - filled)));
}

/** Green, amber or red, for how much of a good thing is left. */
export function health(style: Style, fraction: number): Paint {
  if (fraction > 0.5) return style.good;
  return fraction > 0.25 ? style.warn : style.bad;
}

/** A type's name on its colour. */
export function badge({ style, lang }: Session, type: string): string {
  return style.badge(type, typeName(type, lang));
}

/** Two columns: `●` caught or `○` seen, then `★` for a shiny. */
export function markSigns(style: Style, { seen, ordinary, shiny }: MarkFlags): string {
  const unseen = style.dim('·');
  const first = ordinary ? style.good('●') : seen ? style.accent('○') : unseen;
  return first + (shiny ? style.warn('★') : ' ');
}

/** A text field after its prompt sign. */
export function inputLine(style: Style, field: Field, columns: number, sign = '›'): string {
  return `${style.accent(style.bold(sign))} ${field.draw(columns - 2, style)}`;
}

/** A key and what it does, for an empty state that teaches. */
export function keyHint(style: Style, key: string, label: string): string {
  return `${style.accent(style.bold(key))} ${label}`;
}
