import { sql } from 'kysely';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { DAY } from '../../../backend/src/platform/clock.ts';
import { PHONE, useBrowser } from '../../support/browser.ts';
import { ok } from '../../support/client.ts';
import { HSK_3, MONDAY, newCourse } from '../../support/forming.ts';
import { subjectsFor } from '../../support/mail.ts';
import { schoolForFile, schoolForTest } from '../../support/school.ts';
import { upload } from '../../support/spreadsheets.ts';
import { REFUSALS, complete, downloadFrom, expectUsable, panel, press, see } from './screen.ts';

const openPage = useBrowser();
const school = schoolForFile();

const expectCards = (page: Page, names: string[]) =>
  expect.poll(() => page.getByRole('article').getByRole('heading').allTextContents()).toEqual(names);

async function chooseClass(page: Page, day: string) {
  await page.getByRole('dialog').getByRole('combobox').fill(day);
  await page.getByRole('option', { name: day }).click();
}

test('the students page on a phone: figures, cards, filters, invitations and the export', async () => {
  const own = await schoolForTest();
  const page = await openPage(own, { as: own.admin, ...PHONE, expectedErrors: /status of 500/ });
  const figure = (name: string) => page.getByRole('group', { name });
  await page.goto('/admin/students');
  await see(page, 'No students have submitted availability yet.');
  await see(figure('Most Popular Day Seeking'), 'N/A');

  const waiter = await own.student({ name: 'Sample Waiter', phone: '6004 0071' });
  await ok(waiter.post('/availability', { classTypeId: own.mandarin, availabilities: MONDAY, ...HSK_3 }));
  await own.travel(15 * DAY);
  await (await own.student({ name: 'Sample Member' })).join((await own.addClass({ classTypeId: own.cantonese })).id);
  const imported = ['A', 'B', 'C'].map((letter) => ({
    name: `Imported ${letter}`,
    email: `${letter.toLowerCase()}@example.com`,
  }));
  await ok(upload(own.admin, ['Name,Email', ...imported.map(({ name, email }) => `${name},${email}`)].join('\n')));

  await page.route('**/api/admin/students?*', (route) => route.fulfill({ status: 500 }));
  await page.reload();
  await see(page, 'Failed to load students data');
  await page.unrouteAll();
  await press(page, 'Try Again');
  await see(page, 'Showing 5 of 5 students');
  await see(figure('Total Students'), '5');
  await see(figure('Enrolled in Classes'), '1');
  await see(figure('Seeking Classes'), '1');
  await see(figure('Most Popular Day Seeking'), 'Monday');

  const card = (name: string) => page.getByRole('article', { name });
  for (const text of ['Long Wait (2 weeks)', 'HSK Level 3', '7:00 PM – 8:00 PM', 'Added: 2 weeks ago']) {
    await see(card('Sample Waiter'), text);
  }
  const hrefOf = (name: string) => card('Sample Waiter').getByRole('link', { name }).getAttribute('href');
  expect(await Promise.all(['Call', 'Email', 'WhatsApp'].map(hrefOf))).toEqual([
    'tel:+85260040071',
    `mailto:${waiter.email}`,
    'https://wa.me/85260040071',
  ]);
  for (const text of ['No phone number', 'No specific times listed.', 'Added: Today'])
    await see(card('Imported A'), text);
  expect(await card('Imported A').getByRole('button', { disabled: true }).allTextContents()).toEqual([
    'Call',
    'WhatsApp',
  ]);
  await expectUsable(page);

  await page.getByLabel('Search').fill('6004-0071');
  await expectCards(page, ['Sample Waiter']);
  await see(page, 'Showing 1 of 5 students');
  await page.getByLabel('Status').selectOption('In Class');
  await see(page, 'Try adjusting your filters');
  await press(page, 'Clear Filters');
  await see(page, 'Showing 5 of 5 students');
  expect(await page.getByLabel('Search').inputValue()).toBe('');
  await page.getByLabel('Class Type').selectOption('Cantonese');
  await expectCards(page, ['Sample Member']);
  await page.getByLabel('Class Type').selectOption('All');
  await see(page, 'Showing 5 of 5 students');

  await press(page, 'Show Them');
  await see(page, 'Showing 3 of 5 students');
  await page.getByLabel('Sort By').selectOption('Name');
  await expectCards(page, ['Imported A', 'Imported B', 'Imported C']);
  await press(card('Imported A'), 'Invite');
  await complete(page, 'Send Invitation', 'This emails 1 family.');
  await see(page, '2 imported families');
  await press(page, 'Invite All');
  await complete(page, 'Send Invitations', 'This emails 2 families.');
  await see(page, 'Every family has been invited.');
  await own.settle();
  expect(imported.map((family) => subjectsFor(own, family).length)).toEqual([1, 1, 1]);
  expect((await downloadFrom(page, 'Export')).text).toContain('Sample Member');
});

