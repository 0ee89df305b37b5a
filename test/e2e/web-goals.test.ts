import { expect, test } from 'vitest';
import { openApp, staticMode } from '../support/web.js';

test('a HOME agenda gets its goal, its boxes and the catches of another', async () => {
  const app = await openApp((await staticMode()).url);
  const { page } = app;
  await app.go('dex');
  await app.mark('Bulbasaur');
  await app.mark('Ivysaur');

  await app.go('agendas');
  await app.press('Nova agenda');
  await app.fill('Nome', 'HOME');
  await page.getByLabel('Quero todas as formas').check();
  await page.getByLabel('Só as formas que o HOME guarda').check();
  await page.getByLabel('Sem formas de gênero').check();
  await page.locator('dialog').getByLabel('Caixas').selectOption('generation');
  await app.press('Salvar');
  await app.see('formas (só as do HOME, sem as de gênero)');

  await page.getByRole('button', { name: /^Copiar ?: Pokédex/ }).click();
  await app.fill('Quais Pokémon', '2-9');
  await app.press('Copiar');
  await app.see('1 captura copiada de "Pokédex" para "HOME".');
  await app.see('1 de 1287');

  await app.go('boxes');
  await page.getByRole('searchbox').fill('mew');
  await app.see('Caixa 7');
  await expect.poll(() => page.locator('.slots .gap').count()).toBe(15);
});

test("a regional agenda shows a Pokémon's two numbers, and finds it by either", async () => {
  const app = await openApp((await staticMode()).url);
  const { page } = app;
  await app.go('agendas');
  await app.press('Nova agenda');
  await app.fill('Nome', 'Violet');
  await page.locator('dialog').getByRole('combobox').first().selectOption('paldea');
  await app.press('Salvar');
  await app.see('0 de 400');

  await app.go('dex');
  await app.see('1 · #0906');
  for (const number of ['74', '#25']) {
    await page.getByRole('searchbox').fill(number);
    await expect.poll(() => page.locator('.entry small').allInnerTexts()).toEqual(['74 · #0025']);
    await page.getByRole('searchbox').clear();
  }
});
