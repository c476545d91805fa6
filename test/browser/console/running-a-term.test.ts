import { readFile } from 'node:fs/promises';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { PHONE, expectAccessible, expectNoSidewaysScroll, useBrowser } from '../../support/browser.ts';
import { ok } from '../../support/client.ts';
import { lessonOn, lessonsOf } from '../../support/lessons.ts';
import { schoolForTest } from '../../support/school.ts';

const openPage = useBrowser();

/** Mandarin on Tuesday at 7 PM with two members, and Cantonese on Thursday, under one tutor. It is Monday 1 March 2027. */
async function smallSchool() {
  const school = await schoolForTest({ workers: false });
  const tutor = await school.addTutor({ name: 'Sample Tutor A', email: 'a@example.com' });
  await school.addTutor({ name: 'Sample Tutor B' });
  const weekly = await school.addClass({ tutorId: tutor.id, track: 'hsk:3:adult' });
  await school.addClass({ classTypeId: school.cantonese, day: 'Thursday', tutorId: tutor.id });
  const members = await school.students(2);
  for (const member of members) await member.join(weekly.id);
  return { school, tutor, weekly, members };
}

const button = (scope, name: string | RegExp) => scope.getByRole('button', { name, exact: true });
const row = (page: Page, hasText: string) => page.getByRole('listitem').filter({ hasText });

/** Confirms the open dialog once it has said what will happen. */
async function confirm(page: Page, label: string | RegExp, ...notices: string[]) {
  const dialog = page.getByRole('dialog');
  for (const notice of notices) await dialog.getByText(notice).waitFor();
  await button(dialog, label).click();
  await button(dialog, label).waitFor({ state: 'detached' });
}

test("from New York, a lesson is moved, handed over, cancelled and restored in the school's time", async () => {
  const { school, weekly } = await smallSchool();
  const page = await openPage(school, { as: school.admin, timezoneId: 'America/New_York', expectedErrors: /409/ });
  await page.goto('/admin/lessons');
  const lesson = row(page, 'HSK Level 3');
  const change = async (name: string) => {
    await button(lesson, 'Change').click();
    await page.getByRole('menuitem', { name }).click();
  };
  await page.getByRole('region', { name: 'Tue 2 Mar' }).getByText('7:00 PM').waitFor();
  await expectAccessible(page);

  await change('Move to another time');
  await page.getByLabel('Date').fill('2027-03-04');
  await page.getByText('Sample Tutor A already teaches Cantonese on Thursday 4 March 2027').waitFor();
  expect(await button(page, 'Move lesson').isDisabled()).toBe(true);
  await page.getByLabel('Time', { exact: true }).selectOption('6:00 PM');
  await confirm(page, 'Move lesson', 'This tells 2 families and 1 tutor.');
  await page.getByRole('region', { name: 'Thu 4 Mar' }).getByText('Moved from Tue 2 Mar').waitFor();

  const busy = await school.addTutor({ name: 'Sample Tutor C' });
  await school.addClass({ day: 'Thursday', time: '6:00 PM', tutorId: busy.id });
  await change('Change the tutor');
  expect(await page.getByRole('radio', { name: 'Sample Tutor C Teaching Mandarin' }).isDisabled()).toBe(true);
  await page.getByRole('radio', { name: 'Sample Tutor B Free' }).check();
  await confirm(page, 'Change tutor', 'Sample Tutor A → Sample Tutor B', 'These go on the To tell list');
  await lesson.getByText('Substitute').waitFor();

  await change('Cancel lesson');
  await page.getByLabel('Note to families').fill('Sorry 對不起');
  await confirm(page, 'Cancel lesson', 'This tells 2 families.');
  await lesson.getByText('Sorry 對不起').waitFor();
  await change('Restore lesson');
  await confirm(page, 'Restore lesson');
  expect((await lessonsOf(school, weekly.id))[0]).toMatchObject({
    startsAt: '2027-03-04T10:00:00.000Z',
    tutorName: 'Sample Tutor B',
    isCancelled: false,
  });

  await button(page, 'Day').click();
  await page.getByText('No lessons on this day').waitFor();
  await button(page, 'Next day').click();
  await page.getByText('2 Mar 2027').waitFor();
  await page.getByLabel('Go to').fill('2027-03-09');
  await page.getByRole('region', { name: 'Tue 9 Mar' }).waitFor();
});

