import { expect, test } from 'vitest';
import { ok } from '../support/client.ts';
import { lessonOn } from '../support/lessons.ts';
import { runningClass } from '../support/running-class.ts';

async function fullClass() {
  const running = await runningClass({ totalSpots: 1 });
  const { school, admin, weekly } = running;
  return {
    ...running,
    setDates: ({ id }, dates) => admin.patch(`/admin/enrollments/${id}`, dates),
    add: ({ learnerId }, dates) => admin.post(`/admin/classes/${weekly.id}/enrollments`, { learnerId, ...dates }),
    async registerOn(date: string, classId = weekly.id) {
      const { id } = await lessonOn(school, classId, date);
      return (await ok(admin.get(`/admin/lessons/${id}/attendance`))).items.map(({ name }) => name);
    },
  };
}

test("next month's leaver keeps their lessons, and the waitlist is offered the seat from the day after", async () => {
  const { school, weekly, student, seat, setDates, registerOn, mailsOf } = await fullClass();
  const next = await school.student();
  const place = await next.join(weekly.id, { waitlist: true });
  const { to } = await mailsOf(() => ok(setDates(seat, { endsOn: '2027-03-16' })));
  expect([to(student).length, to(next).length]).toEqual([1, 1]);
  expect(await ok(next.post(`/enrollments/${place.id}/accept`))).toMatchObject({ startsOn: '2027-03-17' });
  expect([await registerOn('2027-03-16'), await registerOn('2027-03-23')]).toEqual([[student.name], [next.name]]);
  expect((await setDates(seat, { endsOn: null })).body).toMatchObject({ status: 409, code: 'class_full' });

  const reminded = async (when: string) => {
    school.mailbox.clear();
    await school.travel(when);
    return [student, next].map(
      ({ email }) => school.mailbox.to(email).filter(({ subject }) => subject.startsWith('Reminder')).length,
    );
  };
  expect(await reminded('2027-03-15T21:00+08:00')).toEqual([1, 0]);
  expect(await reminded('2027-03-22T21:00+08:00')).toEqual([0, 1]);
  expect(await student.enrollments()).toMatchObject([{ status: 'left', endsOn: '2027-03-16' }]);
});

test('a seat fits only if it fits on every date that it covers', async () => {
  const { school, weekly, seat, setDates, add } = await fullClass();
  const [early, late] = await school.students(2);
  expect((await setDates(seat, { endsOn: '2026-03-31' })).body.errors).toHaveProperty('endsOn');
  await ok(setDates(seat, { startsOn: '2027-03-10', endsOn: '2027-03-31' }));
  expect(await ok(early.get(`/classes/${weekly.id}`))).toMatchObject({ spotsLeft: 0, nextSpotOn: '2027-04-01' });
  expect((await add(early, { endsOn: '2027-03-10' })).status).toBe(409);
  expect((await add(late, { startsOn: '2027-03-31' })).status).toBe(409);
  expect((await add(late, { startsOn: '2027-04-02', endsOn: '2027-04-01' })).body.errors).toHaveProperty('endsOn');
  await ok(add(early, { endsOn: '2027-03-09' }));
  await ok(add(late, { startsOn: '2027-04-01' }));
});

test("yesterday's newcomer is on yesterday's register, and a leaver's date in the past can be taken back", async () => {
  const { school, admin, weekly, student, seat, setDates, add, registerOn } = await fullClass();
  await ok(admin.patch(`/admin/classes/${weekly.id}`, { totalSpots: 2 }));
  await school.travel('2027-03-10T10:00+08:00');
  const newcomer = await school.student();
  await ok(add(newcomer, { startsOn: '2027-03-09' }));
  expect(await ok(setDates(seat, { endsOn: '2027-03-05' }))).toMatchObject({ status: 'left' });
  expect([await registerOn('2027-03-02'), await registerOn('2027-03-09')]).toEqual([[student.name], [newcomer.name]]);
  expect(await ok(setDates(seat, { endsOn: null }))).toMatchObject({ status: 'enrolled' });
  expect(await registerOn('2027-03-16')).toHaveLength(2);
});

test('a move on a date ends one seat the day before the next starts, even at the same hour', async () => {
  const { school, admin, student, seat, registerOn } = await fullClass();
  const target = await school.addClass();
  const moved = await ok(
    admin.post(`/admin/enrollments/${seat.id}/move`, { classId: target.id, startsOn: '2027-03-16' }),
  );
  const dates = (await student.enrollments()).map(({ startsOn, endsOn }) => [startsOn, endsOn]);
  expect(dates.toSorted()).toEqual([
    [null, '2027-03-15'],
    ['2027-03-16', null],
  ]);
  expect([await registerOn('2027-03-09'), await registerOn('2027-03-16')]).toEqual([[student.name], []]);
  expect([await registerOn('2027-03-09', target.id), await registerOn('2027-03-16', target.id)]).toEqual([
    [],
    [student.name],
  ]);
  expect((await admin.patch(`/admin/enrollments/${seat.id}`, { endsOn: '2027-03-16' })).body.code).toBe(
    'learner_clash',
  );
  const { effects } = await ok(admin.delete(`/admin/enrollments/${moved.id}`));
  expect(effects.warnings).toEqual([expect.stringContaining('still ends on 15 March 2027')]);
});

test("a lesson that moves past a leaver's last day is off for them, and both they and staff hear so", async () => {
  const { student, seat, setDates, act, mailsOf } = await fullClass();
  await ok(setDates(seat, { endsOn: '2027-03-09' }));
  const { answer, to } = await mailsOf(() => act('2027-03-09', 'move', { date: '2027-03-11', time: '7:00 PM' }));
  expect(answer.effects.warnings).toEqual([expect.stringContaining(`${student.name} loses a lesson`)]);
  expect(to(student)).toMatchObject([{ subject: expect.stringMatching(/^Lesson cancelled.* 9 March/) }]);
});
