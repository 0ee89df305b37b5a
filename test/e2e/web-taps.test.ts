// No tap misleads, and nothing that a trainer typed or chose is lost.
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Pet } from '../../src/core/pet.js';
import { createSave } from '../../src/save/create.js';
import { after, loadSave } from '../../tools/screenshot/sample-save.js';
import { scratch, trainer } from '../support/cli.js';
import { newDevice, openApp, serverMode, staticMode, visit } from '../support/web.js';

const SMALL = { viewport: { width: 360, height: 640 } };

/** The served app, after these commands. */
async function playing(...commands: string[]) {
  const cli = trainer();
  for (const command of commands) cli.json(command);
  const server = await serverMode(cli);
  return { ...server, ...(await openApp(server.url, SMALL)) };
}

/** Two taps, stamped 150 ms apart however long the page takes to draw the first one's outcome. */
async function doubleTap(control, outcome, other = control) {
  await control.scrollIntoViewIfNeeded();
  const spots = [await control.boundingBox(), await other.boundingBox()];
  const session = await control.page().context().newCDPSession(control.page());
  const start = Date.now() / 1000;
  for (const [at, { x, y, width, height }] of spots.entries()) {
    const timestamp = start + at * 0.15;
    const touchPoints = [{ x: x + width / 2 + at * 3, y: y + height / 2 }];
    await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints, timestamp });
    await session.send('Input.dispatchTouchEvent', {
      type: 'touchEnd',
      touchPoints: [],
      timestamp,
    });
    await outcome();
  }
  // The next tap is a new one, and whatever the second did has been stored.
  await control.page().waitForTimeout(400);
}

test('a throw with five rows of keys fits a small phone', async () => {
  const cli = trainer();
  const save = JSON.parse(readFileSync('test/fixtures/v1/save.json', 'utf8'));
  save.adventure.encounter.ball.round.max = 35;
  writeFileSync(join(cli.cwd, 'save.json'), JSON.stringify(save));
  cli.json('import save.json --replace --yes');
  const { page, go } = await openApp((await serverMode(cli)).url, SMALL);
  await go('adventure');
  await page.locator('.number-keys').waitFor();
  const controls = await page.locator('.throwing').boundingBox();
  const tabs = await page.getByRole('navigation').first().boundingBox();
  expect(controls.y + controls.height).toBeLessThanOrEqual(tabs.y);
});

