import { join } from 'node:path';
import type { Locator, Page } from 'playwright-core';
import { expect } from 'vitest';
import { DESKTOP, expectAccessible, expectNoSidewaysScroll, PHONE } from '../../support/browser.ts';
import { PASSWORD } from '../../support/client.ts';

export const SCREENS = [
  { width: 375, device: PHONE },
  { width: 1280, device: DESKTOP },
];

/** Chromium logs every refused or failed request as an error. */
export const FAILED_REQUEST = /Failed to load resource/;

type Scope = Page | Locator;

/** The student site as a person meets it: by roles, labels and words. */
export class Site {
  readonly page: Page;

  constructor(page: Page) {
    this.page = page;
  }

  get path() {
    return new URL(this.page.url()).pathname;
  }

  async open(path: string, heading?: string) {
    await this.page.goto(path);
    if (heading) await this.heading(heading);
  }

  heading(name: string) {
    return this.page.getByRole('heading', { name, exact: true }).first().waitFor();
  }

  sees(text: string | RegExp, scope: Scope = this.page) {
    return scope.getByText(text).first().waitFor();
  }

  control(name: string, scope: Scope = this.page.getByRole('main')) {
    return scope.getByRole('button', { name, exact: true }).or(scope.getByRole('link', { name, exact: true }));
  }

  press(name: string, scope?: Scope) {
    return this.control(name, scope).click();
  }

  /** Presses a button, and then its twin in the dialog that asks. */
  async pressAndConfirm(name: string, scope?: Scope) {
    await this.press(name, scope);
    await this.press(name, this.dialog);
    await this.dialog.waitFor({ state: 'detached' });
  }

  get dialog() {
    return this.page.getByRole('dialog');
  }

  section(name: string) {
    return this.page.getByRole('region', { name, exact: true });
  }

  card(name: string) {
    return this.page.getByRole('article', { name });
  }

  field(label: string, scope: Scope = this.page) {
    return scope.getByLabel(label, { exact: true });
  }

  async fill(values: Record<string, string>, scope?: Scope) {
    for (const [label, value] of Object.entries(values)) await this.field(label, scope).fill(value);
  }

  async choose(...labels: string[]) {
    for (const label of labels) await this.field(label).check();
  }

  expectAlerts(...messages: string[]) {
    return expect.poll(() => this.page.getByRole('alert').allInnerTexts()).toEqual(messages);
  }

  async logIn(email: string, password = PASSWORD) {
    await this.fill({ 'Email Address': email, Password: password });
    await this.press('Log In');
  }

  fillRegistration(email: string, name = 'Sample Parent') {
    return this.fill({
      'Full Name': name,
      'Email Address': email,
      'Phone Number': '+852 9123 4567',
      Password: PASSWORD,
      'Confirm Password': PASSWORD,
    });
  }

  /** A half hour in either view of the picker, named like `Monday at 4:00 PM`. */
  slot(name: string) {
    return this.page.locator(`[data-heat][aria-label^="${name}"]`);
  }

  chosenSlots() {
    return this.page
      .locator('[data-heat]:is([aria-selected=true], [aria-pressed=true])')
      .evaluateAll((slots) => slots.map((slot) => slot.getAttribute('aria-label')?.split(',')[0]));
  }

  /** On a phone, only Monday is open at first. */
  async pick(...names: string[]) {
    for (const name of names) await this.slot(name).click();
  }

  /** Makes the server seem to fail on these requests, until the returned function is called. */
  async failRequests(pattern: string) {
    await this.page.route(pattern, (route) => route.fulfill({ status: 502, body: 'Bad Gateway' }));
    return () => this.page.unroute(pattern);
  }

  /** The server does the work of the next such request, but its reply never arrives. */
  loseReply(pattern: string) {
    return this.page.route(pattern, (route) => route.fetch().then(() => route.abort()), { times: 1 });
  }

  /** Checks the screen as it stands. With SCREENSHOTS set to a folder, it also saves a picture there. */
  async check(name: string) {
    await this.page.locator('.loading').first().waitFor({ state: 'detached' });
    if (process.env.SCREENSHOTS) {
      const path = join(process.env.SCREENSHOTS, `${name}-${this.page.viewportSize()!.width}.png`);
      await this.page.screenshot({ path, fullPage: true });
    }
    await expectNoSidewaysScroll(this.page);
    await expectAccessible(this.page);
  }
}
