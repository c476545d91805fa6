import { beforeAll, expect, test } from 'vitest';
import { TIMES } from '../../support/default-grid.ts';
import { PHONE, useBrowser } from '../../support/browser.ts';
import { ok, PASSWORD } from '../../support/client.ts';
import { MONDAY, WEDNESDAY, newCourse } from '../../support/forming.ts';
import { ADMIN_EMAIL, schoolForFile } from '../../support/school.ts';
import { expectUsable, field, follow, line, panel, press, see, textOf } from './screen.ts';

const openPage = useBrowser();
const school = schoolForFile({ workers: false });

beforeAll(async () => {
  const { id: tutorId } = await school.addTutor({ name: 'Sample Tutor Chan' });
  const business = await newCourse(school, { name: 'Business Talk', category: 'business' });
  const taught = await school.addClass({ classTypeId: business.id, day: 'Monday', totalSpots: 1, tutorId });
  await (await school.student()).join(taught.id);
  for (const time of TIMES) await school.addClass({ time, totalSpots: 1 });
  const cancelled = await school.addClass({ classTypeId: school.cantonese, day: 'Sunday' });
  await ok(school.admin.post(`/admin/classes/${cancelled.id}/cancel`, { reason: 'Other' }));
  await business.waiters(2, MONDAY);
  await business.waiter(WEDNESDAY, { goal: 'conversational' });
});

test('a visitor logs in and comes back, and Logout leads to the class list', async () => {
  const page = await openPage(school);
  await page.goto('/admin/create-class');
  await page.waitForURL('/login?returnTo=%2Fadmin%2Fcreate-class');
  await page.getByLabel('Email Address').fill(ADMIN_EMAIL);
  await page.getByLabel(/^Password/).fill(PASSWORD);
  await press(page, 'Log In');
  await see(page, 'Create New Class');
  await follow(page, 'Settings');
  expect(await page.getByRole('link', { name: 'Queues' }).getAttribute('href')).toBe('/admin/queues');

  await press(page, 'Logout');
  await page.waitForURL('/classes');
  expect(await (await page.request.get('/api/auth/session')).json()).toEqual({ user: null });
});

test('a student is sent to the class list, and ops to the queues', async () => {
  for (const [as, home] of [
    [await school.student(), '/classes'],
    [await school.ops(), '/admin/queues'],
  ] as const) {
    const page = await openPage(school, { as });
    await page.goto('/admin', { waitUntil: 'commit' });
    await expect.poll(() => page.url()).toBe(school.url + home);
    await page.close();
  }
});

test('a failure is shown with Try Again, and only an ended login leads to the login page', async () => {
  const as = await school.visitor().logIn(ADMIN_EMAIL);
  const page = await openPage(school, { as, expectedErrors: /status of (401|500)/ });
  await page.route(/\/api\/admin\/(statistics|classes\?)/, (route) => route.fulfill({ status: 500 }));
  await page.goto('/admin');
  await see(page, 'Failed to load dashboard data');
  await see(page, 'Failed to load classes');

  await page.unrouteAll();
  await press(panel(page, 'Classes'), 'Try Again');
  await see(page, 'Page 1 of 2');

  await ok(as.post('/auth/logout'));
  await press(page, 'Try Again');
  await page.waitForURL('/login?returnTo=%2Fadmin');
});

test('the dashboard counts, pages, filters and sorts, and keeps its place over a reload', async () => {
  const page = await openPage(school, { as: school.admin });
  const rows = page.locator('tbody tr');
  await page.goto('/admin/dashboard');
  for (const [name, value] of Object.entries({
    'Total Classes': 27,
    'Active Classes': 26,
    'Enrolled Students': 1,
    'Fill Rate': '4%',
  })) {
    await textOf(page.getByRole('group', { name })).toBe(`${name} ${value}`);
  }
  await textOf(rows.first()).toBe(
    'Business Talk Any level Monday 7:00 PM Sample Tutor Chan 1/1 100% Full 1 Mar 2027 View Edit',
  );
  expect(await rows.count()).toBe(25);

  await press(page, 'Next');
  await see(page, 'Page 2 of 2');
  await page.reload();
  await textOf(rows.last()).toMatch(/^Cantonese .* Cancelled 1 Mar 2027 View$/);
  await expectUsable(page);

  await field(page, 'Category').selectOption('Business');
  await see(page, 'Page 1 of 1');
  await textOf(page.locator('tbody')).toMatch(/^Business Talk [^|]* View Edit$/);
  await field(page, 'Status').selectOption('Cancelled');
  await see(page, 'No classes found');
  await press(page, 'Clear Filters');
  await see(page, 'Page 1 of 2');

  await page.getByRole('button', { name: /^Sort by schedule/i }).click();
  await textOf(rows.first()).toContain('Tuesday 8:00 PM');
  await field(page, 'Search').fill('chan');
  await see(page, /^1 class$/);
});

test('on a phone, a concern leads to its remedy and the menu to the other pages', async () => {
  const page = await openPage(school, { as: school.admin, ...PHONE });
  await page.goto('/admin');
  await textOf(line(panel(page, 'Classes'), 'Business Talk')).toContain('Monday 7:00 PM Full');
  await expectUsable(page);
  expect(await page.getByRole('link', { name: /No coming holidays/ }).getAttribute('href')).toBe('/admin/closures');

  await page.getByRole('button', { name: /25 classes without a tutor/ }).click();
  await see(page.getByRole('dialog'), 'Page 1 of 3');
  await follow(page, 'Choose a tutor');
  await page.waitForURL('/admin/edit-class/*');
  await see(page, 'Mandarin, Tuesday 8:00 AM');

  await press(page, 'Menu');
  await follow(page.getByRole('dialog'), /^Classes$/);
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  await follow(page, /^Timetable$/);
  await see(page, '1 of 10 classes');
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  await expectUsable(page);
});

test('the timetable, the demand and the trends show the school', async () => {
  const page = await openPage(school, { as: school.admin });
  await page.goto('/admin/timetable');
  await field(page, 'Search').fill('Chan');
  await textOf(page.locator('tbody')).toBe('Sample Tutor Chan 1 of 10 classes 7:00 PM 1/1 Business Talk');

  await follow(page, 'New Classes');
  await follow(page, /^Demand$/);
  const [monday, wednesday] = [page.getByTitle('Monday at 7:00 PM'), page.getByTitle('Wednesday at 7:00 PM')];
  await textOf(monday).toBe('2');
  await textOf(wednesday).toBe('1');
  await page.getByRole('button', { name: /Business Talk - HSK Level 3 2 waiting/ }).click();
  await page.reload();
  await textOf(wednesday).toBe('');
  await expectUsable(page);
  await press(page, 'Show All');
  await textOf(wednesday).toBe('1');

  await follow(page, /^Classes$/);
  await follow(page, 'Trends');
  await textOf(page.getByRole('group', { name: 'Seats Taken' })).toBe('Seats Taken 1 of 26 now');
  await field(page, 'Class Type').selectOption('Business Talk');
  await textOf(page.getByRole('group', { name: 'Fill Rate' })).toBe('Fill Rate 100% now');
  await field(page, 'Period').selectOption('1 year');
  await page.waitForURL(/weeks/);
  await page.reload();
  await see(panel(page, 'Enrollment'), /^\d+ (Apr|May|Jun)$/);
  await field(page, 'Class Type').selectOption('Cantonese');
  await see(page, 'Nothing to chart yet');
});
