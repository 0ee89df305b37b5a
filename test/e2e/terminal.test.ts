// Drives the built full-screen app in a real tmux.
import { existsSync, readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'libsql';
import { describe, expect, onTestFinished, test } from 'vitest';
import { openStore } from '../../src/entries/node.js';
import { PROGRAM, scratch, trainer } from '../support/cli.js';
import { marked } from '../support/store.js';
import { Tmux } from '../support/tui-tmux.js';

const TABS = '1 Bichinho  2 Pokédex';
const BARS = /Fome +\d+\/100[^]*q sair/;

/** A terminal at a shell's prompt, in which `app` runs the program and notes its process id. */
async function terminal() {
  const { cwd, home, env, run } = trainer();
  writeFileSync(join(cwd, 'app'), `echo $$ > pid; exec "${process.execPath}" "${PROGRAM}" "$@"`);
  const tmux = new Tmux(cwd, { ...env, POKEAGENDA_LANG: 'pt' });
  onTestFinished(() => tmux.close());
  await tmux.until('$');
  const file = (name: string) => readFileSync(join(cwd, name), 'utf8');
  const store = openStore({ folder: home, seed: 1 });
  return { tmux, cwd, store, run, file, pid: () => Number(file('pid')) };
}

/**
 * The app, open on a pet. Afterwards the same command line notes the terminal's modes, before an
 * interactive shell can mend them.
 */
async function opened(settings = '') {
  const machine = await terminal();
  await machine.store.send({ type: 'pet-new', name: 'Buguinho' });
  const script = `stty -g > before; ${settings} sh app; status=$?; stty -g > after; echo "left with $status"`;
  writeFileSync(join(machine.cwd, 'watch'), script);
  machine.tmux.press('clear; echo earlier work; sh watch', 'Enter');
  await machine.tmux.until(BARS);
  expect(screenState(machine.tmux)).toBe('alternate 1, cursor 0, wrap 0');
  return machine;
}

function screenState(tmux: Tmux): string {
  const format = 'alternate #{alternate_on}, cursor #{cursor_flag}, wrap #{wrap_flag}';
  return tmux.run('display-message', '-p', format).trim();
}

function expectRestored(tmux: Tmux): void {
  expect(screenState(tmux)).toBe('alternate 0, cursor 1, wrap 1');
  const everything = tmux.run('capture-pane', '-p', '-S', '-');
  expect(everything).toContain('earlier work');
  expect(everything).not.toContain(TABS);
}

test('new pet, feed, find and mark, catch, quit, reopen: all is still there', async () => {
  const { tmux, store } = await terminal();
  // The first change fixes the save's luck.
  await store.send({ type: 'set-language', lang: 'pt' });
  const step = (keys: string, shown: string | RegExp) => {
    tmux.press(...keys.split(' '));
    return tmux.until(shown);
  };

  await step('sh Space app Enter', 'Como o bichinho vai se chamar?');
  await step('Pipoção🌟 Enter a', /Fome +35\/100[^]*Hum! Pipoção🌟 comeu/);
  await step('2 /', 'Esc limpar');
  tmux.run('set-buffer', 'flabébé');
  tmux.run('paste-buffer', '-p');
  await step('Enter c', /669 Flabébé +●/);

  await step('4 Right Enter', 'Você escolheu Charmander!');
  await step('Enter', 'O que Charmander vai fazer?');
  await step('Enter', /captura é certa|captura certa/);
  let screen = await step('b', /Restam 5 tentativas[^]*dar palpite/);
  for (let left = 4; !screen.includes('Você capturou'); left--) {
    const [min, max = min] = screen.split('\n')[18].match(/\d+/g)!.map(Number);
    const next = new RegExp(
      `(Restam ${left} |Você capturou${left === 1 ? '|Última' : ''})[^]*Enter`,
    );
    screen = await step(`${Math.floor((min + max) / 2)} Enter`, next);
  }
  await tmux.until('Enter continuar');
  await step('Enter Lagartinha Enter', /2 de 151[^]*Lagartinha/);
  await step('q', /^\$ sh app\n\$\s*$/);

  await step('sh Space app Enter', /Pipoção🌟[^]*Fome +3[56]\/100/);
  await step('3', /Charmander[^]*Lagartinha/);
  await step('2 / 669', /669 Flabébé +●/);
});

describe('the screen, the cursor and the input mode come back', () => {
  const ways = [
    { way: 'q', status: 0 },
    { way: 'C-c', status: 130 },
    { way: 'SIGINT', status: 130 },
    { way: 'SIGTERM', status: 143 },
    { way: 'SIGHUP', status: 129 },
  ];
  test.each(ways)('after $way', async ({ way, status }) => {
    const { tmux, pid, file } = await opened();
    if (way.startsWith('SIG')) process.kill(pid(), way);
    else tmux.press(way);
    await tmux.until(`left with ${status}\n`);
    expectRestored(tmux);
    expect(file('after')).toBe(file('before'));
  });

  test.each([
    ['outside the app', 'boom()'],
    ['while it draws', 'Math.sin = boom'],
  ])('after a crash %s, whose error can be read', async (_, fault) => {
    const preload = join(scratch(), 'fault.cjs');
    const boom = "const boom = () => { throw new Error('Bo' + 'om') };";
    writeFileSync(preload, `${boom} process.on('SIGUSR2', () => { ${fault} })`);
    const { tmux, pid, file } = await opened(`NODE_OPTIONS="--require ${preload}"`);
    process.kill(pid(), 'SIGUSR2');
    expect(await tmux.until(/left with [1-9]/)).toContain('Boom');
    expectRestored(tmux);
    expect(file('after')).toBe(file('before'));
  });

  test('at Ctrl-Z, and fg brings the app back at the size that the window has by then', async () => {
    const { tmux } = await opened();
    for (const width of [100, 80]) {
      tmux.press('C-z');
      await tmux.until(/Stopped.*\n\$\s*$/);
      expectRestored(tmux);
      tmux.run('resize-window', '-x', `${width}`, '-y', '24');
      tmux.press('fg', 'Enter');
      await tmux.until(new RegExp(`^╭.{${width - 2}}╮$`, 'm'));
    }
    tmux.press('a');
    await tmux.until('Hum! Buguinho comeu');
  });
});

test('closing the window ends the process, and what was done is saved', async () => {
  const { tmux, pid, store } = await opened();
  tmux.press('2', 'c');
  await tmux.until(/Bulbasaur +●/);
  tmux.run('respawn-pane', '-k', 'cat');
  // An orphan that nobody has reaped yet has no command line.
  const path = `/proc/${pid()}/cmdline`;
  const alive = () => existsSync(path) && readFileSync(path).length > 0;
  await expect.poll(alive, { timeout: 30_000 }).toBe(false);
  expect(marked(store)).toEqual(['bulbasaur']);
});

test('it follows a resize', async () => {
  const { tmux } = await opened();
  for (const [width, height] of [
    [120, 40],
    [40, 20],
    [80, 24],
  ]) {
    tmux.run('resize-window', '-x', `${width}`, '-y', `${height}`);
    await tmux.until(
      new RegExp(`^.*\n╭.{${width - 2}}╮\n(.*\n){${height - 3}}.{${width - 7}}q sair\n$`),
    );
  }
});

test('a change from another terminal shows by itself, and is kept', async () => {
  const { tmux, run, store } = await opened();
  tmux.press('2');
  expect(run('catch ivysaur').status).toBe(0);
  await tmux.until(/Ivysaur +●/);
  expect(run('catch venusaur').status).toBe(0);
  tmux.press('c');
  await tmux.until('● 3/1025');
  expect(marked(store).sort()).toEqual(['bulbasaur', 'ivysaur', 'venusaur']);
});

test('a save that cannot be written is shown as a failure', async () => {
  // With this limit no file can grow, even for root.
  const { tmux, store } = await opened('ulimit -S -f 1;');
  tmux.press('2', 'c');
  expect(await tmux.until('✗')).toMatch(/1 Bulbasaur +·/);
  expect(marked(store)).toEqual([]);
});

test('a damaged save is explained on the ordinary screen', async () => {
  const { tmux, store } = await terminal();
  await store.send({ type: 'pet-new', name: 'Buguinho' });
  truncateSync(store.path);
  tmux.press('sh app; echo "left with $?"', 'Enter');
  expect(await tmux.until('left with 3')).toContain('O arquivo de dados está vazio');
});

test.each([
  ['', '38;2;'],
  ['COLORTERM= TMUX= TERM=xterm-256color', '38;5;'],
  ['NO_COLOR=1', undefined],
])('with "%s" the colours are %s', async (settings, code) => {
  const { tmux } = await opened(settings);
  const codes = new Set(tmux.run('capture-pane', '-p', '-e').match(/38;[25];/g));
  expect([...codes]).toEqual(code ? [code] : []);
});

test.each(['TERM=dumb sh app', 'sh app | cat', 'sh app < /dev/null'])(
  '`%s` gives the plain overview',
  async (command) => {
    const { tmux } = await terminal();
    tmux.press(`${command}; echo "left with $?"`, 'Enter');
    expect(await tmux.until('left with 0')).toContain('pokeagenda ver pikachu');
  },
);

test('Home and End work as tmux sends them', async () => {
  const { tmux } = await opened();
  tmux.press('2', 'End');
  await tmux.until('#1025 Pecharunt');
  tmux.press('Home');
  await tmux.until('#0001 Bulbasaur');
  // The screen may be read while its lower lines are still being drawn.
  await expect.poll(() => tmux.text).not.toContain('Pecharunt');
});

test('a paste without its markers never runs as keys', async () => {
  const { tmux, store } = await opened();
  const before = store.read((save) => JSON.stringify(save));
  tmux.press('4');
  await tmux.until('Bulbasaur');
  tmux.run('set-buffer', 'Pikachu\nEevee\nPsyduck\nMew\n');
  tmux.run('paste-buffer');
  // A key that came with the paste would be part of it, so this one is sent until it counts.
  await expect
    .poll(() => (tmux.press('2'), tmux.text), { interval: 200, timeout: 30_000 })
    .toContain('#0001 Bulbasaur');
  expect(store.read((save) => JSON.stringify(save))).toBe(before);
});

test('a locked save fails each action soon, and the app goes on', async () => {
  const { tmux, store } = await opened();
  const other = new Database(store.path);
  other.exec('PRAGMA busy_timeout = 5000; BEGIN EXCLUSIVE');
  // At the command line's wait, these would outlast the patience of `until`.
  tmux.press('2', 'c', 'c', 'j', 'c');
  await tmux.until(/#0002 Ivysaur[^]*✗ O arquivo de dados está ocupado/);
  other.exec('ROLLBACK');
  other.close();
  tmux.press('c');
  await tmux.until(/Ivysaur +●/);
  expect(marked(store)).toEqual(['ivysaur']);
});
