import { expect, test } from 'vitest';
import { ok } from '../support/client.ts';
import { lessonOn } from '../support/lessons.ts';
import { schoolForFile } from '../support/school.ts';

const school = schoolForFile({ workers: false });

test('Today follows a Tuesday from the day before until a week after', async () => {
  const { admin, clock } = school;
  const desk = await school.desk();
  const today = async (list: string) => (await ok(desk.get(`/admin/today/${list}`))).items;
  const lessons = async (list: string) => (await today(list)).map(({ date, time }) => `${date} ${time}`);
  expect(await today('lessons')).toEqual([]);

  const [early, late] = [await school.addClass({ time: '8:00 AM' }), await school.addClass({ time: '7:00 PM' })];
  await school.addClass({ time: '10:00 AM' });
  const amy = await school.student({ name: 'Sample Amy', phone: '+852 5550 0101' });
  const [ben, cat] = await school.students(2);
  await Promise.all([amy.join(early.id), ben.join(early.id), cat.join(late.id)]);
  const mark = async (classId: string, { learnerId }, status: string) => {
    const { id } = await lessonOn(school, classId, '2027-03-02');
    await ok(admin.patch(`/admin/lessons/${id}/attendance`, { marks: [{ learnerId, status }] }));
  };
  await mark(late.id, cat, 'excused');
  expect(await lessons('lessons')).toEqual(['2027-03-02 8:00 AM', '2027-03-02 10:00 AM', '2027-03-02 7:00 PM']);
  expect(await today('absences')).toEqual([]);

  // Still Monday in UTC.
  clock.set('2027-03-02T07:00+08:00');
  expect(await today('absences')).toMatchObject([{ learnerId: cat.learnerId, isOnLeave: true }]);

  clock.set('2027-03-02T08:30+08:00');
  await mark(early.id, amy, 'absent');
  expect((await today('lessons')).map(({ hasBegun }) => hasBegun)).toEqual([true, false, false]);
  expect(await today('absences')).toMatchObject([{ name: 'Sample Amy', phone: '+85255500101', isOnLeave: false }, {}]);
  expect(await today('registers')).toEqual([]);

  // A lesson with no learners owes no register, nor one whose only learner is excused.
  clock.set('2027-03-02T21:00+08:00');
  expect(await lessons('registers')).toEqual(['2027-03-02 8:00 AM']);
  expect((await lessons('lessons'))[0]).toBe('2027-03-09 8:00 AM');
  await mark(early.id, ben, 'late');
  expect(await today('registers')).toEqual([]);

  const cancelled = await lessonOn(school, early.id, '2027-03-16');
  await ok(admin.post(`/admin/lessons/${cancelled.id}/cancel`, {}));
  clock.set('2027-03-09T21:00+08:00');
  expect(await lessons('registers')).toEqual(['2027-03-09 7:00 PM', '2027-03-09 8:00 AM']);
  clock.set('2027-03-16T21:00+08:00');
  expect(await lessons('registers')).toEqual(['2027-03-16 7:00 PM']);
});

test('an offer is listed until it is answered', async () => {
  const offers = async () => (await ok(school.admin.get('/admin/today/offers'))).items;
  const { id } = await school.addClass({ day: 'Friday', totalSpots: 1, lastDate: '2027-06-30' });
  const [member, next] = await school.students(2);
  const seat = await member.join(id);
  const place = await next.join(id, { waitlist: true });
  expect(await offers()).toEqual([]);

  await ok(member.delete(`/enrollments/${seat.id}`));
  const [{ offerExpiresAt }] = (await ok(next.get('/me/enrollments'))).items;
  expect(await offers()).toMatchObject([
    { id: place.id, name: next.name, day: 'Friday', lastDate: '2027-06-30', offerExpiresAt, isTold: true },
  ]);
  await ok(next.post(`/enrollments/${place.id}/accept`));
  expect(await offers()).toEqual([]);
});
