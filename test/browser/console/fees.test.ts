import { expect, test } from 'vitest';
import { PHONE, useBrowser } from '../../support/browser.ts';
import { ok } from '../../support/client.ts';
import { feeSchool, feesOf, perMonth } from '../../support/fees.ts';
import { complete, downloadFrom, expectRefusalOn, expectUsable, field, follow, panel, press, see } from './screen.ts';

const openPage = useBrowser();

test('the owner sets a price, previews and issues the month, matches a statement and reads the figures', async () => {
  const { school, admin, books, weekly, family } = await feeSchool({ now: '2027-03-15T10:00+08:00' });
  const page = await openPage(school, { as: admin });
  await page.goto(`/admin/edit-class/${weekly.id}`);
  await field(page, 'Price').fill('1,000.5');
  await field(page, 'Per').selectOption('month');
  await see(page, 'HK$1,000.50 a month');
  await press(page, 'Save Changes');
  await page.waitForURL(`**/class/${weekly.id}`);
  expect((await ok(admin.get(`/classes/${weekly.id}`))).price).toEqual(perMonth(1000.5));

  await page.goto('/admin/billing');
  await see(page, '3 of 5 lessons, from 16 March');
  await expectUsable(page);
  await press(page, 'Issue and Notify');
  await see(page, 'There is nothing more to bill.');

  await follow(page, 'Bank');
  const rows = [
    'When,Who,How much',
    `14/03/2027,${(await feesOf(family)).reference},100`,
    '15/03/2027,SAMPLE STUDENT 1,50',
  ];
  await see(page, 'Upload a statement');
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'bank.csv', mimeType: 'text/csv', buffer: Buffer.from(rows.join('\n')) });
  await field(page, 'Date').selectOption('When');
  await field(page, 'Money In').selectOption('How much');
  await field(page, 'Who').check();
  await see(page, '1 matched by reference, 1 for you to match');
  await expectUsable(page);
  await press(page, 'Store');
  await press(page, `Record for ${family.name}`);
  await see(page, 'Every deposit is accounted for.');
  expect(await books.balance(family)).toBe(60_030 - 15_000);

  await follow(page, 'The Month');
  await see(page.getByRole('group', { name: 'Collected' }), 'HK$150');
  await expectUsable(page);
  expect((await downloadFrom(page, 'March 2027')).text).toContain('R-000002');
});

test('on a phone, the desk bills a family, takes its cash and prints the receipt in four clicks, and cashes up', async () => {
  const { school, family } = await feeSchool();
  const page = await openPage(school, { ...PHONE, as: await school.desk() });
  await page.context().addInitScript(() => (window.print = () => (document.body.dataset.printed = 'yes')));
  await page.goto(`/admin/students/${family.learnerId}`);
  await press(page, 'Bill Family');
  await complete(page, 'Issue', '5 lessons, HK$200 a lesson');
  await see(page, 'The family owes HK$1,000');
  expect(await panel(page, 'Fees').getByRole('button').allInnerTexts()).toEqual(['Record Payment', 'Bill Family']);

  await press(page, 'Record Payment');
  await field(page, 'Amount').fill('1.000,00');
  await press(page, 'Record');
  await expectRefusalOn(page, 'Amount', 'Enter an amount like 1,280 or 99.50');
  await field(page, 'Amount').fill('900');
  await press(page, 'Cash');
  await expectUsable(page);
  await press(page, 'Record');
  const [receipt] = await Promise.all([page.context().waitForEvent('page'), follow(page, 'Print Receipt')]);
  await receipt.locator('[data-printed]').waitFor();
  await receipt.emulateMedia({ media: 'print' });
  expect(await receipt.locator('body').innerText()).toMatch(
    /^Hoiban\s+Receipt R-000001[^]*Cash[^]*Mandarin · March 2027\s+Venue: Online[^]*HK\$900\s+School chop\s+Signature$/,
  );

  await page.goto('/admin/cash-up');
  await see(page, 'Cash HK$900');
  await expectUsable(page);
});
