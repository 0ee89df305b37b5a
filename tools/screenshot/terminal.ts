// Takes a picture of terminal output, with the `chromium` on PATH (or the one in CHROMIUM).
//
//   npx tsx tools/screenshot/terminal.ts out.png --pane NAME        a tmux pane, as it is now
//   FORCE_COLOR=3 pokeagenda show 25 | npx tsx tools/screenshot/terminal.ts out.png
//
//   --light         a light background instead of a dark one
//   --title TEXT    draw a window around it
//   --scale N       device pixels for each pixel (1 unless given)
//   --socket NAME   the tmux server, as in `tmux -L NAME`
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { parseArgs } from 'node:util';
import { PNG } from 'pngjs';
import { readCells } from './cells.js';
import { launchChromium } from './chromium.js';
import { page, THEMES } from './page.js';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    pane: { type: 'string' },
    socket: { type: 'string' },
    title: { type: 'string' },
    light: { type: 'boolean', default: false },
    scale: { type: 'string', default: '1' },
  },
});
const [path] = positionals;
if (!path) throw new Error('Name the PNG file to write. The options are at the top of this file.');

const { output, columns } = values.pane
  ? capture(values.pane)
  : { output: await text(process.stdin), columns: 0 };
const theme = values.light ? THEMES.light : THEMES.dark;

const browser = await launchChromium();
try {
  const tab = await browser.newPage({ deviceScaleFactor: Number(values.scale) });
  await tab.setContent(
    page(readCells(output, theme.basic), { theme, columns, title: values.title }),
  );
  const picture = PNG.sync.read(await tab.locator('main').screenshot({ omitBackground: true }));
  // Flat colours pack far better without the filters that Chromium applies.
  writeFileSync(path, PNG.sync.write(picture, { filterType: 0, deflateStrategy: 0 }));
} finally {
  await browser.close();
}

function capture(pane: string): { output: string; columns: number } {
  const server = values.socket ? ['-L', values.socket] : [];
  const tmux = (command: string, ...rest: string[]): string =>
    execFileSync('tmux', ['-u', ...server, command, '-p', '-t', pane, ...rest], {
      encoding: 'utf8',
    });
  // -N keeps trailing spaces, which may have a background.
  return {
    output: tmux('capture-pane', '-e', '-N'),
    columns: Number(tmux('display-message', '#{pane_width}')),
  };
}
