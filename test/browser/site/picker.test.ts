import { expect, it } from 'vitest';
import { PHONE } from '../../support/browser.ts';
import { setUpSite } from './fixture.ts';
import { FAILED_REQUEST } from './pages.ts';

const { school, visit, addCourse, waitFor } = setUpSite({ workers: false });

async function openPicker(options = {}, courseId = school.mandarin) {
  const site = await visit(options);
  await site.open(`/start/${courseId}`, 'Schedule Your Class Now');
  return site;
}

it('paints and erases by dragging, reads the starts back, and resets', async () => {
  const site = await openPicker();
  const drag = async (from, to) => {
    await site.slot(from).hover();
    await site.page.mouse.down();
    await site.slot(to).hover();
    await site.page.mouse.up();
  };
  expect(await site.control('Submit Availability').isDisabled()).toBe(true);
  expect(await site.control('Reset Selections').isDisabled()).toBe(true);

  await drag('Monday at 4:00 PM', 'Monday at 5:30 PM');
  await drag('Monday at 5:30 PM', 'Tuesday at 5:00 PM');
  await site.page.getByLabel('No lessons start after 8:00 PM').first().click({ force: true });
  expect(await site.chosenSlots()).toEqual(['Monday at 4:00 PM', 'Monday at 4:30 PM', 'Monday at 5:00 PM']);
  await site.sees('Lessons could start Monday 4:00 PM or 4:30 PM');

  await site.press('Reset Selections');
  expect(await site.chosenSlots()).toEqual([]);
});

it('is one tab stop, worked by arrows, Space and Shift, or by a screen reader’s click', async () => {
  const site = await openPicker();
  await site.page.getByRole('main').focus();
  // The first stop is the choice between free and "if needed".
  for (const key of ['Tab', 'Tab', 'ArrowDown', 'Space', 'ArrowDown', 'Shift+ArrowRight', 'Shift+ArrowRight', 'Tab']) {
    await site.page.keyboard.press(key);
  }
  expect(await site.page.locator(':focus').innerText()).toBe('Reset Selections');
  await site.slot('Saturday at 8:00 PM').dispatchEvent('click');
  expect(await site.chosenSlots()).toEqual(
    expect.arrayContaining(['Monday at 9:00 AM', 'Monday at 10:00 AM', 'Monday at 10:30 AM', 'Saturday at 8:00 PM']),
  );
});

it.each([375, 820])('scrolls under a swipe at %i px without changing a cell, and answers a tap', async (width) => {
  const site = await openPicker({ ...PHONE, viewport: { width, height: 700 } });
  const start = site.slot('Monday at 9:00 AM');
  await start.scrollIntoViewIfNeeded();
  const { x, y } = (await start.boundingBox())!;
  const before = await site.page.evaluate(() => scrollY);

  const touch = await site.page.context().newCDPSession(site.page);
  const finger = (type, lift) =>
    touch.send('Input.dispatchTouchEvent', { type, touchPoints: [{ x: x + 10, y: y + 10 - lift }] });
  await finger('touchStart', 0);
  for (let lift = 20; lift <= 160; lift += 20) await finger('touchMove', lift);
  await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await expect.poll(() => site.page.evaluate(() => scrollY)).toBeGreaterThan(before);
  expect(await site.chosenSlots()).toEqual([]);

  // A tap that only stops the page from gliding is no tap, so this starts from rest.
  await site.page.reload();
  await site.slot('Monday at 1:00 PM').tap();
  await expect.poll(() => site.chosenSlots()).toEqual(['Monday at 1:00 PM']);
});

it('opens one day at a time on a phone, with a count for each', async () => {
  const site = await openPicker(PHONE);
  await site.pick('Monday at 8:00 AM', 'Monday at 8:30 AM');
  await site.press('Saturday No times selected');
  await site.pick('Saturday at 8:00 PM');
  expect(await site.control('Monday 2 selected').getAttribute('aria-expanded')).toBe('false');
  expect(await site.control('Saturday 1 selected').getAttribute('aria-expanded')).toBe('true');
});

it('shades the times that others want, and keeps the heatmap for five minutes', async () => {
  const course = await addCourse();
  const [first, second, third] = await school.students(3);
  await waitFor(first, course.id, ['Monday-9:00 AM', 'Monday-9:30 AM']);
  await waitFor(second, course.id, ['Monday-9:00 AM']);
  const site = await openPicker({}, course.id);
  const tooltip = (time) => site.slot(`Monday at ${time}`).getAttribute('title');

  await site.sees('Blue highlights show times when others are looking for classmates');
  expect(await tooltip('9:00 AM')).toBe('2 people looking for classmates at this time');
  expect(await tooltip('9:30 AM')).toBe('1 person looking for classmates at this time');

  await waitFor(third, course.id, ['Monday-10:00 AM']);
  await site.page.reload();
  expect(await tooltip('10:00 AM')).toBe('Monday at 10:00 AM');
  await site.page.clock.setSystemTime(school.clock.in(10 * 60_000));
  await site.page.reload();
  expect(await tooltip('10:00 AM')).toBe('1 person looking for classmates at this time');
});

it('works without the heatmap, and says so when the course is unknown or fails to load', async () => {
  const site = await visit({ expectedErrors: FAILED_REQUEST });
  await site.failRequests('**/heatmap');
  await site.open(`/start/${school.mandarin}`, 'Schedule Your Class Now');
  await site.expectAlerts();

  await site.open('/start/unknown', 'Course Selection Required');
  await site.expectAlerts('Course not found');
  await site.check('course-required');

  await site.failRequests('**/api/class-types');
  await site.open(`/start/${school.mandarin}`, 'Course Selection Required');
  await site.expectAlerts('Failed to load course information');
  await site.open('/start', 'Something went wrong');
  await site.expectAlerts('Failed to load class options');
});

it('keeps Hong Kong’s six days and hours for a browser in New York', async () => {
  const site = await openPicker({ timezoneId: 'America/New_York' });
  expect(await site.page.locator('th[scope=colgroup]').allInnerTexts()).toEqual([
    'Monday',
    'Tuesday',
    'Wednesday',
    'Thursday',
    'Friday',
    'Saturday',
  ]);
  await site.pick('Monday at 9:00 AM');
  await site.sees('All times are Hong Kong time');
  await site.sees('Lessons could start Monday 9:00 AM (from Sunday at 8:00 PM your time, as of Sun ');
});
