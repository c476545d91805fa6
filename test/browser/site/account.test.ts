import { readFile } from 'node:fs/promises';
import { describe, expect, it } from 'vitest';
import { PHONE } from '../../support/browser.ts';
import { ok, PASSWORD } from '../../support/client.ts';
import { setUpSite } from './fixture.ts';
import { SCREENS } from './pages.ts';

const { school, visit, mailedLink } = setUpSite();
const NEW_PASSWORD = 'a quite different kettle';

describe.each(SCREENS)('at $width px', ({ width, device }) => {
  it('edits the profile, children, reminders, password and email address', async () => {
    const parent = await school.student();
    const site = await visit({ ...device, as: parent });
    await site.open('/account', 'Account');

    await site.fill({ 'Full Name': 'Sample Parent', 'Phone Number': '6123 4567' });
    await site.press('Save', site.section('Profile'));
    await site.sees('Saved.', site.section('Profile'));

    await site.press('Add a Child');
    await site.fill({ "Learner's Name": 'Sample Child' });
    await site.choose('Secondary');
    await site.press('Save', site.dialog);
    await site.sees('Sample Child', site.section('Learners').getByRole('list'));

    await site.page.getByLabel('Lesson reminders').uncheck();
    await site.field('Your Time Zone').selectOption('Europe/London');
    await site.press('Save', site.section('Reminders and Email'));
    await site.sees('Saved.', site.section('Reminders and Email'));

    const email = `changed${width}@example.com`;
    await site.page.getByText('Change your email address').click();
    await site.fill({ 'New Email Address': email, 'Current Password': PASSWORD }, site.section('Email Address'));
    await site.press('Send Confirmation Link');
    await site.sees(`To confirm ${email}`);
    await site.check('account');

    await site.open(await mailedLink(email, '/confirm-email'), 'Confirm Your Email');
    expect((await ok(parent.get('/me'))).email).toBe(parent.email);
    await site.press('Confirm Email');
    await site.sees('Your email address is confirmed');
    await site.press('Go to your account');

    const passwords = { 'Current Password': PASSWORD, 'New Password': NEW_PASSWORD, 'Confirm Password': NEW_PASSWORD };
    await site.fill(passwords, site.section('Password'));
    await site.press('Change Password');
    await site.sees('Your password is changed');

    await parent.logIn(email, NEW_PASSWORD);
    expect(await ok(parent.get('/me'))).toMatchObject({
      name: 'Sample Parent',
      phone: '+85261234567',
      prefs: { reminders: false, timeZone: 'Europe/London' },
      learners: [{ isHolder: true }, { name: 'Sample Child', ageBand: 'secondary' }],
    });
    await site.pressAndConfirm('Remove');
    expect((await ok(parent.get('/me'))).learners).toHaveLength(1);
  });
});

it('downloads the family’s data, and closes the account', async () => {
  const student = await school.student();
  const site = await visit({ ...PHONE, as: student });
  await site.open('/account');
  const [download] = await Promise.all([site.page.waitForEvent('download'), site.press('Download My Data')]);
  expect(await readFile(await download.path(), 'utf8')).toContain(student.email);

  await site.press('Close My Account');
  await site.fill({ 'Current Password': PASSWORD }, site.dialog);
  await site.check('close-account');
  await site.press('Close My Account', site.dialog);
  await site.page.waitForURL('/');
  await site.sees('Your account is closed.');
  expect((await student.post('/auth/login', { email: student.email, password: PASSWORD })).status).toBe(401);
});

it('turns reminders off from a reminder’s link, by the button only', async () => {
  const student = await school.student();
  await student.join((await school.addClass()).id);
  await school.travel('2027-03-01T19:00+08:00');
  const remindersOn = async () => (await ok(student.get('/me'))).prefs.reminders ?? true;

  const site = await visit(PHONE);
  await site.open(await mailedLink(student.email, '/unsubscribe'), 'Lesson Reminders');
  await site.check('unsubscribe');
  expect(await remindersOn()).toBe(true);
  await site.press('Turn Reminders Off');
  await site.sees('Reminders are off');
  expect(await remindersOn()).toBe(false);
});

it('shows the built-in collection statement until staff write their own', async () => {
  const site = await visit(PHONE);
  await site.open('/privacy', 'What we collect');
  await site.check('privacy');
  await ok(school.admin.patch('/admin/settings', { collectionStatement: 'Our <b>own</b> words' }));
  await site.page.reload();
  await site.sees('Our <b>own</b> words');
});