test('a double tap does one thing, but quick taps elsewhere and repeats all count', async () => {
  const { page, cli, go, button, press, see } = await playing('pet new Ana', 'pet new Bia');
  const caught = () => cli.json('list --caught').map(({ number }) => number);
  await doubleTap(button('Alimentar'), () => see('comeu'));
  const twiceFed = new Pet('Bia');
  twiceFed.feed();
  twiceFed.feed();
  await see(`Fome: ${twiceFed.hunger} `);
  await doubleTap(button('Novo bichinho'), () => see('Nome do bichinho'));
  await page.keyboard.press('Escape');

  await go('dex');
  await doubleTap(
    button('Capturado: Bulbasaur'),
    () => see(/[12] de 1025/),
    button('Capturado: Ivysaur'),
  );
  await press('Faltando');
  await doubleTap(button('Capturado: Venusaur'), () => see('3 de 1025'));
  expect(caught()).toEqual([1, 2, 3]);

  await press('Todos');
  await go('boxes');
  await doubleTap(button('Marcar tudo: Caixa 1'), () => see('30 de 1025'));
  await doubleTap(button('Filtros'), () => see('Mostrar 1025'));
  await page.keyboard.press('Control+z');
  await doubleTap(button('Mostrar 1025'), () =>
    page.locator('dialog').waitFor({ state: 'detached' }),
  );
  expect(page.url()).toMatch(/#\/boxes$/);
  expect(caught()).toHaveLength(30);
});

test('a mark answers a plain tap at once, and leaves any other touch to the browser', async () => {
  const { page, cli, go, button, see } = await playing('pet new Ana');
  await go('dex');
  await page.evaluate(`{
    globalThis.clicks = [];
    addEventListener('click', ({ isTrusted }) => clicks.push(isTrusted ? 'browser' : 'at once'));
  }`);
  const session = await page.context().newCDPSession(page);

  /** One touch on a Pokémon's mark. It gives who made a click of it, if anyone did. */
  async function touch(name, { seconds = 0.05, slide = 0, afterScroll = false } = {}) {
    const { x, y } = await button(`Capturado: ${name}`).boundingBox();
    if (afterScroll) await page.evaluate("dispatchEvent(new Event('scroll'))");
    const start = Date.now() / 1000;
    const send = (type, timestamp, ...touchPoints) =>
      session.send('Input.dispatchTouchEvent', { type, timestamp, touchPoints });
    await send('touchStart', start, { x: x + 20, y: y + 20 });
    if (slide) await send('touchMove', start, { x: x + 20 - slide, y: y + 20 });
    await send('touchEnd', start + seconds);
    await page.waitForTimeout(600);
    return page.evaluate('clicks.splice(0)');
  }

  await page.getByRole('searchbox').focus();
  expect(await touch('Bulbasaur')).toEqual(['at once']);
  expect(await page.locator(':focus').count()).toBe(0);
  expect(await touch('Ivysaur', { seconds: 0.35 })).toEqual(['browser']);
  expect(await touch('Venusaur', { slide: 40 })).toEqual([]);
  expect(await touch('Venusaur', { afterScroll: true })).toEqual(['browser']);
  await see('3 de 1025');
  // Space would otherwise act on the mark that was tapped before.
  await touch('Bulbasaur');
  await see('2 de 1025');
  expect(await page.locator(':focus').count()).toBe(0);
  expect(cli.json('list --caught').map(({ number }) => number)).toEqual([2, 3]);
});

test('a name can be read on foil in the dark, and beside the marks in large letters', async () => {
  const { page, go, fill } = await playing('agenda new F --forms --use', 'catch alcremie --shiny');
  await page.emulateMedia({ colorScheme: 'dark' });
  await go('boxes');
  await fill('Buscar', 'alcremie');
  const colours = await page.locator('.foil .slot-name').evaluate((name) => {
    const { color, webkitTextStrokeColor } = getComputedStyle(name);
    return [color, webkitTextStrokeColor];
  });
  expect(colours).toEqual(['rgb(51, 36, 63)', 'rgb(255, 255, 255)']);

  // As a phone of 360 px with letters half as large again.
  await page.setViewportSize({ width: 240, height: 430 });
  await go('dex');
  const name = page.locator('.entry b').first();
  expect(await name.evaluate((text) => text.scrollWidth - text.clientWidth)).toBe(0);
});

test('search suggests a name, and "Show all forms" gives way to the goal', async () => {
  const { page, cli, go, fill, press, mark, see } = await playing('agenda new Formas --forms');
  await go('dex');
  await fill('Buscar', 'alolan riachu');
  await press('Raichu (Alola)');
  await mark('Raichu (Alola)');
  expect(cli.json('list --caught --forms')).toMatchObject([{ number: 26, form: 'Alola' }]);

  await press('Filtros');
  for (const key of ['Space', 'Space']) await page.getByLabel('todas as formas').press(key);
  cli.json('agenda use Formas');
  await see(`0 de ${cli.json('progress').total}`);
});

test.each([
  ['dex', '.mark.ordinary', /^Caught: Bulbasaur/],
  ['boxes', '.slot', /^1 Bulbasaur: caught/i],
])('no row of %s is left as it was before a change', async (screen, control, inEnglish) => {
  const { url } = await staticMode();
  const context = await newDevice(url, { serviceWorkers: 'block' });
  const other = await visit(await context.newPage(), url);
  await loadSave(
    other.page,
    url,
    after(createSave(1), [{ type: 'agenda-new', name: 'Outra' }], Date.now()),
  );
  const { page, go, button } = await visit(await context.newPage(), url);
  const marked = () =>
    page.$$eval(control, (all) =>
      all
        .slice(0, 2)
        .map(({ ariaPressed }) => ariaPressed)
        .join(),
    );
  const shows = (...marks: boolean[]) =>
    expect.poll(marked, { timeout: 30_000 }).toBe(marks.join());
  const agenda = page.locator('.dex-summary select');

  await go(screen);
  await page.locator(control).first().click();
  await shows(true, false);
  await page.keyboard.press('Control+z');
  await shows(false, false);
  await page.keyboard.press('Control+Shift+z');
  await shows(true, false);

  await agenda.selectOption({ label: 'Outra' });
  await shows(false, false);
  await page.locator(control).nth(1).click();
  await shows(false, true);
  await agenda.selectOption({ label: 'Pokédex' });
  await shows(true, false);

  await other.go('dex');
  await other.shows('Capturado: Bulbasaur');
  await other.mark('Ivysaur');
  await shows(true, true);
  await other.go('more');
  await other.press('English');
  await button(inEnglish).waitFor();
});

test('search says when the dex lacks a Pokémon', async () => {
  const { page, go, see } = await playing('agenda goal --dex kanto');
  await go('dex');
  await page.getByRole('searchbox').fill('togepi');
  await see('Togepi não faz parte desta dex.');
});

test('a screen shows when its code comes just as the trainer returns to it', async () => {
  const { url } = await staticMode();
  const { page, go, see } = await openApp(url, { serviceWorkers: 'block' });
  await page.clock.install();
  // Another screen first, which fetches the code that all of them share.
  await go('share');
  await page.getByRole('heading', { level: 1, name: 'Compartilhar' }).waitFor();
  const held = new Promise((resolve) => page.route('**/about-*.js', resolve));
  await go('about');
  const download = await held;
  await go('more');
  await page.locator('.loading').waitFor({ state: 'detached' });

  // A screen's effects wait for the next frame, which a stopped clock holds back.
  await page.clock.pauseAt(Date.now() + 60_000);
  await go('about');
  await page.locator('.loading').waitFor({ state: 'attached' });
  await download.continue();
  await page.evaluate(`import('${download.request().url()}').then(() => undefined)`);
  await page.clock.resume();
  await see('Nintendo');
});

test('a reload keeps the filters, the scroll, the types and a number game', async () => {
  const { page, go, fill, press, see, shows } = await openApp((await staticMode()).url);
  await go('dex');
  await press('Faltando');
  await page.evaluate('scrollTo(0, 7600)');
  await see('Exeggcute');
  await page.reload();
  await shows('Faltando');
  await see('Exeggcute');

  await go('types');
  await press('Elétrico');
  await press('Psíquico');
  await go('guess');
  await fill('Maior número', '1000000000');
  await press('Começar');
  await fill('Seu palpite', '1');
  await press('Enviar');
  await page.reload();
  await see('1 tentativa');
  await page.goBack();
  await see('Raichu (Alola)');
});

test('a note stays unsaved through a slow save, a reload and a fault, until it is stored', async () => {
  const { page, cli, go, fill, press, see } = await playing();
  page.on('dialog', (dialog) => dialog.accept());
  const stored = () => expect.poll(() => cli.json('show mew').note, { timeout: 30_000 });
  await go('dex/mew');
  const held = new Promise((resolve) => page.route('**/api/commands*', resolve));
  await fill('Nota', 'Evento');
  await press('Salvar');
  await fill('Nota', 'Evento\nde 2016');
  await (await held).continue();
  await page.waitForSelector('.toast.done');
  await page.getByText('Não salvo', { exact: true }).waitFor();

  await page.unrouteAll();
  await page.route('**/api/commands*', (route) => route.abort());
  await page.reload();
  await see('O servidor parou antes de confirmar');
  expect(await page.getByLabel('Nota').inputValue()).toBe('Evento de 2016');
  await page.route('**/api/save*', (route) => route.abort());
  await page.waitForSelector('.banner.problem');
  await page.unrouteAll();
  await stored().toBe('Evento de 2016');
  await page.getByText('Não salvo', { exact: true }).waitFor({ state: 'detached' });
});

test('on a small phone, a battle clears the tab bar and a switch leads to the moves', async () => {
  const team = ['snorlax', 'lapras', 'mew', 'onix', 'golem', 'arcanine'];
  const { page, go, press, see } = await playing(...team.map((name) => `adopt ${name} --level 50`));
  const hidden = () =>
    page.evaluate(`[...document.querySelectorAll('.adventure button')]
      .filter((button) => button.getBoundingClientRect().bottom + scrollY > document.querySelector('nav').offsetTop)
      .map((button) => button.textContent)`);
  await go('adventure');
  await press('Explorar');
  await page.waitForSelector('.move');
  expect(await hidden()).toEqual([]);
  await press('Trocar');
  expect(await hidden()).toEqual([]);
  await press(/^Lapras/);
  await page.waitForSelector('.move');
  await see(/Lapras/);
});

test('a tab open since the first visit updates, and About knows when the copy is gone', async () => {
  const folder = scratch();
  cpSync('dist/web', folder, { recursive: true });
  const { page, go, press, see } = await openApp((await staticMode(folder)).url);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const edit = (name: string, old: RegExp, text: string) =>
    writeFileSync(join(folder, name), readFileSync(join(folder, name), 'utf8').replace(old, text));
  edit('index.html', /<html/, '<html data-newer');
  edit('sw.js', /(?<=url:"index.html",revision:")\w+/, 'newer');
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await press('Atualizar');
  await page.waitForSelector('[data-newer]');

  await go('about');
  await see('já funciona sem internet');
  await go('pet');
  await page.evaluate(
    'caches.keys().then((names) => Promise.all(names.map((name) => caches.delete(name))))',
  );
  await go('about');
  await see('Não há uma cópia do app');
  await page.reload();
  await expect
    .poll(() => page.evaluate('navigator.serviceWorker.getRegistration()'))
    .toBeUndefined();
  await page.reload();
  await see('já funciona sem internet');
});

test.each([
  [false, 'about', 'Para levar o seu save'],
  [true, 'pet', 'Exporte o save inteiro lá'],
])(
  'an iPhone with no storage manager is told how to move (installed: %s)',
  async (installed, screen, text) => {
    const { url } = await staticMode();
    const context = await newDevice(url, { serviceWorkers: 'block' });
    await context.addInitScript(
      `delete Navigator.prototype.storage; navigator.standalone = ${installed}`,
    );
    const { go, see, mark } = await visit(await context.newPage(), url);
    await go(screen);
    await see(text);
    await go('dex');
    await mark('Bulbasaur');
  },
);
