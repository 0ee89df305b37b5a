import { textColorOn, typeColor } from '../../view/art/colors.js';
import { colorCode } from './color-codes.js';
import type { Colors, Terminal } from './detect.js';

/** Styles text. Calls can be nested. Without colours, it gives the text back unchanged. */
export type Paint = (text: string) => string;

/** The few ways in which text is styled. Each reads on dark and light backgrounds. */
export interface Style {
  readonly colors: Colors;
  readonly bold: Paint;
  readonly dim: Paint;
  readonly inverse: Paint;
  readonly good: Paint;
  readonly warn: Paint;
  readonly bad: Paint;
  readonly accent: Paint;
  /** Text in any `#rrggbb` colour. */
  readonly color: (color: string, text: string) => string;
  /** `label` on the colour of `type` (in English), or `[label]`: two columns wider either way. */
  readonly badge: (type: string, label: string) => string;
}

/** The style for a terminal. */
export function createStyle({ colors }: Pick<Terminal, 'colors'>): Style {
  function between(open: string, close: string): Paint {
    if (colors === 'none') return (text) => text;
    const [on, off] = [`\x1b[${open}m`, `\x1b[${close}m`];
    return (text) => {
      // A style of the same kind inside this one would otherwise end both.
      const inside = text.includes(off) ? text.replaceAll(off, off + on) : text;
      return text === '' ? text : on + inside + off;
    };
  }
  const paintOf = (color: string): Paint =>
    colors === 'none' ? (text) => text : between(colorCode(color, colors, 'text'), '39');
  const color = (value: string, text: string): string => paintOf(value)(text);
  // Mid-tones where they can be had. With sixteen colours, the user's theme knows best.
  const tone = (value: string, basic: string): Paint =>
    colors === '16' ? between(basic, '39') : paintOf(value);

  return {
    colors,
    bold: between('1', '22'),
    dim: between('2', '22'),
    inverse: between('7', '27'),
    good: tone('#22964a', '32'),
    warn: tone('#b87a00', '33'),
    bad: tone('#e5484d', '31'),
    accent: tone('#2f86e0', '36'),
    color,
    badge(type, label) {
      if (colors === 'none') return `[${label}]`;
      const background = typeColor(type);
      const behind = between(colorCode(background, colors, 'background'), '49');
      return behind(color(textColorOn(background), ` ${label} `));
    },
  };
}
