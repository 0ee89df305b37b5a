// Lays cells out as a web page that looks like a terminal.
import { mix } from '../../src/view/art/colors.js';
import type { Cell } from './cells.js';

interface Theme {
  ink: string;
  paper: string;
  basic: readonly string[];
}

/** A dark and a light terminal. */
// prettier-ignore
export const THEMES = {
  dark: {
    ink: '#dcdfe6',
    paper: '#1b1d26',
    basic: [
      '#000000', '#cd3131', '#0dbc79', '#d7c518', '#2472c8', '#bc3fbc', '#11a8cd', '#d0d0d0',
      '#666666', '#f14c4c', '#23d18b', '#f5f543', '#3b8eea', '#d670d6', '#29b8db', '#ffffff',
    ],
  },
  light: {
    ink: '#24292f',
    paper: '#ffffff',
    basic: [
      '#000000', '#cd3131', '#108a10', '#949800', '#0451a5', '#bc05bc', '#0598bc', '#bbbbbb',
      '#666666', '#e05252', '#14ce14', '#d5c500', '#3b78d8', '#d24fd2', '#29b8db', '#eeeeee',
    ],
  },
} satisfies Record<string, Theme>;

const CELL = { width: 9, height: 18 };

// Fonts leave gaps between blocks and lines, so these are drawn as rectangles, as terminals do:
// left, top, width and height in pixels.
const UP = [4, 0, 1, 10];
const DOWN = [4, 9, 1, 9];
const LEFT = [0, 9, 5, 1];
const RIGHT = [4, 9, 5, 1];
const SHAPES: Record<string, number[][]> = {
  '▀': [[0, 0, 9, 9]],
  '▄': [[0, 9, 9, 9]],
  '█': [[0, 0, 9, 18]],
  '▌': [[0, 0, 4, 18]],
  '▐': [[4, 0, 5, 18]],
  '─': [LEFT, RIGHT],
  '│': [UP, DOWN],
  '┌': [DOWN, RIGHT],
  '┐': [DOWN, LEFT],
  '└': [UP, RIGHT],
  '┘': [UP, LEFT],
  '├': [UP, DOWN, RIGHT],
  '┤': [UP, DOWN, LEFT],
  '┬': [LEFT, RIGHT, DOWN],
  '┴': [LEFT, RIGHT, UP],
  '┼': [UP, DOWN, LEFT, RIGHT],
};
const SHADES: Record<string, number> = { '░': 0.25, '▒': 0.5, '▓': 0.75 };
const CORNERS: Record<string, string> = {
  '╭': 'M4.5 18v-4.5q0 -4 4.5 -4',
  '╮': 'M4.5 18v-4.5q0 -4 -4.5 -4',
  '╰': 'M4.5 0v5.5q0 4 4.5 4',
  '╯': 'M4.5 0v5.5q0 4 -4.5 4',
};

/** A page whose `main` is the terminal, at least `columns` wide. */
export function page(
  lines: readonly Cell[][],
  { theme, columns, title }: { theme: Theme; columns: number; title?: string },
): string {
  let widest = columns;
  const drawn = lines.flatMap((cells, row) => {
    let column = 0;
    return cells.map((cell) => {
      const place = `translate(${column * CELL.width} ${row * CELL.height})`;
      column += cell.columns;
      widest = Math.max(widest, column);
      return `<g transform="${place}">${drawCell(cell, theme)}</g>`;
    });
  });
  return `<!doctype html><meta charset="utf-8">
    <style>
      body { margin: 0; font: 15px 'DejaVu Sans Mono', Menlo, Consolas, monospace }
      main { width: max-content; overflow: hidden; color: ${theme.ink}; background: ${theme.paper} }
      main:has(header) { border-radius: 10px }
      header { font-size: 13px; line-height: 32px; text-align: center; background: #80808030 }
      svg { display: block; padding: 12px; overflow: visible }
      rect { shape-rendering: crispEdges }
      text { text-anchor: middle }
    </style>
    <main>${title ? `<header>${escape(title)}</header>` : ''}
      <svg width="${widest * CELL.width}" height="${lines.length * CELL.height}">${drawn.join('')}</svg>
    </main>`;
}

function drawCell(cell: Cell, theme: Theme): string {
  const [front, back] = [cell.ink ?? theme.ink, cell.paper ?? theme.paper];
  const [fullInk, paper] = cell.inverse ? [back, front] : [front, back];
  const ink = cell.dim ? mix(fullInk, paper, 0.42) : fullInk;
  const whole = [0, 0, cell.columns * CELL.width, CELL.height];
  const behind = paper === theme.paper ? '' : rectangle(whole, paper);

  const { character } = cell;
  const [shape, shade, corner] = [SHAPES[character], SHADES[character], CORNERS[character]];
  if (shape) return behind + shape.map((part) => rectangle(part, ink)).join('');
  if (shade) return rectangle(whole, mix(paper, ink, shade));
  if (corner) return `${behind}<path d="${corner}" fill="none" stroke="${ink}"/>`;
  const attributes = [
    `x="${(cell.columns * CELL.width) / 2}" y="14" fill="${ink}"`,
    cell.bold && 'font-weight="bold"',
    cell.italic && 'font-style="italic"',
    cell.underline && 'text-decoration="underline"',
  ];
  return `${behind}<text ${attributes.filter(Boolean).join(' ')}>${escape(character)}</text>`;
}

function rectangle([x = 0, y = 0, width = 0, height = 0]: number[], fill: string): string {
  return `<rect x="${x}" y="${y}" width="${width}" height="${height}" fill="${fill}"/>`;
}

function escape(text: string): string {
  return text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
}