test('on a phone, attendance takes four taps, and the hours follow', async () => {
  const { school, weekly, members } = await smallSchool();
  await ok(school.admin.patch(`/admin/students/${members[0].learnerId}`, { alert: 'Nut allergy' }));
  school.clock.set('2027-03-02T20:05+08:00');
  const page = await openPage(school, { as: school.admin, ...PHONE });
  await page.goto('/admin/lessons');
  await button(page, 'Attendance').tap();
  await page.getByRole('note').getByText('Nut allergy').waitFor();
  expect(await page.getByRole('link', { name: 'WhatsApp Sample Student 1' }).getAttribute('href')).toBe(
    'https://wa.me/85291234567',
  );
  await page.emulateMedia({ media: 'print' });
  expect(await page.locator('body').innerText()).toMatch(/^Attendance\s+Tue 2 Mar 2027[^]*Nut allergy[^]*Excused\s*$/);
  await page.emulateMedia({ media: 'screen' });
  await button(page, 'Everyone is present').tap();
  await button(page.getByRole('group', { name: 'Sample Student 2' }), 'Absent').tap();
  await expectAccessible(page);
  await button(page, 'Save').tap();
  await page.getByText('1 of 2 came').waitFor();
  await expectNoSidewaysScroll(page);
  expect(await lessonOn(school, weekly.id, '2027-03-02')).toMatchObject({ marked: 2, attended: 1 });

  await page.goto('/admin/hours');
  await page.getByRole('row', { name: 'Sample Tutor A 1 0 1.0' }).waitFor();
  await expectNoSidewaysScroll(page);
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, 'Totals').tap()]);
  expect(await readFile(await file.path(), 'utf8')).toContain('Sample Tutor A,1,0,1');
});

test('a typhoon is entered, edited, waived for one class and undone; holidays come from the list and a file', async () => {
  const { school, weekly } = await smallSchool();
  const page = await openPage(school, { as: school.admin });
  await page.goto('/admin/closures');
  await button(page, 'Close the school').click();
  await page.getByLabel('Reason').fill('Typhoon');
  await page.getByLabel('First day').fill('2027-03-02');
  await page.getByLabel('All day').uncheck();
  await page.getByLabel('From').fill('14:40');
  await confirm(page, 'Add closure', 'This cancels 1 lesson, for 2 learners.', 'This tells 2 families and 1 tutor.');
  const typhoon = row(page, 'Typhoon');
  await typhoon.getByText('Tue 2 Mar 2027, 2:40 PM to midnight · 1 lesson cancelled').waitFor();

  await button(typhoon, 'Edit').click();
  await page.getByLabel('Last day').fill('2027-03-04');
  const [{ id }] = (await ok(school.admin.get('/admin/closures'))).items;
  await ok(school.admin.patch(`/admin/closures/${id}`, { name: 'Typhoon, says a colleague' }));
  await confirm(page, 'Save changes', 'Thu 4 Mar, 7:00 PM');
  await typhoon.getByText('says a colleague').waitFor();
  await button(typhoon, 'Classes').click();
  await button(row(page, 'Thursday 7:00 PM'), 'Meet anyway').click();
  await page.getByText('This brings back 1 lesson.').waitFor();
  await button(page.getByRole('dialog', { name: 'Let this class meet anyway?' }), 'Meet anyway').click();
  await page.getByText('Meets anyway', { exact: true }).waitFor();
  await button(page, 'Done').click();
  await button(typhoon, 'Undo').click();
  await confirm(page, 'Undo closure', 'This brings back 1 lesson, for 2 learners.');
  await page.getByText('No coming closures').waitFor();
  expect((await lessonOn(school, weekly.id, '2027-03-02')).isCancelled).toBe(false);

  await button(page, 'Hong Kong holidays').click();
  await page.getByRole('checkbox', { name: 'Good Friday 耶穌受難節', exact: true }).first().uncheck();
  await confirm(page, 'Add closures', 'Thu 13 May, 7:00 PM');
  await row(page, 'Mon 29 Mar 2027').waitFor();
  expect(await row(page, 'Fri 26 Mar 2027').count()).toBe(0);

  const calendar =
    'BEGIN:VCALENDAR\nBEGIN:VEVENT\nSUMMARY:Staff day\nDTSTART;VALUE=DATE:20270316\nEND:VEVENT\nEND:VCALENDAR';
  await page
    .locator('[type=file]')
    .setInputFiles({ name: 'days.ics', mimeType: 'text/calendar', buffer: Buffer.from(calendar) });
  await page.getByText('This cancels 1 lesson').waitFor();
  await expectAccessible(page);
  await confirm(page, 'Add closures');
  await row(page, 'Staff day').waitFor();
});

