import { describe, expect, it } from 'vitest';
import { PHONE } from '../../support/browser.ts';
import { ok } from '../../support/client.ts';
import { setUpSite } from './fixture.ts';
import { SCREENS } from './pages.ts';

const { school, visit, addCourse, waitFor } = setUpSite();

const requestsOf = async (client) => (await ok(client.get('/me/availability'))).items;

describe.each(SCREENS)('at $width px', ({ device }) => {
  it('shows the next lesson, changed dates, a waitlist place and offers, and answers them', async () => {
    const [student, other] = await school.students(2);
    const link = `${school.url}/sample-room`;
    const { id } = await school.addClass({ meetingLink: link, track: 'hsk:3:adult' });
    await student.join(id);
    const { items: lessons } = await ok(school.admin.get(`/admin/lessons?classId=${id}`));
    await ok(school.admin.post(`/admin/lessons/${lessons[0].id}/cancel`, { note: 'The tutor is unwell' }));
    await ok(school.admin.post(`/admin/lessons/${lessons[1].id}/move`, { date: '2027-03-11', time: '6:00 PM' }));
    for (const day of ['Wednesday', 'Friday', 'Saturday']) {
      const full = await school.addClass({ classTypeId: school.cantonese, day, totalSpots: 1 });
      const seat = await other.join(full.id);
      await student.join(full.id, { waitlist: true });
      if (day !== 'Saturday') await ok(other.delete(`/enrollments/${seat.id}`));
    }

    const site = await visit({ ...device, as: student });
    await site.open('/my-classes', 'Offers');
    await site.sees('Thu 11 March, 6:00 PM', site.section('Next lesson'));
    expect(await site.control('Open Meeting Link', site.section('Next lesson')).getAttribute('href')).toBe(link);
    const dates = await site.card('Mandarin').getByRole('listitem').allInnerTexts();
    expect(dates[0]).toMatch(/2 March.*The tutor is unwell.*Cancelled/s);
    expect(dates[1]).toMatch(/11 March.*Moved/s);
    await site.sees('No. 1 on the waitlist');
    await site.check('my-classes');

    const offerOn = (day) =>
      site
        .section('Offers')
        .getByRole('article')
        .filter({ hasText: `${day} at` });
    await site.pressAndConfirm('Decline', offerOn('Friday'));
    await site.press('Accept', offerOn('Wednesday'));
    await site.sees('Wed 3 March, 7:00 PM', site.section('Next lesson'));
    const statuses = (await student.enrollments()).map(({ status, class: { day } }) => `${day} ${status}`);
    expect(statuses.sort()).toEqual([
      'Friday declined',
      'Saturday waitlisted',
      'Tuesday enrolled',
      'Wednesday enrolled',
    ]);
  });

  it('takes a hint in one tap, then edits and withdraws the request', async () => {
    const course = await addCourse();
    const [student, ...others] = await school.students(3);
    for (const other of others) await waitFor(other, course.id, ['Monday-4:30 PM', 'Monday-5:00 PM']);
    await waitFor(student, course.id, ['Monday-4:00 PM', 'Monday-4:30 PM']);
    await school.settle();

    const site = await visit({ ...device, as: student });
    await site.open('/my-classes');
    await site.sees('a class can form with 2 other learners');
    await site.check('request');
    await site.press('Add This Time');
    await site.sees('4:00 PM – 5:30 PM');

    await site.press('Edit');
    await site.pick('Monday at 4:00 PM');
    await site.press('Submit Availability');
    await site.press('Submit');
    await site.heading('Availability Submitted');
    expect(await requestsOf(student)).toMatchObject([
      { availabilities: ['Monday-4:30 PM', 'Monday-5:00 PM'], goalLevel: '3' },
    ]);

    await site.press('My Classes');
    await site.pressAndConfirm('Withdraw');
    await site.heading('No classes yet');
    await site.check('my-classes-empty');
  });
});

it('gives a student in London their own time for each date, across the clock change', async () => {
  const course = await addCourse();
  await school.addClass({ classTypeId: course.id, firstDate: '2027-03-23' });
  const site = await visit({ ...PHONE, as: await school.student(), timezoneId: 'Europe/London', locale: 'en-GB' });
  await site.open(`/classes?class_type=${course.name}`);
  await site.sees('Tuesday at 11:00 AM your time', site.card(course.name));
  await site.press('Join Class');
  await site.press('Confirm and Join');
  await site.sees('Tue 23 March, 11:00 AM your time');

  await site.press('My Classes');
  await site.heading('Your Classes');
  const dates = await site.card(course.name).getByRole('listitem').allInnerTexts();
  expect(dates[0]).toMatch(/23 March, 7:00 PM.*23 March, 11:00 AM your time/s);
  expect(dates[1]).toMatch(/30 March, 7:00 PM.*30 March, 12:00 PM your time/s);
  await site.check('london');
});

it('makes a private calendar link, and revokes it', async () => {
  const student = await school.student();
  await student.join((await school.addClass()).id);
  const site = await visit({ ...PHONE, as: student });
  await site.open('/my-classes');
  await site.press('Create a Private Link');
  const link = await site.field('Your private link').inputValue();
  expect(await (await fetch(link)).text()).toContain('DTSTART:20270302T110000Z');
  expect(await site.control('Google Calendar').getAttribute('href')).toMatch(/^https:.*google/);
  expect(await site.control('Outlook (Work or School)').getAttribute('href')).toContain('outlook.office.com');
  await site.check('calendar-feed');

  await site.pressAndConfirm('Revoke Link');
  expect((await fetch(link)).status).toBe(404);
});
