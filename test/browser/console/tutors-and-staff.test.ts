import { expect, test } from 'vitest';
import { PHONE, useBrowser } from '../../support/browser.ts';
import { ok } from '../../support/client.ts';
import { subjectsFor } from '../../support/mail.ts';
import { PDF, applicationForm } from '../../support/resumes.ts';
import { ADMIN_EMAIL, schoolForFile } from '../../support/school.ts';
import { REFUSALS, complete, downloadFrom, expectUsable, panel, press, see } from './screen.ts';

const openPage = useBrowser();
const school = schoolForFile();

test('a tutor is entered with mouse and keyboard, and a clash of edits is noticed', async () => {
  const page = await openPage(school, { as: school.admin, expectedErrors: REFUSALS });
  const cell = (name: string) => page.getByRole('button', { name, exact: true });
  await page.goto('/admin/tutors');
  await page.getByRole('link', { name: 'Add Tutor' }).click();
  await page.getByLabel('Full Name').fill('Sample Teacher');
  await cell('Monday at 9:00 AM').hover();
  await page.mouse.down();
  await cell('Tuesday at 9:30 AM').hover();
  await page.mouse.up();
  await cell('Tuesday at 9:00 AM').click();
  for (const key of ['ArrowRight', 'ArrowUp', 'Space']) await page.keyboard.press(key);
  await press(page, 'Add Tutor');
  await see(page, 'Please select at least one language');
  for (const name of ['Mandarin', 'Cantonese']) await page.getByRole('checkbox', { name }).check();
  await press(page, 'Add Tutor');
  await page.getByRole('heading', { name: 'Sample Teacher' }).waitFor();
  const path = `/admin/tutors/${page.url().slice(-36)}`;
  const tutor = await ok(school.admin.get(path));
  expect(tutor).toMatchObject({
    languages: ['mandarin', 'cantonese'],
    availability: ['Monday-9:00 AM', 'Monday-9:30 AM', 'Tuesday-9:30 AM', 'Wednesday-8:30 AM'],
  });

  await school.addClass({ tutorId: tutor.id });
  await page.reload();
  await see(panel(page, 'Classes'), 'Mandarin, Tuesday 7:00 PM');
  await panel(page, 'Calendar link').waitFor();
  await expectUsable(page);
  await page.getByLabel('Active').uncheck();
  await see(page, 'Mandarin, Tuesday 7:00 PM: Sample Teacher is no longer teaching');
  await ok(school.admin.patch(path, { notes: 'From a colleague' }));
  await press(page, 'Save Changes');
  await page.getByRole('alert').filter({ hasText: 'Someone else changed this' }).waitFor();
  await expect.poll(() => page.getByLabel('Notes').inputValue()).toBe('From a colleague');
  await page.getByRole('link', { name: 'Back to Tutors' }).click();
  await complete(page, 'Stay', 'You have unsaved changes.');
  await press(page, 'Save Changes');
  await see(page, 'Sample Teacher was saved');

  await page.getByRole('link', { name: 'Back to Tutors' }).click();
  await see(page.getByRole('row', { name: 'Sample Teacher' }), 'Inactive');
  await page.getByLabel('Search').fill('nobody');
  await see(page, 'No tutors found');
});

test('a duplicate tutor is merged after a preview', async () => {
  const kept = await school.addTutor({ name: 'Sample Original' });
  const duplicate = await school.addTutor({ name: 'Sample Twin', email: 'twin@example.com' });
  const page = await openPage(school, { as: school.admin });
  await page.goto(`/admin/tutors/${kept.id}`);
  await press(page, 'Merge a Duplicate');
  await page.getByLabel('Duplicate', { exact: true }).selectOption(duplicate.id);
  await complete(page, 'Merge', 'will move here');
  await expect.poll(() => page.getByLabel('Email Address').inputValue()).toBe('twin@example.com');
  expect((await school.admin.get(`/admin/tutors/${duplicate.id}`)).status).toBe(404);
});

test('an application is read, rejected, reopened and accepted', async () => {
  await ok(school.visitor().post('/applications', applicationForm({}, 'sample resume.pdf')));
  const page = await openPage(school, { as: school.admin, ...PHONE });
  await page.goto('/admin/applications');
  await page.getByLabel('Status', { exact: true }).selectOption('Accepted');
  await see(page, 'No applications found');
  await press(page, 'Clear Filters');
  await page.getByRole('link', { name: 'Sample Applicant' }).click();
  await see(page, 'Made up for a test.');
  expect(await panel(page, 'Availability').getByRole('cell', { name: '✓' }).count()).toBe(2);
  await expectUsable(page);
  expect(await downloadFrom(page, 'Download Resume')).toEqual({ name: 'sample resume.pdf', text: String(PDF) });

  await page.getByLabel('Notes').fill('Called on Monday');
  await press(page, 'Save Notes');
  await see(page, 'Application saved');
  await press(page, 'Reject');
  await complete(page, 'Reject', 'deleted after 12 months');
  await press(page, 'Reopen');
  await page.getByRole('button', { name: 'Reopen' }).waitFor({ state: 'detached' });
  await page.getByLabel('Notes').fill('Good trial lesson');
  await press(page, 'Accept');
  await complete(page, 'Accept');
  await page.getByRole('link', { name: 'View Tutor' }).click();
  await page.getByRole('button', { name: 'Monday at 7:30 PM', pressed: true }).waitFor();
  await expectUsable(page);
  expect((await ok(school.admin.get('/admin/applications'))).items).toMatchObject([
    { status: 'accepted', notes: 'Good trial lesson' },
  ]);
});

test('staff are invited and removed, but never the last admin', async () => {
  await school.ops();
  const page = await openPage(school, { as: school.admin });
  const line = (email: string) => page.getByRole('listitem').filter({ hasText: email });
  await page.goto('/admin/staff');
  await press(page, 'Invite Staff');
  await page.getByLabel('Email Address').fill('deputy@example.com');
  await complete(page, 'Send Invitation', 'The desk runs the day');
  await see(line('deputy@'), 'Invited');
  await see(line(ADMIN_EMAIL), 'The last admin cannot be removed');
  await school.settle();
  await press(line('deputy@'), 'Invite Again');
  await complete(page, 'Send Invitation');
  await school.settle();
  expect(subjectsFor(school, { email: 'deputy@example.com' })).toHaveLength(2);

  await press(line('ops@'), 'Remove');
  await complete(page, 'Remove');
  await see(panel(page, 'Ops'), 'Nobody has this role.');
  expect((await ok(school.admin.get('/admin/staff'))).total).toBe(2);
});
