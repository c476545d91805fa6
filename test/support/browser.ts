import { execFileSync } from 'node:child_process';
import { AxeBuilder } from '@axe-core/playwright';
import { chromium, type Browser, type BrowserContextOptions, type Page } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import type { Client } from './client.ts';
import type { School } from './school.ts';

export const PHONE = { viewport: { width: 375, height: 740 }, hasTouch: true, isMobile: true };
export const DESKTOP = { viewport: { width: 1280, height: 800 } };

export function launchChromium() {
  const executablePath = process.env.CHROMIUM_BIN ?? execFileSync('which', ['chromium'], { encoding: 'utf8' }).trim();
  return chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic'] });
}

export interface PageOptions extends BrowserContextOptions {
  /** Whose login the page starts with. */
  as?: Client;
  /** Console errors that the test causes on purpose, such as Chromium's note on a refused request. */
  expectedErrors?: RegExp;
}

/** Call it at the top of a file. It gives a function that opens a page, whose test fails on any console error. */
export function useBrowser() {
  let browser: Browser;
  beforeAll(async () => {
    browser = await launchChromium();
  });
  afterAll(() => browser.close());

  return async function openPage(school: School, { as, expectedErrors, ...options }: PageOptions = {}) {
    const defaults = {
      baseURL: school.url,
      locale: 'en-HK',
      timezoneId: 'Asia/Hong_Kong',
      reducedMotion: 'reduce' as const,
    };
    const context = await browser.newContext({ ...DESKTOP, ...defaults, ...options });
    context.setDefaultTimeout(Number(process.env.BROWSER_TIMEOUT_MS ?? 30_000));
    await context.clock.setSystemTime(school.clock.now());
    if (as) {
      const [name, value] = as.cookie.split('=');
      await context.addCookies([{ name, value, url: school.url }]);
    }
    const errors: string[] = [];
    context.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
    context.on('weberror', (failure) => errors.push(String(failure.error())));
    onTestFinished(async () => {
      const unexpected = errors.filter((text) => !expectedErrors?.test(text));
      await context.close();
      expect(unexpected, 'console errors').toEqual([]);
    });
    return context.newPage();
  };
}

export async function expectNoSidewaysScroll(page: Page) {
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  expect(width, `width of ${page.url()}`).toBeLessThanOrEqual(page.viewportSize()!.width);
}

export async function expectAccessible(page: Page) {
  // Halfway through a change of colour, contrast is that of neither end.
  await page.waitForFunction(() => !document.getAnimations().some((each) => each instanceof CSSTransition));
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .withTags(['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'])
    .analyze();
  expect(
    violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target).join(', ')}`),
    page.url(),
  ).toEqual([]);
}
