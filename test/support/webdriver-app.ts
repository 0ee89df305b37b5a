import { expect, onTestFinished, vi } from 'vitest';
import { PATIENCE } from './webdriver.js';

const SHIFT = '\uE008';

// The functions down to `visit` run in the page.

/** The last of the elements that is showing, enabled, and has a name that fits. */
function findNamed(selector, pattern) {
  const nameOf = (element) =>
    element.getAttribute('aria-label') ?? (element.labels?.[0] ?? element).innerText;
  const top = document.querySelector('dialog[open]') ?? document;
  return [...top.querySelectorAll(selector)]
    .filter((element) => element.getClientRects().length > 0 && !element.disabled)
    .findLast((element) => new RegExp(pattern).test(nameOf(element).trim()));
}

/** Whether it is still on its way in, as the content of a dialog that has just opened is. */
function isMoving(element) {
  return document
    .getAnimations()
    .filter(({ effect }) => effect.getTiming().iterations !== Infinity)
    .some(({ effect, playState }) => playState === 'running' && effect.target.contains(element));
}

function noteErrors() {
  window.errors = [];
  const note = (error) => window.errors.push(String(error));
  addEventListener('error', (event) => note(event.message));
  addEventListener('unhandledrejection', (event) => note(event.reason));
}

/** WebDriver cannot answer a browser's question of where to save, so the file stays in the page. */
function keepDownloads() {
  window.downloaded = undefined;
  URL.createObjectURL = (blob) => {
    const reader = new FileReader();
    reader.onload = () => (window.downloaded = reader.result);
    reader.readAsDataURL(blob);
    return '';
  };
  HTMLAnchorElement.prototype.click = () => undefined;
}

/** Opens the app, and gives the things that a trainer does there. The test fails if the page throws. */
export async function visit({ post }, url: string) {
  const run = (code, ...args) =>
    post('execute/sync', { script: `return (${code})(...arguments)`, args });
  const text = () => run(() => document.body.innerText);

  /** Tries until it works, since the element may be yet to come, or be drawn again meanwhile. */
  function withElement(selector: string, name: RegExp, use) {
    return vi.waitFor(async () => {
      const element = await run(findNamed, selector, name.source);
      if (!element) throw new Error(`No ${selector} named ${name} in:\n${await text()}`);
      return use(element, `element/${Object.values(element)[0]}`);
    }, PATIENCE);
  }

  async function press(name: RegExp, selector = 'button') {
    // A key between two clicks keeps the app from taking them for a double tap.
    const actions = ['keyDown', 'keyUp'].map((type) => ({ type, value: SHIFT }));
    await post('actions', { actions: [{ type: 'key', id: 'keyboard', actions }] });
    await withElement(selector, name, async (element, path) => {
      // The driver clicks where the element was a moment ago.
      if (await run(isMoving, element)) throw new Error(`${name} is still moving`);
      // At the edge, the tab bar or a notice could cover it.
      await run((target) => target.scrollIntoView({ block: 'center' }), element);
      await post(`${path}/click`);
    });
  }

  async function expectNoTrouble() {
    expect(await run(() => window.errors ?? ['The page reloaded by itself'])).toEqual([]);
  }

  await post('url', { url });
  await run(noteErrors);
  onTestFinished(expectNoTrouble);

  return {
    run,
    text,
    press,
    go: (address: string) => run((hash) => void (location.hash = hash), `#/${address}`),
    see: (wanted: string | RegExp) => expect.poll(text, PATIENCE).toMatch(wanted),
    fill: (label: RegExp, text: string) =>
      withElement('input, textarea', label, (_, path) => post(`${path}/value`, { text })),
    read: (label: RegExp) =>
      withElement('input, textarea', label, (field) => run(({ value }) => value, field)),
    choose: (label: RegExp, file: string) =>
      withElement('[type=file]', label, (_, path) => post(`${path}/value`, { text: file })),
    async reload() {
      await expectNoTrouble();
      await post('refresh');
      await run(noteErrors);
    },
    async download(name: RegExp) {
      await run(keepDownloads);
      await press(name);
      const address = await vi.waitUntil(() => run(() => window.downloaded), PATIENCE);
      return Buffer.from(address.split('base64,')[1], 'base64');
    },
  };
}
