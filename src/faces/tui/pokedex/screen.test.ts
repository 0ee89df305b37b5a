import { expect, test } from 'vitest';
import { catching, marked } from '../../../../test/support/store.js';
import { playing } from '../../../../test/support/tui.js';

test.each([
  ['j j k', '#0002 Ivysaur'],
  ['Down Down Down Up', '#0003 Venusaur'],
  ['Up', '#0001 Bulbasaur'],
  ['PgDn PgDn PgUp', '#0020 Raticate'],
  ['End Down', '#1025 Pecharunt'],
  ['End Home', '#0001 Bulbasaur'],
  ['TmuxEnd', '#1025 Pecharunt'],
  ['End TmuxHome', '#0001 Bulbasaur'],
  ['/ pika', '#0025 Pikachu'],
  ['/ mew', '#0151 Mew'],
  ['/ FLABEBE', '#0669 Flabébé'],
  ['/ char Down', '#0005 Charmeleon'],
  ['/ eevee Enter Esc j', '#0134 Vaporeon'],
  ['b l j', 'Caixa 1 · Wartortle'],
  ['b PgDn', 'Caixa 2 · Nidoqueen'],
  ['/ zzz', 'Nenhum Pokémon'],
])('%s shows %s', async (keys, shown) => {
  expect(await (await playing()).press(`2 ${keys}`)).toContain(shown);
});

test('a `u` typed at a menu undoes nothing', async () => {
  const player = await playing();
  expect(await player.press('2 c i u Esc')).toContain('● 1/1025');
  expect(await player.press('u')).toContain('● 0/1025');
});

test('one key each marks caught, seen and shiny, and again unmarks', async () => {
  const player = await playing();
  const text = await player.press('2 c j v j s');
  expect(text).toMatch(/Bulbasaur +●[^]*Ivysaur +○[^]*Venusaur +★/);
  expect(text).toContain('2/1025');
  expect(await player.press('Home c')).toContain('1/1025');
});

test('a range is marked at once, and undone at once', async () => {
  const player = await playing();
  expect(await player.press('2 j Space j j')).toContain('3 selecionados');
  expect(await player.press('c')).toContain('u desfazer');
  expect(marked(player.store)).toEqual(['ivysaur', 'venusaur', 'charmander']);
  expect(await player.press('u')).not.toContain('u desfazer');
  expect(marked(player.store)).toEqual([]);
});

test('a typed list is marked, and a bad one stays to be corrected', async () => {
  const player = await playing();
  expect(await player.press('2 i Enter 1-1511 Enter')).toContain('✗ O intervalo "1-1511"');
  expect(await player.press('Backspace Enter')).toContain('151/1025');
});

test("a spreadsheet's column can be pasted as a list, unless it would have to be cut", async () => {
  const player = await playing();
  await player.press('2 i Enter');
  expect(await player.paste('Mewtwo\r'.repeat(300))).toContain('✗ O texto é longo demais');
  await player.paste('Mr. Mime\r\nOnix\rEevee\n');
  await player.press('Enter');
  expect(marked(player.store)).toHaveLength(3);
});

test('filters for missing, type and generation add up, and Esc clears them', async () => {
  const player = await playing([catching('4-6')]);
  expect(await player.press('2 m')).toContain('1 de 1022');
  await player.press('t j j Enter g j Enter');
  // Twelve of the first generation are of type Fire.
  expect(player.text).toMatch(/Faltando +Fogo[^]*Geração 1[^]*1 de 9 /);
  expect(player.pointed).toContain('Vulpix');
  expect(await player.press('Esc')).toContain('37 de 1025');
});

test('a form is marked by itself, and counts for its species', async () => {
  const player = await playing();
  await player.press('2 f / raichu Enter End c');
  expect(marked(player.store)).toEqual(['raichu-alola']);
  await player.press('f');
  expect(player.pointed).toBe('26 Raichu (Alola) ●');
});

