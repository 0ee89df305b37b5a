// The static web app on an emulated phone, in the `chromium` on PATH.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Browser, Page } from 'playwright-core';
import { launchChromium, PHONE } from '../screenshot/chromium.js';
import { loadSave, sampleSave } from '../screenshot/sample-save.js';
import { hostStatic } from '../screenshot/static-host.js';
import { percentile, type Measure } from './measure.js';

const SLOWDOWN = 4;
const TAPS = 60;
/** The taps go round this many buttons, since two in a row on one would be a double tap. */
const BUTTONS = 4;
const WORDS = ['pikachu', 'alola', 'char', 'mr mime', '150', 'unown', 'eevee', 'a'];
const SHARES = { median: 0.5, p95: 0.95 };

/** The first release's dist/web, each file gzipped, in KB. */
const FIRST_OFFLINE_COPY = 2126;
/** The parts of the game data that the first release did not have. Each is a file to itself. */
const NEW_DATA = /^(games|names|places|taught)-[\w-]{8}\.js$/;

/**
 * Runs in the page. It times from an input event, by the browser's own clock, to the end of the
 * first frame painted after the DOM shows the outcome: a mark that is stored, or a new list.
 * A new list's sprites come in the frame after that.
 */
const STOPWATCH = `(type) => new Promise((resolve) => {
  addEventListener(type, ({ timeStamp, target }) => {
    const nextPaint = () =>
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - timeStamp)));
    // A key's list is drawn within its input event. A mark shows only once it is stored.
    const button = target.closest('button');
    if (!button) return addEventListener('input', nextPaint, { once: true });
    const observer = new MutationObserver(() => (observer.disconnect(), nextPaint()));
    observer.observe(button, { attributeFilter: ['aria-pressed'] });
  }, { once: true, capture: true });
})`;

/** The baseline: the least that a page can do for a tap that is stored, and for a key. */
const BARE_PAGE = `<!doctype html>
<meta name="viewport" content="width=device-width">
<input type="search">
${'<p><button style="width: 4rem; height: 4rem"></button></p>'.repeat(BUTTONS)}
<script>
  const opening = indexedDB.open('bare');
  opening.onupgradeneeded = () => opening.result.createObjectStore('marks');
  opening.onsuccess = () => document.body.classList.add('ready');
  addEventListener('touchend', (event) => {
    event.preventDefault();
    const { target } = event;
    const pressed = target.ariaPressed !== 'true';
    const transaction = opening.result.transaction('marks', 'readwrite', { durability: 'strict' });
    transaction.objectStore('marks').put(pressed, 'mark');
    transaction.oncomplete = () => (target.textContent = target.ariaPressed = pressed);
    transaction.commit();
  });
</script>`;

/** How long each tap and each key took on one screen, in milliseconds. */
type Times = Record<'tap' | 'key', number[]>;

/** How much the page downloads, and how soon it answers a tap and a key. */
export async function measureWeb(): Promise<Measure[]> {
  const [browser, host] = [await launchChromium(), await hostStatic()];
  try {
    const first = await download(browser, host.url);
    const bare = await bareTimes(browser, host.url);
    const app = await responses(browser, host.url, bare);
    return [first, ...offlineCopy(), ...bareFigures(bare), ...app];
  } finally {
    await browser.close();
    host.close();
  }
}

/** Everything fetched, fonts too, up to a first mark. The sprites are withheld, to show that they can be. */
async function download(browser: Browser, url: string): Promise<Measure> {
  const page = await browser.newPage({ ...PHONE, serviceWorkers: 'block' });
  const bodies: Promise<Buffer>[] = [];
  page.on('response', (response) => bodies.push(response.body()));
  await page.route('**/*.bin', (route) => route.abort());
  await page.goto(`${url}#/dex`);
  await page.fill('[type=search]', 'pika');
  await page.tap('.mark.ordinary');
  await page.waitForSelector('.mark.ordinary[aria-pressed=true]');
  const bytes = (await Promise.all(bodies)).reduce((sum, body) => sum + gzipSync(body).length, 0);
  await page.close();
  return {
    name: 'gzipped, until the Pokédex is usable',
    value: bytes / 1000,
    unit: 'KB',
    target: 150,
  };
}

