import { afterAll, beforeAll, expect, test } from 'vitest';
import { PHONE, expectAccessible, expectNoSidewaysScroll, useBrowser } from '../../support/browser.ts';
import { ok } from '../../support/client.ts';
import { subjectsFor } from '../../support/mail.ts';
import { ADMIN_EMAIL, schoolForTest, startSchool, type School } from '../../support/school.ts';

const openPage = useBrowser();

/** The test's own clock script is offered to every frame, and the preview's sandbox refuses it. */
const expectedErrors = /Blocked script execution in 'about:srcdoc'/;

let school: School;
beforeAll(async () => {
  school = await startSchool();
});
afterAll(() => school.stop());

test('an admin finds a failed mail, reads it and retries it', async () => {
  const [student, other] = await school.students(2);
  const { id } = await school.addClass();
  await school.settle();
  school.mailbox.refuse = (address) => (address === student.email ? 550 : undefined);
  await Promise.all([student.join(id), other.join(id)]);
  await school.settle();

  const page = await openPage(school, { as: school.admin, expectedErrors });
  await page.goto(`/admin/mail?classId=${id}`);
  const lines = page.getByRole('main').getByRole('listitem');
  await page.getByText('Class: Mandarin, Tuesday 7:00 PM').waitFor();
  await expect.poll(() => lines.count()).toBe(4);
  await expectAccessible(page);

  await page.getByRole('main').getByRole('textbox', { name: 'Search' }).fill(student.name);
  await expect.poll(() => lines.count()).toBe(2);
  await page.getByLabel('Status').selectOption('Failed or retrying');
  await page.waitForURL(/problem/);
  await page.reload();
  await expect.poll(() => lines.allTextContents()).toEqual([expect.stringContaining('refused this address (550)')]);

  await page.getByRole('button', { name: /You're in/ }).click();
  const dialog = page.getByRole('dialog');
  await dialog.frameLocator('iframe').getByText('You have a seat in this class').waitFor();
  school.mailbox.refuse = () => undefined;
  await dialog.getByRole('button', { name: 'Retry' }).click();
  await dialog.getByText('The mail server accepted it.').waitFor();
  expect(subjectsFor(school, student)).toEqual(["You're in: Mandarin, Tuesday 7:00 PM"]);

  await dialog.getByRole('button', { name: 'Close' }).click();
  await page.getByRole('button', { name: 'Clear Filters' }).click();
  await expect.poll(() => lines.count()).toBe(6);
});

test('on a phone, a test mail waits for the hold to be released, and samples can be read', async () => {
  const page = await openPage(school, { as: school.admin, expectedErrors, ...PHONE });
  await page.goto('/admin/mail');
  await page.getByLabel('Hold all outgoing mail').click();
  await page.getByText('Nothing is lost').waitFor();
  await page.getByRole('button', { name: 'Send test mail' }).click();
  await page.getByText('The test mail is held').waitFor();
  await expectNoSidewaysScroll(page);

  await page.getByLabel('Hold all outgoing mail').click();
  await page.getByText('This sends up to 1 mail.').waitFor();
  await page.getByRole('button', { name: 'Release' }).click();
  await page.getByText(`accepted the test mail to ${ADMIN_EMAIL}`).waitFor();

  await page.getByRole('link', { name: 'Samples' }).click();
  await page.getByRole('main').getByLabel('Language').selectOption('繁體中文');
  await page.frameLocator('iframe').getByRole('heading', { name: '報名成功' }).waitFor();
  await expectNoSidewaysScroll(page);
});

test('the desk reads why mail failed in Chinese, and Retry All sends it', async () => {
  const desk = await school.desk();
  await ok(desk.patch('/me', { prefs: { language: 'zh-Hant' } }));
  await school.settle();
  school.mailbox.refuse = () => 550;
  const students = await school.students(2);
  await school.settle();
  school.mailbox.refuse = () => undefined;

  const page = await openPage(school, { as: desk, ...PHONE });
  await page.goto('/admin/mail?status=problem');
  await expect.poll(() => page.getByText('電郵伺服器拒收這個地址 (550)').count()).toBe(2);
  expect(await page.getByLabel('暫停寄出所有電郵').count()).toBe(0);
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
  await page.getByRole('button', { name: '全部重試' }).click();
  await page.getByText('正在重試 2 封電郵').waitFor();
  await school.settle();
  expect(students.map(({ email }) => school.mailbox.to(email).length)).toEqual([1, 1]);
});

test('the console warns when the password of the mail server may go unencrypted', async () => {
  const exposed = await schoolForTest({
    workers: false,
    env: { SMTP_URL: school.mailbox.url.replace('//', '//user:secret@') },
  });
  const page = await openPage(exposed, { as: exposed.admin });
  await page.goto('/admin/mail');
  expect(await page.getByRole('note').textContent()).toContain('may be sent unencrypted');
});

test('Contact All says how many it will mail, and keeps a message that is refused', async () => {
  const students = await school.students(2);
  const { id } = await school.addClass({ day: 'Friday' });
  await Promise.all(students.map((student) => student.join(id)));

  const page = await openPage(school, { as: school.admin, expectedErrors: /status of 400/ });
  await page.goto(`/admin/class/${id}`);
  await page.getByRole('button', { name: 'Contact All' }).click();
  const dialog = page.getByRole('dialog');
  await dialog.getByText('This tells 2 families.').waitFor();
  await dialog.getByLabel('Message').fill('Please bring the workbook.');
  await dialog.getByRole('button', { name: 'Send' }).click();
  await dialog.getByText('Please write a subject').first().waitFor();
  await dialog.getByRole('button', { name: 'Cancel' }).click();
  await page.getByRole('button', { name: 'Contact All' }).click();
  await dialog.getByLabel('Subject').fill('Workbook');
  await dialog.getByRole('button', { name: 'Send' }).click();
  await page.getByText('Your message is on its way').waitFor();

  await school.settle();
  const copies = school.mailbox.all.filter(({ text }) => text.includes('Please bring the workbook.'));
  expect(copies.map(({ to }) => to).sort()).toEqual(students.map(({ email }) => email).sort());
});

test('without a mail server the console says so, and a link in the built-in inbox works', async () => {
  const bare = await schoolForTest({ env: { SMTP_URL: '' } });
  const student = await bare.student();
  await bare.settle();

  const page = await openPage(bare, { as: bare.admin, expectedErrors });
  await page.goto('/admin/mail');
  await page.getByText('No mail server is set up').waitFor();
  await page.getByRole('button', { name: 'Welcome to Hoiban' }).click();
  await page.getByRole('link', { name: 'They work in the built-in inbox.' }).click();
  await page.getByText('Personal links are blanked').waitFor({ state: 'detached' });
  const opening = page.context().waitForEvent('page');
  await page.frameLocator('iframe').getByRole('link', { name: 'Confirm my email' }).click();
  await (await opening).getByRole('main').getByRole('button').click();
  await expect.poll(async () => (await ok(student.get('/me'))).isEmailConfirmed).toBe(true);
});
