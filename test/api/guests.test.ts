import { sql } from 'kysely';
import { expect, test, vi } from 'vitest';
import { GuestSeats } from '../../backend/src/classes/guests/guest-seats.ts';
import { ok } from '../support/client.ts';
import { book, creditsOf, leave, makeUpSchool, registerOf, statusesOf } from '../support/guests.ts';
import { hk, lessonsOf, readCalendar } from '../support/lessons.ts';
import { subjectsFor } from '../support/mail.ts';

test('a make-up is on the register, in the calendar and reminded of, and is no joining', async () => {
  const { school, admin, thursday, member, own, other } = await makeUpSchool();
  expect((await book(member, other[0])).body.code).toBe('no_credit');
  await ok(leave(member, own[0]));
  const elsewhere = await school.addClass({ day: 'Friday', track: 'hsk:5:adult' });
  const refused = [(await lessonsOf(school, elsewhere.id))[0], other[11], own[1]];
  const codes = await Promise.all(refused.map(async (lesson) => (await book(member, lesson)).body.code));
  expect(codes).toEqual(['no_credit', 'no_credit', 'already_in_lesson']);

  const trends = await ok(admin.get('/admin/trends'));
  expect([(await book(member, other[0])).status, (await book(member, other[0])).status]).toEqual([201, 200]);
  expect(await ok(admin.get('/admin/trends'))).toEqual(trends);
  expect(await ok(member.get(`/classes/${thursday.id}`))).toMatchObject({ spotsLeft: 1, isEnrolled: false });
  const feed = new URL((await ok(member.post('/me/calendar-feed'))).url).pathname.slice('/api'.length);
  expect(readCalendar(await ok(member.get(feed))).map(({ startsAt }) => startsAt)).toContain(other[0].startsAt);

  await (await school.student({ name: 'Sample Member' })).join(thursday.id);
  expect(await registerOf(school, other[0])).toMatchObject([
    { guestKind: null, isExtra: false },
    { guestKind: 'makeup', isExtra: true },
  ]);
  await school.travel(hk('2027-03-04 10:00'));
  expect(subjectsFor(school, member)).toEqual([
    'Make-up lesson booked: Mandarin, Thursday 4 March 2027, 7:00 PM',
    'Reminder: Mandarin, Thursday 4 March 2027, 7:00 PM',
  ]);
  expect((await ok(admin.get('/admin/guests?date=2027-03-04'))).items).toMatchObject([{ learnerId: member.learnerId }]);
});

test('staff may spend a credit at any level, but nobody is in two places at once', async () => {
  const { school, admin, member, own, other } = await makeUpSchool();
  await ok(leave(member, own[1]));
  const rival = await school.addClass({ classTypeId: school.cantonese, time: '7:30 PM' });
  const forMember = ({ id }) =>
    admin.post(`/admin/lessons/${id}/guests`, { learnerId: member.learnerId, kind: 'makeup' });
  expect((await forMember((await lessonsOf(school, rival.id))[2])).body.code).toBe('learner_clash');
  const listed = (await ok(admin.get(`/admin/open-lessons?learnerId=${member.learnerId}`))).items;
  expect(listed.map(({ id }) => id)).toEqual(other.map(({ id }) => id));

  const saturday = await school.addClass({ classTypeId: school.cantonese, day: 'Saturday', visibility: 'private' });
  const [first] = await lessonsOf(school, saturday.id);
  expect((await book(member, first)).status).toBe(404);
  expect((await ok(forMember(first))).effects).toMatchObject({
    guests: [{ isBooked: true }],
    audience: { families: 1 },
  });
  const sameHour = await school.addClass({ day: 'Saturday' });
  expect((await member.post(`/classes/${sameHour.id}/enrollments`)).body.code).toBe('learner_clash');
  expect((await admin.post(`/admin/lessons/${first.id}/move`, { date: '2027-03-16', time: '7:00 PM' })).body.code).toBe(
    'learner_clash',
  );
  expect((await admin.delete(`/admin/classes/${saturday.id}`)).body.code).toBe('class_in_use');

  await school.settle();
  school.mailbox.clear();
  await ok(admin.patch(`/admin/classes/${saturday.id}`, { time: '9:00 AM' }));
  await school.settle();
  expect(subjectsFor(school, member)).toEqual([expect.stringContaining('Lesson moved')]);
});

test('a cancelled lesson returns the credit, and its guest comes back with it unless the credit has been spent', async () => {
  const { school, admin, member, own, other } = await makeUpSchool();
  await ok(leave(member, own[1]));
  await ok(book(member, other[7]));

  const act = async (action: string) => (await ok(admin.post(`/admin/lessons/${other[7].id}/${action}`))).effects;
  await school.settle();
  school.mailbox.clear();

  expect(await act('cancel')).toMatchObject({ guests: [{ isBooked: false }], audience: { families: 1 } });
  await school.settle();
  expect(await statusesOf(member)).toEqual(['open']);
  expect(school.mailbox.to(member.email)).toMatchObject([{ text: expect.stringContaining('The credit is back') }]);
  await act('restore');
  expect([await statusesOf(member), (await registerOf(school, other[7])).length]).toEqual([['spent'], 1]);

  await act('cancel');
  await ok(book(member, other[1]));
  await act('restore');
  expect([await statusesOf(member), await registerOf(school, other[7])]).toEqual([['spent'], []]);

  // A typhoon that is entered afterwards, when the credit has all but expired.
  await school.travel(hk('2027-05-07 10:00'));
  await Promise.all([admin.logIn(), member.logIn()]);
  await ok(admin.post('/admin/closures', { name: 'Sample typhoon', firstDate: other[1].date }));
  expect(await creditsOf(member)).toMatchObject([{ status: 'open', expiresOn: '2027-05-21' }]);
});

