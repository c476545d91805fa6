import { expect, test } from 'vitest';
import { useBrowser } from '../../support/browser.ts';
import { ok } from '../../support/client.ts';
import { schoolForFile } from '../../support/school.ts';
import {
  confirm,
  expectRefusalOn,
  expectUsable,
  field,
  follow,
  panel,
  press,
  REFUSALS,
  see,
  textOf,
} from './screen.ts';

const openPage = useBrowser();
const school = schoolForFile({ workers: false });

async function open(path: string) {
  const page = await openPage(school, { as: school.admin, expectedErrors: REFUSALS, timezoneId: 'America/New_York' });
  await page.goto(path);
  return page;
}

test('a class is created beside its preview, and duplicated', async () => {
  const tutor = await school.addTutor({ name: 'Sample Tutor Lee' });
  const page = await open('/admin/create-class');
  await press(page, 'Create Class');
  await expectRefusalOn(page, 'Day', 'Please fill in all fields');

  await field(page, 'Day').selectOption('Thursday');
  await field(page, 'Time').selectOption('9:30 AM');
  await field(page, 'Maximum Students').fill('21');
  await press(page, 'Create Class');
  await expectRefusalOn(page, 'Maximum Students', 'Total spots must be between 1 and 20');

  await field(page, 'Maximum Students').fill('8');
  await field(page, 'Level').selectOption('HSK Level 3');
  await field(page, 'Tutor').selectOption(tutor.name);
  await field(page, 'Lesson Length').selectOption('90 minutes');
  await field(page, 'First Date').fill('2027-03-04');
  await field(page, 'Last Date').fill('2027-06-24');
  await field(page, 'Meeting Link').fill('https://example.com/room');
  await field(page, 'Fee Note').fill('HK$300');
  await textOf(panel(page, 'Class Preview')).toContain(
    'Type Mandarin Schedule Thursday at 9:30 AM Capacity 8 students Status Active (0/8 enrolled) Category General',
  );
  await see(panel(page, 'Class Preview'), '4 Mar 2027');
  await expectUsable(page);
  await Promise.all([
    see(page, 'Class Created Successfully!'),
    page.getByRole('button', { name: 'Create Class' }).dblclick(),
  ]);
  await page.waitForURL('/admin');

  await follow(page, 'View Mandarin, Thursday 9:30 AM');
  await follow(page, 'Duplicate Class');
  await press(page, 'Create Class');
  await expectRefusalOn(page, 'Tutor', 'Sample Tutor Lee already teaches Mandarin on Thursday at 9:30 AM');
  await field(page, 'Day').selectOption('Friday');
  await Promise.all([see(page, 'Class Created Successfully!'), press(page, 'Create Class')]);

  const common = {
    time: '9:30 AM',
    totalSpots: 8,
    track: 'hsk:3:adult',
    lessonMinutes: 90,
    firstDate: '2027-03-04',
    lastDate: '2027-06-24',
    meetingLink: 'https://example.com/room',
    feeNote: 'HK$300',
  };
  expect((await ok(school.admin.get(`/admin/classes?tutorId=${tutor.id}`))).items).toMatchObject([
    { ...common, day: 'Thursday' },
    { ...common, day: 'Friday' },
  ]);
});

test("an edit lists its changes, guards them, and never overwrites another admin's", async () => {
  const { id } = await school.addClass();
  for (const student of await school.students(2)) await student.join(id);
  const page = await open(`/admin/edit-class/${id}`);
  await see(page, 'This class has 2 enrolled students');
  expect(await page.getByRole('button', { name: 'Save Changes' }).isDisabled()).toBe(true);

  await field(page, 'Maximum Students').fill('1');
  await press(page, 'Save Changes');
  await expectRefusalOn(page, 'Maximum Students', 'Cannot reduce capacity below current enrollment (2 students)');
  await field(page, 'Maximum Students').fill('5');
  await field(page, 'Day').selectOption('Monday');
  await textOf(panel(page, 'Changes to be made')).toMatch(
    /^Changes to be made Day: Tuesday → Monday .* lessons change with it .*This tells 2 families\.$/,
  );

  await follow(page, 'Back to Dashboard');
  await see(page, 'You have unsaved changes. Are you sure you want to leave?');
  await confirm(page, 'Stay');

  await ok(school.admin.patch(`/admin/classes/${id}`, { feeNote: 'From another admin' }));
  await press(page, 'Save Changes');
  await see(page, 'Someone else changed this class while you were editing');
  await expect.poll(() => field(page, 'Fee Note').inputValue()).toBe('From another admin');
  await press(page, 'Save Changes');
  await see(page, 'Class updated successfully');
  expect(await ok(school.admin.get(`/admin/classes/${id}`))).toMatchObject({
    day: 'Monday',
    feeNote: 'From another admin',
  });

  await follow(page, 'Edit Class');
  await field(page, 'Time').selectOption('8:00 AM');
  await follow(page, 'View Class');
  await confirm(page, 'Leave');
  await see(page, 'Mondays at 7:00 PM, Hong Kong time');
});

test('a class is cancelled with a reason, and then cannot be edited', async () => {
  const { id } = await school.addClass({ totalSpots: 1, tutorId: (await school.addTutor()).id });
  for (const student of await school.students(2)) await student.join(id, { waitlist: true });
  const page = await open(`/admin/edit-class/${id}`);
  await field(page, 'Maximum Students').fill('3');
  await see(page, 'Waitlisted → Offered');

  await press(page, 'Cancel Class');
  await confirm(page, 'Cancel Class', 'This tells 2 families.');
  await expectRefusalOn(page.getByRole('dialog'), 'Reason', 'Please provide a reason for cancellation');
  await field(page, 'Reason').selectOption('Instructor unavailable');
  await confirm(page, 'Cancel Class');
  await see(page, 'Class cancelled successfully');
  await textOf(panel(page, 'Class Information')).toContain('Status Cancelled Reason Instructor unavailable');
  expect(await page.getByRole('link', { name: 'Edit Class' }).count()).toBe(0);

  await page.goto(`/admin/edit-class/${id}`);
  await see(page, 'Cannot Edit Class');
  await see(page, 'Cannot edit cancelled classes');
});