/** Every file of the built app, gzipped. The target is a third under the first release's copy. */
function offlineCopy(): Measure[] {
  const entries = readdirSync('dist/web', { recursive: true, withFileTypes: true });
  const files = entries.filter((entry) => entry.isFile());
  const sizeOf = (some: typeof files): number =>
    some
      .map(({ parentPath, name }) => gzipSync(readFileSync(join(parentPath, name))).length / 1000)
      .reduce((sum, size) => sum + size, 0);
  return [
    { name: 'gzipped, the whole offline copy', value: sizeOf(files), unit: 'KB' },
    {
      name: 'the same, without games, names, places and taught',
      value: sizeOf(files.filter(({ name }) => !NEW_DATA.test(name))),
      unit: 'KB',
      target: Math.floor((FIRST_OFFLINE_COPY * 2) / 3),
    },
  ];
}

async function bareTimes(browser: Browser, url: string): Promise<Times> {
  const page = await browser.newPage({ ...PHONE, serviceWorkers: 'block' });
  await page.route(url, (route) => route.fulfill({ contentType: 'text/html', body: BARE_PAGE }));
  await page.goto(url);
  await page.waitForSelector('.ready');
  await slowDown(page);
  const times = { tap: await taps(page, 'button'), key: await keys(page) };
  await page.close();
  return times;
}

function bareFigures(bare: Times): Measure[] {
  return Object.entries(bare).flatMap(([input, times]) =>
    Object.entries(SHARES).map(([name, share]) => ({
      name: `${input}, ${name} (a bare page, CPU ÷${SLOWDOWN})`,
      value: percentile(times, share),
      unit: 'ms',
    })),
  );
}

async function responses(browser: Browser, url: string, bare: Times): Promise<Measure[]> {
  const page = await browser.newPage({ ...PHONE, serviceWorkers: 'block' });
  const save = sampleSave('pt');
  const agendas = Object.entries(save.agendas).map(([id, one]) => [id, { ...one, forms: true }]);
  await loadSave(page, url, {
    ...save,
    agendas: Object.fromEntries(agendas) as typeof save.agendas,
  });
  await slowDown(page);

  const measures: Measure[] = [];
  for (const [screen, control] of [
    ['dex', '.mark.ordinary'],
    ['boxes', '.slot'],
  ] as const) {
    await page.goto(`${url}#/${screen}`);
    await page.waitForSelector('.long-list img');
    const size = await page.textContent('.dex-tools ~ [role=status]');
    const where = `${screen === 'dex' ? 'list' : 'boxes'} of ${parseInt(size ?? '')}, CPU ÷${SLOWDOWN}`;
    measures.push(
      ...figures('tap to stored mark', where, await taps(page, control), bare.tap),
      ...figures('key to filtered list', where, await keys(page), bare.key),
    );
  }
  return measures;
}

function figures(input: string, where: string, times: number[], bare: number[]): Measure[] {
  return Object.entries(SHARES).flatMap(([name, share]) => {
    const value = percentile(times, share);
    const target = name === 'p95' ? 70 : undefined;
    return [
      { name: `${input}, ${name} (${where})`, value, unit: 'ms', target },
      { name: "the same, to the bare page's", value: value / percentile(bare, share), unit: '×' },
    ];
  });
}

async function slowDown(page: Page): Promise<void> {
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
}

async function taps(page: Page, control: string): Promise<number[]> {
  const times: number[] = [];
  for (let tap = 0; tap < TAPS; tap++) {
    const box = await page
      .locator(control)
      .nth(tap % BUTTONS)
      .boundingBox();
    if (!box) throw new Error(`There is no ${control} to tap.`);
    const act = (): Promise<void> => page.touchscreen.tap(box.x + 20, box.y + 20);
    times.push(await timed(page, 'pointerup', act));
  }
  return times;
}

async function keys(page: Page): Promise<number[]> {
  const times: number[] = [];
  await page.focus('[type=search]');
  for (const word of WORDS) {
    for (const key of [...word.split(''), ...Array<string>(word.length).fill('Backspace')]) {
      times.push(await timed(page, 'keydown', () => page.keyboard.press(key)));
    }
  }
  return times;
}

async function timed(page: Page, type: string, act: () => Promise<void>): Promise<number> {
  // A person's pace, which lets the last frame end.
  await page.waitForTimeout(150);
  await page.evaluate(`void (globalThis.elapsed = (${STOPWATCH})('${type}'))`);
  await act();
  return page.evaluate<number>('elapsed');
}
