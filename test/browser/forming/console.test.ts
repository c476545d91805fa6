import { beforeAll, describe, expect, test } from 'vitest';
import { DAY } from '../../../backend/src/platform/clock.ts';
import { ok } from '../../support/client.ts';
import { MONDAY, WEDNESDAY, newCourse, offerOf, requestOf } from '../../support/forming.ts';
import { subjectsFor } from '../../support/mail.ts';
import { setUpSite } from '../site/fixture.ts';
import { FAILED_REQUEST, SCREENS } from '../site/pages.ts';

const { school, visit } = setUpSite();

async function openFor(path: string, course: { id: string }, options = {}) {
  const staff = await visit({ as: school.admin, ...options });
  await staff.open(path);
  await staff.field('Class Type').selectOption(course.id);
  return staff;
}

test('a proposal is edited, dismissed, restored, and approved once its imported family is invited', async () => {
  const course = await newCourse(school);
  const [imported, leftOut] = await course.waiters(4, [...MONDAY, ...WEDNESDAY]);
  await school.database.pool.query('update users set is_invited = false where id = $1', [imported.id]);
  const tutor = await school.addTutor({ availability: WEDNESDAY });
  const staff = await openFor('/admin/proposals', course, { expectedErrors: FAILED_REQUEST });

  await staff.press('Dismiss');
  await staff.press('Dismiss', staff.dialog);
  await staff.heading('No proposals right now');
  await staff.page.getByRole('tab', { name: 'Dismissed' }).click();
  await staff.press('Restore');
  await staff.heading('Nothing is dismissed');
  await staff.page.getByRole('tab', { name: 'To Approve' }).click();

  await staff.press('Edit');
  await staff.field('Time', staff.dialog).selectOption('Monday-7:00 PM');
  await staff.field('Tutor', staff.dialog).selectOption(tutor.id);
  await staff.dialog.getByRole('checkbox', { name: leftOut.name }).uncheck();
  await staff.press('Save Changes', staff.dialog);
  await staff.sees('Sample Tutor is not free on Monday at 7:00 PM.', staff.dialog);
  await staff.check('proposal-edit');
  await staff.field('Time', staff.dialog).selectOption('Wednesday-7:00 PM');
  await staff.press('Save Changes', staff.dialog);
  await staff.sees('Edited', staff.card('Wednesday 7:00 PM'));

  await staff.press('Approve');
  await staff.press('Invite 1 family', staff.dialog);
  await staff.field('Meeting link (optional)').fill('not a link');
  await staff.sees('Enter a link that starts with https://', staff.dialog);
  await staff.check('proposal-approve');
  await staff.field('Meeting link (optional)').fill('');
  await staff.sees('will be offered a seat.', staff.dialog);
  await staff.press('Send Offers', staff.dialog);
  await staff.sees('Approved: 3 offers sent.');
  expect(await offerOf(imported)).toMatchObject({ class: { day: 'Wednesday', tutorName: 'Sample Tutor' } });
  expect(await offerOf(leftOut)).toBeUndefined();
});

test("saving a proposal after a colleague did shows the colleague's values", async () => {
  const course = await newCourse(school);
  await course.waiters(3, [...MONDAY, ...WEDNESDAY]);
  const [{ id, otherTimes }] = await course.proposals();
  const staff = await openFor('/admin/proposals', course, { expectedErrors: FAILED_REQUEST });
  // The colleague saves at the last moment, or the page might learn of it first.
  await staff.page.route(`**/api/admin/proposals/${id}`, async (route) => {
    if (route.request().method() === 'PATCH')
      await ok(school.admin.patch(`/admin/proposals/${id}`, { ...otherTimes[0], totalSpots: 8 }));
    await route.continue();
  });
  await expect.poll(() => staff.control('Edit').count()).toBe(1);
  await staff.press('Edit');
  await staff.field('Seats', staff.dialog).fill('6');
  await staff.press('Save Changes', staff.dialog);
  await staff.sees('has changed since you opened it', staff.dialog);
  await expect.poll(() => staff.field('Seats', staff.dialog).inputValue()).toBe('8');
  expect(await staff.field('Time', staff.dialog).inputValue()).toBe(`${otherTimes[0].day}-7:00 PM`);
});