test('search says when the dex lacks a Pokémon', async () => {
  const player = await playing([{ type: 'agenda-new', name: 'Trio', species: ['1-3'], use: true }]);
  expect(await player.press('2 / togepi Enter')).toMatch(/Togepi não faz parte/);
});

test('search suggests a name, and marks the form that was typed', async () => {
  const player = await playing([]);
  expect(await player.press('2 / riachu Enter')).toMatch(/Você quis dizer[^]*Raichu\?/);
  await player.press('/ raichualola Enter c');
  expect(marked(player.store)).toEqual(['raichu-alola']);
});

test('the card scrolls, turns through the forms, and keeps a note', async () => {
  const player = await playing();
  expect(await player.press('2 / vulpix Enter Enter l')).toMatch(/Vulpix \(Alola\)[^]*Gelo/);
  expect(await player.press('n Da Space Júlia Enter')).toMatch(/Nota[^]*Da Júlia/);
  expect(await player.press('End')).toContain('Blizzard');
});

test('progress counts by generation and by type', async () => {
  const text = await (await playing([catching('1-151')])).press('2 p');
  expect(text).toMatch(/151 de 1025 +14%/);
  expect(text).toMatch(/Geração 1 +━+ +151\/151/);
  expect(text).toMatch(/Fogo .* 12\/81/);
});

test('an agenda is created, keeps its own marks, and is switched from', async () => {
  const player = await playing([catching('25')]);
  expect(await player.press('2 a j Enter j Enter Enter Red Enter c')).toMatch(/Red ─+ ● 1\/151/);
  expect(marked(player.store)).toEqual(['pikachu']);
  expect(await player.press('a Home Enter')).toMatch(/Pokédex ─+ ● 1\/1025/);
});

test.each([
  ['c', false],
  ['s', true],
])('%s asks before it unmarks several forms behind one row', async (key, shiny) => {
  const player = await playing([{ type: 'catch', species: ['raichu', 'raichu-alola'], shiny }]);
  expect(await player.press(`2 / raichu Enter ${key}`)).toContain('desmarca 2 formas de Raichu');
  expect(await player.press('Enter')).toContain('● 1/1025');
  expect(await player.press(`${key} j Enter`)).toContain('● 0/1025');
});

test('v asks too, but not about a single form', async () => {
  const player = await playing([{ type: 'see', species: ['raichu', 'raichu-alola', 'pikachu'] }]);
  expect(await player.press('2 / raichu Enter v')).toContain('desmarca 2 formas');
  expect(await player.press('j Enter / pikachu Enter v')).not.toContain('Continuar?');
  expect(marked(player.store)).toEqual([]);
});

test('a species caught only in other forms says which, and never "not seen"', async () => {
  const player = await playing([catching('vivillon-polar')]);
  for (const keys of ['2 / vivillon Enter', 'Enter']) {
    expect(await player.press(keys)).toMatch(/Você tem Vivillon[^]*\(Polar\)/);
    expect(player.text).not.toContain('Não visto');
  }
});

test("an agenda's dex and goal are changed, starting from what they are", async () => {
  const player = await playing([catching('raichu-alola')]);
  expect(await player.press('2 f f a m')).toContain('Qual dex ela vai seguir?');
  expect(await player.press('Enter j Enter')).toContain('Nacional · todas as formas');
  expect(await player.press('Esc / raichu Enter')).toMatch(/Alola +●/);
  await player.press('a m j Enter');
  expect(player.pointed).toBe('todas as formas');
  expect(await player.press('j Enter')).toMatch(/0\/151[^]* · shiny/);
});

test('a change of goal keeps an own list', async () => {
  const player = await playing([{ type: 'agenda-new', name: 'Trio', species: ['1-3'], use: true }]);
  expect(await player.press('2 a m Enter j j Enter')).toContain('Lista própria (3) · shiny');
});
