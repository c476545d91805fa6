import type { Locator, Page } from 'playwright-core';
import { expect } from 'vitest';
import { expectAccessible, expectNoSidewaysScroll } from '../../support/browser.ts';

type Scope = Page | Locator;

/** Chromium's own note on a request that the server refuses. */
export const REFUSALS = /status of 4\d\d/;

export async function press(scope: Scope, name: string) {
  const button = scope.getByRole('button', { name, exact: true });
  // A notification may cover the button, and stays for as long as the pointer rests on it.
  await button.page().mouse.move(0, 0);
  await button.click();
}

export const follow = (scope: Scope, name: string | RegExp) => scope.getByRole('link', { name }).first().click();
export const see = (scope: Scope, text: string | RegExp) => scope.getByText(text).first().waitFor();
export const panel = (page: Page, name: string) => page.getByRole('region', { name, exact: true });
export const line = (scope: Scope, text: string) => scope.getByRole('listitem').filter({ hasText: text });
export const field = (scope: Scope, label: string) =>
  scope.getByLabel(new RegExp(`^${label}\\W*$`)).filter({ visible: true });

/** The text of an element, on one line, as an assertion that waits. */
export const textOf = (element: Locator) =>
  expect.poll(async () => (await element.innerText()).replace(/\s+/g, ' ').trim());

export async function expectRefusalOn(scope: Scope, label: string, reason: string) {
  const input = field(scope, label).and(scope.locator('[aria-invalid=true]'));
  const note = scope.locator(`[id="${await input.getAttribute('aria-describedby')}"]`);
  expect(await note.innerText()).toBe(reason);
}

/** Confirms the open dialog, having checked what it says about mail. */
export async function confirm(page: Page, button: string, mailNotice?: string) {
  const dialog = page.getByRole('dialog').last();
  if (mailNotice) await textOf(dialog.getByRole('note').filter({ hasText: /This tells|be told/ })).toBe(mailNotice);
  await press(dialog, button);
}

/** Presses a dialog's button, once the dialog has said `notice`, and waits for the server to agree. */
export async function complete(page: Page, button: string, notice?: string) {
  const dialog = page.getByRole('dialog');
  if (notice) await see(dialog, notice);
  await press(dialog, button);
  await dialog.waitFor({ state: 'detached' });
}

export async function downloadFrom(page: Page, name: string) {
  const control = page.getByRole('link', { name, exact: true }).or(page.getByRole('button', { name, exact: true }));
  const [file] = await Promise.all([page.waitForEvent('download'), control.click()]);
  return { name: file.suggestedFilename(), text: (await (await file.createReadStream()).toArray()).join('') };
}

export async function expectUsable(page: Page) {
  await page
    .locator('[aria-busy=true], [role=status] > .MuiCircularProgress-root')
    .first()
    .waitFor({ state: 'detached' });
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
}
