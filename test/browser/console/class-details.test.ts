import { readFile } from 'node:fs/promises';
import { expect, test } from 'vitest';
import { DAY } from '../../../backend/src/platform/clock.ts';
import { PHONE, useBrowser } from '../../support/browser.ts';
import { schoolForFile } from '../../support/school.ts';
import { confirm, expectUsable, field, follow, line, panel, press, REFUSALS, see, textOf } from './screen.ts';

const openPage = useBrowser();
const school = schoolForFile({ workers: false });

test('on a phone, staff add, remove and move students, reorder the waitlist and record answers', async () => {
  const { id } = await school.addClass({ totalSpots: 1 });
  const spare = await school.addClass({ classTypeId: school.cantonese, day: 'Saturday' });
  const [amy, ben, cat, dan, eve] = await Promise.all(
    ['Amy', 'Ben', 'Cat', 'Dan', 'Eve'].map((name) => school.student({ name: `Sample ${name}` })),
  );
  school.clock.advance(3 * DAY);
  const page = await openPage(school, { as: school.admin, ...PHONE });
  const [members, offers, waitlist] = ['Enrolled Students', 'Open Offers', 'Waitlist'].map((name) => panel(page, name));
  async function pick(label: string, text: string, option: string) {
    await page.getByRole('combobox', { name: label }).fill(text);
    await page.getByRole('option', { name: option }).click();
  }

  await page.goto(`/admin/class/${id}`);
  await see(members, 'No students enrolled yet');
  await press(page, 'Add Student');
  await pick('Student', 'amy', amy.name);
  await confirm(page, 'Add to Class', 'This tells 1 family.');
  await textOf(line(members, amy.name)).toContain(`${amy.email} · +85291234567 Joined 4 Mar 2027`);
  await textOf(panel(page, 'Statistics')).toBe('Statistics Enrollment 1/1 Fill Rate 100% Spots Left 0 Days Active 3');

  for (const student of [ben, cat, dan]) await student.join(id, { waitlist: true });
  await press(page, 'Add Student');
  await pick('Student', 'eve', eve.name);
  await confirm(page, 'Add to Waitlist');
  await press(line(waitlist, eve.name), 'Move to Front');
  await see(line(waitlist, eve.name), 'No. 1');
  await expectUsable(page);

  await press(line(members, amy.name), 'Move');
  await pick('To Class', 'canto sat', 'Cantonese, Saturday 7:00 PM');
  await see(page.getByRole('group', { name: 'What changes' }), 'Waitlisted → Offered');
  await confirm(page, 'Move', 'This tells 2 families.');
  await press(line(offers, eve.name), 'Record No');
  await confirm(page, 'Record No', 'This tells 1 family.');
  await press(line(offers, ben.name), 'Record Yes');
  await confirm(page, 'Record Yes', 'This tells 1 family.');
  await see(members, ben.name);

  await press(line(waitlist, cat.name), 'Move');
  await pick('To Class', 'canto', 'Cantonese, Saturday 7:00 PM');
  await confirm(page, 'Move');
  await press(line(waitlist, dan.name), 'Remove');
  await confirm(page, 'Remove', 'This tells 1 family.');
  await press(line(members, ben.name), 'Remove');
  await confirm(page, 'Remove');
  await see(members, 'No students enrolled yet');

  const current = await Promise.all([amy, ben, cat, dan, eve].map(async (student) => (await student.enrollments())[0]));
  expect(current).toMatchObject([
    { status: 'enrolled', classId: spare.id },
    { status: 'left' },
    { status: 'enrolled', classId: spare.id },
    { status: 'left' },
    { status: 'declined' },
  ]);
  const trail = panel(page, 'Audit Trail');
  await textOf(trail.getByRole('listitem').first()).toBe(
    `Sample Ben was removed from this class Thu 4 Mar 2027, 10:00 AM · by ${school.admin.name}`,
  );
  await press(trail, 'Next');
  await see(trail, 'The class was created');
});

test('members are exported, and a class is cancelled and reactivated empty', async () => {
  const { id } = await school.addClass({ day: 'Wednesday' });
  await (await school.student({ name: '樣本學生' })).join(id);
  const page = await openPage(school, { as: school.admin });
  await page.goto(`/admin/class/${id}`);
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Export Members')]);
  expect(await readFile(await download.path(), 'utf8')).toContain('樣本學生');
  expect(await page.getByRole('button', { name: 'Contact All' }).count()).toBe(1);
  expect(await page.getByRole('button', { name: 'Delete Class' }).count()).toBe(0);

  await press(page, 'Cancel Class');
  await field(page, 'Reason').selectOption('Other');
  await confirm(page, 'Cancel Class', 'This tells 1 family.');
  await press(page, 'Reactivate Class');
  await confirm(page, 'Reactivate', 'No family will be told automatically.');
  await see(page, 'Class reactivated successfully');
  await textOf(panel(page, 'Class Information')).toContain('Status Active');
  await see(page, 'No students enrolled yet');
});

test('a class that nobody joined is deleted without a failed request', async () => {
  const { id } = await school.addClass({ day: 'Friday' });
  const page = await openPage(school, { as: school.admin });
  await page.goto(`/admin/class/${id}`);
  await press(page, 'Delete Class');
  await confirm(page, 'Delete');
  await see(page, 'Admin Dashboard');
  expect((await school.admin.get(`/admin/classes/${id}`)).status).toBe(404);
});

test('a class that counts in past hours is deleted only when that is chosen', async () => {
  const { id } = await school.addClass({ day: 'Friday', tutorId: (await school.addTutor()).id });
  school.clock.advance(7 * DAY);
  const page = await openPage(school, { as: school.admin, expectedErrors: REFUSALS });
  await page.goto(`/admin/class/${id}`);
  await press(page, 'Delete Class');
  await page.getByRole('dialog').getByRole('alert').waitFor();
  expect(await page.getByRole('button', { name: 'Delete', exact: true }).isDisabled()).toBe(true);
  await page.getByLabel('Also delete its past lessons').check();
  await confirm(page, 'Delete');
  await see(page, 'Admin Dashboard');
});

test('the desk changes seats and lessons, and is offered nothing that it would be refused', async () => {
  const { id } = await school.addClass({ day: 'Sunday' });
  const page = await openPage(school, { as: await school.desk() });
  await page.goto(`/admin/class/${id}`);
  await see(page, 'Add Student');
  await see(page, 'Add a make-up');
  expect(await page.getByText(/(Edit|Duplicate|Cancel|Delete) Class|Export Members|New Term/).count()).toBe(0);
  for (const path of [`/edit-class/${id}`, '/create-class', '/new-term', '/hours', '/settings']) {
    await page.goto(`/admin${path}`);
    await see(page, 'This page is for admins');
  }
});

test('an unknown class is an error with a way back', async () => {
  const page = await openPage(school, { as: school.admin, expectedErrors: REFUSALS });
  await page.goto('/admin/class/unknown');
  await textOf(page.getByRole('alert')).toBe('Error Loading Class Class not found Back to Dashboard');
  await follow(page, 'Back to Dashboard');
  await page.waitForURL('/admin');
});