test('withdrawing a request that holds an offer says so, and ends the offer', async () => {
  const course = await newCourse(school);
  const [waiter] = await course.waiters(3);
  await course.approve();
  const staff = await openFor('/admin/waiting/offered', course);
  await staff.press('Withdraw', staff.page.getByRole('listitem').filter({ hasText: waiter.name }));
  await staff.sees('Also decline the seat that they have been offered', staff.dialog);
  await staff.press('Withdraw', staff.dialog);
  await staff.sees('Request withdrawn');
  expect(await waiter.enrollments()).toMatchObject([{ status: 'declined' }]);
});

test('a near miss is asked about, and a yes forms the class', async () => {
  const course = await newCourse(school);
  const [neighbour] = await Promise.all([course.waiter(MONDAY, { goal: 'hsk', goalLevel: '4' }), course.waiters(2)]);
  const staff = await openFor('/admin/near-misses', course);
  const card = staff.card(`${neighbour.name} is free then, but asked for HSK Level 4`);
  const question = new URL((await staff.control('Ask on WhatsApp', card).getAttribute('href'))!);
  expect([question.pathname, question.searchParams.get('text')]).toEqual([
    '/85291234567',
    expect.stringContaining('(HSK Level 3) on Mondays at 7:00 PM'),
  ]);

  await staff.press('Ask Them', card);
  await staff.press('Send', staff.dialog);
  await staff.sees('Asked on', card);
  await school.settle();
  expect(subjectsFor(school, neighbour)).toHaveLength(2);
  await staff.pressAndConfirm('They Said Yes', card);
  expect(await course.proposals()).toMatchObject([{ members: { length: 3 } }]);
});

test('an unplaced learner is listed with the reason, and can be withdrawn', async () => {
  const course = await newCourse(school);
  const waiter = await course.waiter();
  const staff = await openFor('/admin/waiting', course);
  await staff.sees('Too few learners at this level', staff.page.getByRole('region', { name: 'Requests' }));
  await staff.field('Search').fill(waiter.name);
  await expect.poll(() => staff.control('Withdraw').count()).toBe(1);
  await staff.pressAndConfirm('Withdraw');
  await staff.heading('Nobody matches');
  expect(await requestOf(waiter)).toMatchObject({ status: 'withdrawn' });
});

describe('with a busy pool', () => {
  beforeAll(async () => {
    const course = await newCourse(school, { name: 'Evening Mandarin' });
    await school.addTutor({ name: 'Sample Tutor 2', availability: ['Friday-8:00 PM', 'Saturday-10:00 AM'] });
    await course.waiters(2, ['Friday-8:00 PM', 'Saturday-10:00 AM']);
    await school.travel(16 * DAY);
    const exam = { goal: 'exam', examType: 'IB HL', examYearPhase: 'Year 1' };
    await Promise.all([
      course.waiters(2, ['Friday-8:00 PM', 'Saturday-10:00 AM']),
      course.waiters(2, ['Thursday-4:00 PM', 'Thursday-4:30 PM'], exam),
      course.waiter(['Thursday-4:30 PM', 'Thursday-5:00 PM'], exam),
    ]);
    const full = await school.addClass({ totalSpots: 3 });
    for (const student of await school.students(6)) await student.join(full.id, { waitlist: true });
    await school.settle();
  });

  describe.each(SCREENS)('at $width px', ({ device }) => {
    test.each([
      ['proposals', 'Waiting 16 days'],
      ['waiting', 'Free Thu 4:30 PM – 5:30 PM'],
      ['near-misses', 'is 30 minutes off'],
    ])('/admin/%s fits the screen and is accessible', async (name, text) => {
      const staff = await visit({ ...device, as: school.admin });
      await staff.open(`/admin/${name}`);
      await staff.sees(text);
      await staff.check(name);
    });
  });

  test('a long waitlist gets a second class', async () => {
    const staff = await visit({ as: school.admin });
    await staff.open('/admin/near-misses');
    await staff.press('Open a Second Class');
    await staff.press('Send Offers', staff.dialog);
    await staff.page.waitForURL('**/admin/class/*');
    expect((await ok(school.admin.get('/admin/long-waitlists'))).total).toBe(0);
  });
});
