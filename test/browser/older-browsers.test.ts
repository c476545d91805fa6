import { expect, test } from 'vitest';
import { PHONE, expectNoSidewaysScroll, useBrowser } from '../support/browser.ts';
import { schoolForFile } from '../support/school.ts';

const openPage = useBrowser();
const school = schoolForFile({ workers: false });

const NEWER_THAN_IOS_15 = `
  Array.prototype.toSorted Array.prototype.toReversed Array.prototype.toSpliced Array.prototype.with Array.fromAsync
  Object.groupBy Map.groupBy Promise.withResolvers Promise.try String.prototype.isWellFormed String.prototype.toWellFormed
  Set.prototype.union Set.prototype.intersection Set.prototype.difference Iterator.prototype.map Iterator.prototype.filter
  Iterator.prototype.toArray URL.canParse URL.parse AbortSignal.any AbortSignal.timeout window.requestIdleCallback
  HTMLFormElement.prototype.requestSubmit window.Temporal`;

async function pageWithout(features: string) {
  const page = await openPage(school, { ...PHONE, as: school.admin });
  await page.addInitScript(features.replace(/\S+/g, 'delete $&;'));
  return page;
}

test('both sites work with only what iOS 15 has', async () => {
  const { id } = await school.addClass();
  const student = await school.student();
  await student.join(id);
  const page = await pageWithout(NEWER_THAN_IOS_15);

  for (const [path, text] of [
    ['/classes', 'What is your language background?'],
    ['/account', 'Learners'],
    [`/admin/class/${id}`, student.name],
  ]) {
    await page.goto(path);
    await page.getByText(text).filter({ visible: true }).first().waitFor();
    expect(await page.getByText('too old').count()).toBe(0);
  }
});

test('an older browser is asked to update, in each language', async () => {
  const page = await pageWithout('Array.prototype.findLast');
  await page.route(/assets\/(?!browser-notice).*\.js$/, (route) => route.fulfill({ contentType: 'text/javascript' }));
  for (const path of ['/', '/admin']) {
    await page.goto(path);
    expect(await page.getByRole('alert').textContent()).toMatch(/too old.*太舊.*过旧/);
    await expectNoSidewaysScroll(page);
  }
});
