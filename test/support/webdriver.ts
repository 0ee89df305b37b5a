// Drives WebKit and Firefox by plain WebDriver, since Playwright needs builds of its own of both.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { vi } from 'vitest';

/** How long to wait for anything, in milliseconds. */
export const PATIENCE = { timeout: 90_000, interval: 50 };

const ENGINES = {
  WebKit: {
    command: (port) => ['xvfb-run', '--auto-servernum', 'WebKitWebDriver', `--port=${port}`],
    capabilities: {},
  },
  Firefox: {
    command: (port) => ['geckodriver', `--port=${port}`, '--websocket-port=0'],
    capabilities: {
      'moz:firefoxOptions': {
        args: ['-headless'],
        // geckodriver switches off updates and telemetry. These are the rest of its background use.
        prefs: {
          'network.dns.disabled': true,
          'network.trr.mode': 5,
          'network.captive-portal-service.enabled': false,
          'network.connectivity-service.enabled': false,
          'dom.push.connection.enabled': false,
        },
      },
    },
  },
};

/** The browsers that {@link startBrowser} knows. */
export const ENGINE_NAMES = Object.keys(ENGINES);

/** Starts a browser with a new profile. It takes every host name to mean `host`, on loopback. */
export async function startBrowser(engine: string, host: string) {
  const { command, capabilities } = ENGINES[engine];
  const port = await freePort();
  const home = mkdtempSync(join(tmpdir(), 'pokeagenda-browser-'));
  const [program, ...args] = command(port);
  const env = { PATH: process.env.PATH, HOME: home, TMPDIR: home, LANG: 'C.UTF-8' };
  // A process group of its own, so that the display and the browser end with the driver.
  const driver = spawn(program, args, { env, stdio: 'ignore', detached: true });
  await once(driver, 'spawn');
  const exited = once(driver, 'exit');

  async function request(method: string, path: string, body?: object) {
    const headers = { 'Content-Type': 'application/json' };
    // WebKit's driver never answers for a browser that died while starting.
    const signal = AbortSignal.timeout(PATIENCE.timeout);
    const options = { method, headers, signal, body: JSON.stringify(body) };
    const response = await fetch(`http://127.0.0.1:${port}${path}`, options);
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }

  async function stop() {
    if (driver.exitCode === null) process.kill(-driver.pid, 'SIGTERM');
    await exited;
    rmSync(home, { recursive: true, force: true, maxRetries: 10 });
  }

  try {
    await vi.waitFor(() => request('GET', '/status'), PATIENCE);
    const proxy = { proxyType: 'manual', httpProxy: host, sslProxy: host, noProxy: ['127.0.0.1'] };
    const alwaysMatch = { ...capabilities, proxy };
    const { sessionId } = await request('POST', '/session', { capabilities: { alwaysMatch } });
    return {
      /** Sends one of WebDriver's commands, such as `url` or `element/ID/click`. */
      post: (path: string, body = {}) => request('POST', `/session/${sessionId}/${path}`, body),
      close: () => request('DELETE', `/session/${sessionId}`).finally(stop),
    };
  } catch (error) {
    await stop();
    throw error;
  }
}

/** WebKit's driver cannot choose a port itself. */
async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}
