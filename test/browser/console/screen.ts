import type { Locator, Page } from 'playwright-core';
import { expect } from 'vitest';
import { expectAccessible, expectNoSidewaysScroll } from '../../support/browser.ts';

type Scope = Page | Locator;

/** Chromium's own note on a request that the server refuses. */
export const REFUSALS = /status of 4\d\d/;

export const press = (scope: Scope, name: string) => scope.getByRole('button', { name, exact: true }).click();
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
  if (mailNotice) await textOf(dialog.getByRole('note').filter({ hasText: /This emails|be emailed/ })).toBe(mailNotice);
  await press(dialog, button);
}

export async function expectUsable(page: Page) {
  await page.getByText('Loading...').first().waitFor({ state: 'detached' });
  await page.locator('[aria-busy=true]').first().waitFor({ state: 'detached' });
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
}
