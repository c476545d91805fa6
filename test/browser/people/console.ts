import type { Locator, Page } from 'playwright-core';
import { expect } from 'vitest';
import { expectAccessible, expectNoSidewaysScroll } from '../../support/browser.ts';

/** Chromium logs every refused request as an error. */
export const REFUSED = /status of (400|404|409)/;

type Scope = Page | Locator;

export async function press(scope: Scope, name: string) {
  const button = scope.getByRole('button', { name, exact: true });
  // A notification may cover the button, and stays for as long as the pointer rests on it.
  await button.page().mouse.move(0, 0);
  await button.click();
}

export const panel = (page: Page, name: string) => page.getByRole('region', { name, exact: true });
export const sees = (scope: Scope, text: string | RegExp) => scope.getByText(text).first().waitFor();

/** Presses a dialog's button, once the dialog has said `notice`, and waits for the server to agree. */
export async function confirm(page: Page, label: string, notice?: string) {
  const dialog = page.getByRole('dialog');
  if (notice) await sees(dialog, notice);
  await press(dialog, label);
  await dialog.waitFor({ state: 'detached' });
}

export async function downloadFrom(page: Page, name: string) {
  const control = page.getByRole('link', { name }).or(page.getByRole('button', { name }));
  const [file] = await Promise.all([page.waitForEvent('download'), control.click()]);
  return { name: file.suggestedFilename(), text: (await (await file.createReadStream()).toArray()).join('') };
}

export async function expectUsable(page: Page) {
  await expect.poll(() => page.getByText('Loading...').count()).toBe(0);
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
}