test('staff enter a family, look after its child, and close its account', async () => {
  const taken = await school.student();
  await Promise.all([school.addClass({ day: 'Thursday' }), school.addClass({ day: 'Friday' })]);
  const page = await openPage(school, { as: school.admin, expectedErrors: REFUSALS });
  const dialog = page.getByRole('dialog');
  await page.goto('/admin/students');
  await press(page, 'Add Student');
  await page.getByLabel('Parent or Adult Learner').fill('Sample Parent');
  await page.getByLabel('Email Address').fill(taken.email);
  await press(dialog, 'Save');
  await dialog.locator('[aria-invalid=true][type=email]').waitFor();
  await page.getByLabel('Email Address').fill('parent@example.com');
  await complete(page, 'Save');
  await see(page, 'Invited, no password chosen yet');

  await press(page, 'Add Child');
  await page.getByLabel('Full Name').fill('Sample Chld');
  await complete(page, 'Add Child');
  await see(page, 'Primary · Family of Sample Parent');
  await press(page, 'Edit Details');
  await page.getByLabel('Full Name').fill('Sample Child');
  await page.getByLabel('Phone Number').fill('+852 9123');
  await press(dialog, 'Save Changes');
  await dialog.locator('[aria-invalid=true]').waitFor();
  await page.getByLabel('Phone Number').fill('9123 0000');
  await page.getByLabel('Email Address').fill('mended@example.com');
  await complete(page, 'Save Changes');
  await page.getByRole('heading', { name: 'Sample Child', level: 1 }).waitFor();
  await see(panel(page, 'Contact'), '+85291230000');
  await see(panel(page, 'Contact'), 'mended@example.com');
  await press(page, 'Invite');
  await complete(page, 'Send Invitation', 'mended@example.com');
  await see(page, 'Invited, no password chosen yet');

  await press(page, 'Add to Class');
  await chooseClass(page, 'Thursday');
  await complete(page, 'Add to Class', 'This tells 1 family.');
  await press(page, 'Move');
  await chooseClass(page, 'Friday');
  await complete(page, 'Move');
  await see(panel(page, 'Classes'), 'Mandarin, Friday 7:00 PM');
  await press(page, 'Remove');
  await complete(page, 'Remove', 'This tells 1 family.');
  await see(page, 'Not in a class.');
  await see(panel(page, 'Past Classes'), 'Thursday');
  await see(panel(page, 'Audit Trail'), 'Friday');

  await press(page, 'Add Note');
  await dialog.getByRole('textbox').fill('Grandmother collects');
  await complete(page, 'Save');
  await see(panel(page, 'Notes'), 'Grandmother collects');
  await press(panel(page, 'Notes'), 'Delete');
  await complete(page, 'Delete', 'Grandmother collects');
  await see(page, 'No notes yet.');

  expect(await page.getByRole('link', { name: 'Mail Log' }).getAttribute('href')).toContain(page.url().slice(-36));
  expect(JSON.parse((await downloadFrom(page, 'Download Data')).text).learners).toHaveLength(2);
  await press(page, 'Close Account');
  await page.getByLabel('I understand').check();
  await complete(page, 'Close Account', 'Sample Parent and Sample Child');
  await page.getByRole('heading', { name: 'Former student' }).waitFor();
  await page.goto(`/admin/students/${crypto.randomUUID()}`);
  await see(page, 'This record was not found');
});

test('on a phone, staff record answers and enter, resume and withdraw free times', async () => {
  const [student, member] = await school.students(2);
  for (const day of ['Saturday', 'Sunday']) {
    const { id } = await school.addClass({ day, totalSpots: 1 });
    const seat = await member.join(id);
    await student.join(id, { waitlist: true });
    await ok(member.delete(`/enrollments/${seat.id}`));
  }
  const course = await newCourse(school);
  const page = await openPage(school, { as: school.admin, ...PHONE, expectedErrors: REFUSALS });
  await page.goto(`/admin/students/${student.learnerId}`);
  const line = (day: string) => panel(page, 'Classes').getByRole('listitem').filter({ hasText: day });
  await line('Sunday').waitFor();
  await expectUsable(page);
  await press(line('Saturday'), 'Record Yes');
  await complete(page, 'Record Yes');
  await press(line('Sunday'), 'Record No');
  await complete(page, 'Record No');
  expect((await student.enrollments()).map(({ status }) => status)).toEqual(['enrolled', 'declined']);

  await press(page, 'Enter Free Times');
  await page.getByLabel('Class Type').selectOption(course.id);
  await page.getByLabel('Learning Goal').selectOption('IB HL - Year 1');
  await press(page, 'Save Free Times');
  await see(page, 'Please select at least one time slot');
  await page.getByRole('button', { name: 'Monday at 4:00 PM' }).tap();
  await complete(page, 'Save Free Times');
  await press(page, 'Edit Times');
  await page.getByRole('button', { name: 'Monday at 4:30 PM' }).tap();
  await complete(page, 'Save Free Times');
  expect(await course.requests()).toMatchObject([
    { examType: 'IB HL', availabilities: ['Monday-4:00 PM', 'Monday-4:30 PM'] },
  ]);

  await school.database.run(sql`update availability_requests set state = 'paused' where class_type_id = ${course.id}`);
  await page.reload();
  await press(page, 'Resume');
  await see(page, 'is waiting again');
  await press(page, 'Withdraw');
  await complete(page, 'Withdraw');
  await see(page, 'Not waiting for a new class.');
});
