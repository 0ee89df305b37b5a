import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium, type Browser } from 'playwright-core';

/** A small phone, as the options of a page. */
export const PHONE = {
  viewport: { width: 360, height: 740 },
  deviceScaleFactor: 2,
  isMobile: true,
  hasTouch: true,
  locale: 'pt-BR',
};

/** Starts the `chromium` on PATH, or the browser that CHROMIUM names, with no window. */
export function launchChromium(...args: string[]): Promise<Browser> {
  const onPath = (process.env.PATH ?? '').split(delimiter).map((dir) => join(dir, 'chromium'));
  const executablePath = process.env.CHROMIUM ?? onPath.find(existsSync);
  if (!executablePath) {
    throw new Error('No chromium on PATH. Install it, or set CHROMIUM to a browser.');
  }
  return chromium.launch({
    executablePath,
    args: ['--disable-gpu', '--disable-quic', '--disable-background-networking', ...args],
  });
}
