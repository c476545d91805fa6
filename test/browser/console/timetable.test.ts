import { expect, test } from 'vitest';
import { PHONE, useBrowser } from '../../support/browser.ts';
import { ok } from '../../support/client.ts';
import { schoolForFile } from '../../support/school.ts';
import { complete, expectUsable, field, follow, line, panel, press, REFUSALS, see, textOf } from './screen.ts';

const openPage = useBrowser();
const school = schoolForFile({ workers: false });

test('an admin adds a room and a level, and runs an unlisted class in them twice a week', async () => {
  const page = await openPage(school, { as: school.admin, expectedErrors: REFUSALS });
  const dialog = page.getByRole('dialog').last();
  await page.goto('/admin/rooms');
  await press(page, 'Add Room');
  await field(dialog, 'Room Name').fill('Upstairs');
  await complete(page, 'Save');
  await follow(page, 'Class Types');
  await press(line(page, 'Mandarin').first(), 'Levels');
  await press(dialog, 'Add Level');
  await field(dialog, 'Level Name').fill('P3');
  await press(dialog, 'Save');
  await see(dialog, 'All ages');

  await page.goto('/admin/create-class');
  await field(page, 'Day').selectOption('Monday');
  await field(page, 'Time').selectOption('5:15 PM');
  await press(page, 'Add another weekly meeting');
  await field(page, 'Day 2').selectOption('Wednesday');
  await press(page, 'Add another weekly meeting');
  await field(page, 'Day 3').selectOption('Sunday');
  await press(page, 'Remove meeting 2');
  await field(page, 'Room').selectOption('Upstairs');
  await field(page, 'Own Name').fill('Sample Pandas');
  await field(page, 'Who Can Find It').selectOption('Unlisted');
  await field(page, 'Level').selectOption('P3');
  await expectUsable(page);
  await press(page, 'Create Class');
  await see(page, 'Sample Pandas, Monday, Sunday 5:15 PM is ready');

  const [{ id }] = (await ok(school.admin.get('/admin/classes?q=Pandas'))).items;
  const student = await school.student();
  await student.join(id);
  await page.goto('/admin/timetable/rooms');
  await expect
    .poll(() =>
      page
        .getByRole('row', { name: /^Upstairs/ })
        .getByRole('link')
        .count(),
    )
    .toBe(2);
  await follow(page, 'Sample Pandas');
  await textOf(panel(page, 'Class Information')).toMatch(new RegExp(`P3.*Upstairs.*Unlisted.*/classes/${id}`));

  await press(line(page, student.name), 'Dates');
  await field(dialog, 'Ends On').fill('2027-03-21');
  await complete(page, 'Save', 'until 21 Mar 2027');
  await see(line(page, student.name), 'Until 21 Mar 2027');
  await press(line(page, 'Sun 7 Mar 2027'), 'Change');
  await page.getByRole('menuitem', { name: 'Change the room, or go online' }).click();
  await field(dialog, 'Room').selectOption('Online');
  await complete(page, 'Change room', 'Upstairs → Online');
  await see(line(page, 'Sun 7 Mar 2027'), 'Online');
});

test('the desk records renewals in one click each, on a phone', async () => {
  const { id } = await school.addClass({ lastDate: '2027-03-31' });
  for (const [index, name] of ['Sample Stays', 'Sample Leaves'].entries())
    await ok(school.admin.post('/admin/walk-ins', { name, phone: `9123000${index}`, classId: id }));
  await ok(school.admin.post('/admin/terms', { classIds: [id], firstDate: '2027-04-05', lastDate: '2027-06-27' }));

  const page = await openPage(school, { ...PHONE, as: await school.desk() });
  await page.goto('/admin/renewals');
  await textOf(page.getByRole('group', { name: 'Not told yet' })).toContain('2');
  await expectUsable(page);
  await press(line(page, 'Sample Stays'), 'Yes');
  await press(line(page, 'Sample Leaves'), 'No');
  await see(line(page, 'Sample Leaves'), 'Change to Yes');
  const { items } = await ok(school.admin.get('/admin/renewals'));
  expect(items.map(({ name, status }) => `${name} ${status}`)).toEqual([
    'Sample Leaves declined',
    'Sample Stays enrolled',
  ]);
});
