// The main journeys in the two engines that are not Chromium's.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { scratch, trainer } from '../support/cli.js';
import { HOSTED_NAME, serverMode, staticMode } from '../support/web-hosts.js';
import { visit } from '../support/webdriver-app.js';
import { ENGINE_NAMES, startBrowser } from '../support/webdriver.js';

describe.each(ENGINE_NAMES)('%s', (engine) => {
  test.each([
    ['static', true, (url) => url],
    ['server', true, async () => (await serverMode()).url],
    ['static, not a secure context', false, (url) => url.replace('127.0.0.1', HOSTED_NAME)],
  ])('%s', async (_, isSecure, address) => {
    const { url } = await staticMode();
    // A browser for each try, so that a second one does not meet the save of the first.
    const browser = await startBrowser(engine, new URL(url).host);
    onTestFinished(browser.close);
    const app = await visit(browser, await address(url));
    expect(await app.run(() => window.isSecureContext)).toBe(isSecure);
    await careForPet(app);
    await markAndNote(app);
    await importAndExport(app);
    await playTurn(app);
    await app.go('about');
    await app.see('Nintendo');
    expect(await app.text()).not.toMatch(/Error|undefined|Atualizar/);
  });
});

async function careForPet({ press, fill, see }) {
  await press(/^Português$/);
  await fill(/^Nome do bichinho/, 'Buguinho');
  await press(/^Adotar$/);
  await press(/^Alimentar/);
  await see('Hum! Buguinho comeu');
}

async function markAndNote({ go, press, fill, see, read, reload }) {
  await go('dex');
  await press(/^Capturado: Bulbasaur$/);
  await see('1 de 1025');
  await reload();
  await see('1 de 1025');

  await go('dex/mew');
  await fill(/^Nota/, 'Evento de São Paulo\uE007');
  await see('Nota salva');
  await reload();
  expect(await read(/^Nota/)).toBe('Evento de São Paulo');
}

async function importAndExport({ go, choose, press, see, download }) {
  const cwd = scratch();
  const sheet = join(cwd, 'sheet.csv');
  writeFileSync(sheet, 'Pokémon;Capturado\r\nFlabébé;Sim\r\nDitto;Não\r\nEevee;Sim\r\n', 'latin1');
  await go('data');
  await choose(/^Escolher arquivo/, sheet);
  await see('Novidades: 2 marcações.');
  await press(/./, '.primary');
  await see('Desfazer');

  for (const name of [/^Save inteiro/, /^Excel/]) {
    const other = trainer();
    writeFileSync(join(other.cwd, 'exported'), await download(name));
    other.json('import exported --yes');
    expect(other.json('progress').caught).toBe(3);
  }
}

async function playTurn({ go, press, see }) {
  await go('adventure');
  await press(/Bulbasaur/);
  await press(/^Explorar/);
  await press(/^Growl/);
  await see(/usou/);
}