test('a trial is once per class type, and is followed by an invitation and a line on the follow-up list', async () => {
  const { school, admin, thursday, own, other } = await makeUpSchool();
  await ok(admin.patch(`/admin/classes/${thursday.id}`, { totalSpots: 3 }));
  const [keen, absent, early] = await school.students(3);
  expect((await ok(school.visitor().get(`/classes/${thursday.id}/trial-lessons`))).total).toBe(other.length);
  expect((await book(keen, own[0], 'trial')).body.code).toBe('trials_not_offered');
  await ok(keen.delete(`/guests/${(await ok(book(keen, other[1], 'trial'))).id}`));
  for (const family of [keen, absent, early]) await ok(book(family, other[0], 'trial'));
  expect((await book(keen, other[1], 'trial')).body.code).toBe('trial_used');
  await early.join(thursday.id);
  expect(await registerOf(school, other[0])).toHaveLength(3);
  await school.sweep();

  await school.travel(hk('2027-03-04 20:05'));
  const marks = [
    { learnerId: keen.learnerId, status: 'present' },
    { learnerId: absent.learnerId, status: 'absent' },
  ];
  await ok(admin.patch(`/admin/lessons/${other[0].id}/attendance`, { marks }));
  for (const moment of ['2027-03-05 10:00', '2027-03-06 10:00']) await school.travel(hk(moment));
  const invited = school.mailbox.all.filter(({ subject }) => subject.startsWith('How was the trial?'));
  expect(invited.map(({ to }) => to)).toEqual([keen.email]);
  const [trial] = (await ok(keen.get('/me/guests'))).items;
  expect((await keen.delete(`/guests/${trial.id}`)).body.code).toBe('lesson_closed');

  await keen.join(thursday.id);
  expect((await ok(keen.get('/me/guests'))).items).toEqual([]);
  expect(await ok(admin.get('/admin/guests/trial-counts'))).toEqual({ booked: 2, came: 1, joined: 1 });
  expect((await ok(admin.get('/admin/guests?kind=trial&hasJoined=false'))).items).toMatchObject([
    { learnerId: absent.learnerId },
  ]);
});

/** Each booking waits after its checks, so that the others would pass theirs too if nothing held them. */
function pauseAfterChecks(seats: GuestSeats) {
  const add = seats.add.bind(seats);
  vi.spyOn(seats, 'add').mockImplementation(async (...values) => {
    await new Promise((resolve) => setTimeout(resolve, 300));
    return add(...values);
  });
}

const outcomesOf = async (attempts) =>
  (await Promise.all(attempts)).map(({ status, body }) => body.code ?? status).toSorted();

test('a forced race for the last seat, and for one credit, has one winner', async () => {
  const { school, member, own, other } = await makeUpSchool();
  const [friday] = await lessonsOf(school, (await school.addClass({ day: 'Friday' })).id);
  await ok(leave(member, own[1]));
  const visitors = await school.students(4);
  pauseAfterChecks(school.app.get(GuestSeats));

  expect(await outcomesOf(visitors.map((family) => book(family, other[0], 'trial')))).toEqual([
    201,
    ...Array(3).fill('lesson_full'),
  ]);
  expect(await outcomesOf([book(member, other[1]), book(member, friday)])).toEqual([201, 'no_credit']);
});

test('the database itself refuses a seat that a lesson lacks and a credit spent twice, also from two connections', async () => {
  const { school, member, own, other } = await makeUpSchool();
  const { credit } = await ok(leave(member, own[1]));
  const [one, two] = await school.students(2);
  async function race(...guests: [lessonId: string, learnerId: string, creditId: string | null][]) {
    const attempts = guests.map(([lessonId, learnerId, creditId]) =>
      school.database.transaction(async () => {
        await school.database.run(sql`
          insert into guests (lesson_id, learner_id, kind, credit_id, created_at)
          values (${lessonId}, ${learnerId}, ${creditId ? 'makeup' : 'trial'}, ${creditId}, now())`);
        await school.database.run(sql`select pg_sleep(0.2)`);
      }),
    );
    return (await Promise.allSettled(attempts)).flatMap((outcome) => outcome.reason?.constraint ?? []);
  }
  expect(await race([other[0].id, one.learnerId, null], [other[0].id, two.learnerId, null])).toEqual([
    'enforce_lesson_seats',
  ]);
  expect(await race([other[1].id, member.learnerId, credit.id], [other[2].id, member.learnerId, credit.id])).toEqual([
    'guests_one_per_credit',
  ]);
});

test('two records of one learner merge into one seat in a lesson, and one credit for missing one', async () => {
  const { school, admin, tuesday, thursday, member, own, other } = await makeUpSchool();
  await ok(admin.patch(`/admin/classes/${thursday.id}`, { totalSpots: 2 }));
  const twin = await school.student({ name: member.name });
  await twin.join(tuesday.id);
  for (const family of [member, twin]) {
    await ok(leave(family, own[1]));
    await ok(book(family, other[0]));
  }
  await ok(admin.post(`/admin/accounts/${member.id}/merge`, { duplicateId: twin.id }));
  expect(await registerOf(school, other[0])).toHaveLength(1);
  expect((await ok(admin.get('/admin/credits'))).items.map(({ status }) => status).toSorted()).toEqual([
    'revoked',
    'spent',
  ]);
});
