// Where the two ways to run differ: where the save is, and what happens when it is out of reach.
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratch } from '../support/cli.js';
import { HOSTED_NAME, newDevice, openApp, serverMode, staticMode, visit } from '../support/web.js';

test('the page and the terminal follow each other', async () => {
  const { url, cli } = await serverMode();
  const { page, go, mark, shows } = await openApp(url);
  await go('dex');
  await mark('Bulbasaur');
  expect(cli.json('progress').caught).toBe(1);
  cli.json('catch ivysaur');
  await shows('Capturado: Ivysaur');
  expect(page.url()).not.toContain('token');
});

test('without the token, the page says so and shows no save', async () => {
  const { url } = await serverMode();
  const { page, see } = await openApp(url.replace(/#.*/, ''));
  await see('não tem a chave do seu save');
  expect(await page.locator('nav').count()).toBe(0);
});

test('a stopped server is shown, no mark looks saved, and its new link resumes', async () => {
  const { url, cli, close } = await serverMode();
  const { page, go, mark, press, see, shows } = await openApp(url);
  await go('dex');
  await mark('Bulbasaur');
  await close();
  await see('O servidor parou de responder.');
  await press('Capturado: Ivysaur');
  await see('Não foi salvo.');
  await shows('Capturado: Ivysaur', false);

  await page.goto((await serverMode(cli, new URL(url).port)).url);
  await go('dex');
  await mark('Ivysaur');
  await see('2 de 1025');
});

test('the JSON export moves a whole save from the terminal to a browser and back', async () => {
  const [first, second] = [await serverMode(), await serverMode()];
  const commands = [
    'pet new Bug',
    'catch 1-9',
    'adopt eevee --level 7',
    'pack add fauna-brasileira',
  ];
  for (const command of [...commands, 'agenda new Kanto --dex kanto']) first.cli.json(command);

  let file;
  for (const url of [first.url, (await staticMode()).url, second.url]) {
    const { page, go, choose, download, see } = await openApp(url);
    await go('data');
    if (file) {
      await choose('save.json', file);
      await page.locator('dialog .primary').click();
      await see('Desfazer');
    }
    file = await download(/^Save inteiro/);
  }
  expect(second.cli.json('export')).toEqual(first.cli.json('export'));
});

test('a hosted app makes a link and a QR code, which another device and the terminal read', async () => {
  const url = (await staticMode()).url.replace('127.0.0.1', HOSTED_NAME);
  const mine = await openApp(url);
  await mine.go('dex');
  await mine.mark('Ivysaur');
  await mine.go('share');
  await mine.page.getByRole('img', { name: 'QR code do link' }).waitFor();
  const link = await mine.page.getByLabel('Link', { exact: true }).inputValue();
  expect(link.startsWith(`${url}#pka1-`)).toBe(true);

  await (await openApp(link)).see('Ivysaur');
  const { cli } = await serverMode();
  expect(cli.json(['compare', link]).second.only).toMatchObject([{ name: 'Ivysaur' }]);
});

test('after one visit it is installable, and all of it works with the host gone', async () => {
  const host = await staticMode();
  const context = await newDevice(host.url);
  await context.addInitScript(
    'if (isSecureContext) navigator.storage.persist = async () => (globalThis.asked = true)',
  );
  const { page, go, mark, press, see, download, choose } = await visit(
    await context.newPage(),
    host.url,
  );
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const session = await context.newCDPSession(page);
  const { installabilityErrors } = await session.send('Page.getInstallabilityErrors');
  // A test's browser keeps no profile, which is the one thing in the way.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
  await go('dex');
  await mark('Bulbasaur');
  expect(await page.evaluate('globalThis.asked')).toBe(true);

  host.close();
  await session.send('Network.clearBrowserCache');
  await page.reload();
  await page.waitForSelector('.entry img');
  await mark('Ivysaur');
  await see('2 de 1025');
  await go('adventure');
  await press(/^Squirtle/);
  await press('Explorar');
  await see('selvagem apareceu');
  await go('packs');
  await press(/Fauna/);
  await see('22 criaturas');
  await go('data');
  await choose('sheet.xlsx', await download(/^Excel/));
  await see('(xlsx)');
});

test('an update waits for the trainer, and keeps the save', async () => {
  const folder = scratch();
  cpSync('dist/web', folder, { recursive: true });
  const { page, go, mark, press, shows } = await openApp((await staticMode(folder)).url);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await go('dex');
  await mark('Bulbasaur');

  const edit = (name: string, old: RegExp, text: string) =>
    writeFileSync(join(folder, name), readFileSync(join(folder, name), 'utf8').replace(old, text));
  edit('index.html', /<html/, '<html data-newer');
  edit('sw.js', /(?<=url:"index.html",revision:")\w+/, 'newer');
  await page.reload();
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  expect(await page.locator('[data-newer]').count()).toBe(0);
  await press('Atualizar');
  await page.waitForSelector('[data-newer]');
  await shows('Capturado: Bulbasaur');
});

test('full storage is shown, and the mark is not', async () => {
  const { page, go, mark, press, see, shows } = await openApp((await staticMode()).url);
  await go('dex');
  await mark('Bulbasaur');
  // The second write of a tap fails, so the first must not stay.
  await page.evaluate(`{
    const { put } = IDBObjectStore.prototype;
    let writes = 0;
    IDBObjectStore.prototype.put = function (...given) {
      if (++writes > 1) throw new DOMException('', 'QuotaExceededError');
      return put.apply(this, given);
    };
    undefined;
  }`);
  await press('Capturado: Ivysaur');
  await see('Não foi salvo. O armazenamento do navegador está cheio.');
  await shows('Capturado: Ivysaur', false);
  await page.reload();
  await see('1 de 1025');
});

test('refused storage is shown, and never passes for a new save', async () => {
  const { url } = await staticMode();
  const context = await newDevice(url);
  await context.addInitScript(
    `indexedDB.open = () => { throw new DOMException('', 'SecurityError') }`,
  );
  const { page, see } = await visit(await context.newPage(), url);
  await see('O navegador não deixa o Pokeagenda guardar dados.');
  expect(await page.locator('nav').count()).toBe(0);
});

test('a save that cannot be read is kept, can be downloaded, and gives way to an export', async () => {
  const { page, go, mark, see, download, choose } = await openApp((await staticMode()).url);
  await go('dex');
  await mark('Bulbasaur');
  await go('data');
  const exported = await download(/^Save inteiro/);
  await page.evaluate(`new Promise((resolve) => {
    indexedDB.open('pokeagenda').onsuccess = ({ target }) => {
      const transaction = target.result.transaction('records', 'readwrite');
      transaction.objectStore('records').put('nonsense', 'team');
      transaction.oncomplete = () => resolve();
    };
  })`);
  await go('dex');
  await page.reload();
  await see('Nada foi apagado.');
  expect(String(await download('Baixar o que está guardado'))).toContain('bulbasaur');
  await choose('save.json', exported);
  await see('1 de 1025');
});