test("an evening's closure cancels a lesson already taught only if staff choose that", async () => {
  const { school, weekly } = await smallSchool();
  school.clock.set('2027-03-02T21:00+08:00');
  const page = await openPage(school, { as: school.admin });
  await page.goto('/admin/closures');
  await button(page, 'Close the school').click();
  await page.getByLabel('Reason').fill('Black rainstorm');
  await page.getByText('No lesson that is planned so far changes.').waitFor();
  await page.getByLabel('Also cancel 1 lesson that has already begun').check();
  await confirm(page, 'Add closure', 'This cancels 1 lesson');
  expect((await lessonOn(school, weekly.id, '2027-03-02')).isCancelled).toBe(true);

  await page.getByRole('tab', { name: 'Past' }).click();
  await page.getByText('No past closures').waitFor();
  await page.reload();
  await page.getByText('No past closures').waitFor();
  await page.goBack();
  await row(page, 'Black rainstorm').waitFor();
});

test('a class gets a make-up, its tutor a calendar link, and its members the next term', async () => {
  const { school, tutor, weekly, members } = await smallSchool();
  const page = await openPage(school, { as: school.admin, permissions: ['clipboard-read', 'clipboard-write'] });
  await page.goto(`/admin/class/${weekly.id}`);
  await button(page, 'Add a make-up').click();
  await page.getByRole('dialog').getByLabel('Date').fill('2027-03-06');
  await confirm(page, 'Add lesson', 'This tells 2 families and 1 tutor.');
  await row(page, 'Sat 6 Mar 2027').getByText('Make-up', { exact: true }).waitFor();

  await page.goto(`/admin/tutors/${tutor.id}`);
  await button(page, 'Make a link').click();
  await button(page, 'Copy link').click();
  await page.getByText('Link copied').waitFor();
  const url = await page.evaluate(() => navigator.clipboard.readText());
  expect((await fetch(url)).status).toBe(200);
  await button(page, 'Revoke').click();
  await confirm(page, 'Revoke link');
  expect((await fetch(url)).status).toBe(404);

  await page.goto('/admin/new-term');
  await page.getByLabel('First day').fill('2027-04-05');
  await page.getByLabel('Last day').fill('2027-06-27');
  await page.getByLabel('Thursday 7:00 PM · Cantonese').uncheck();
  await expectAccessible(page);
  await button(page, 'Preview 1 class').click();
  await confirm(page, 'Open the new term', 'This opens 1 class and offers 2 seats.', 'will end on 4 Apr 2027');
  await page.getByText('1 class copied to the new term.').waitFor();
  expect((await members[0].enrollments())[0]).toMatchObject({ status: 'offered', class: { firstDate: '2027-04-05' } });
  expect((await ok(school.admin.get('/admin/classes'))).total).toBe(3);
});
