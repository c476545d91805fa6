import { expect, test } from 'vitest';
import { ok, PASSWORD } from '../support/client.ts';
import { runningClass } from '../support/running-class.ts';

const SUMMER = { name: 'Summer', firstDate: '2027-04-05', lastDate: '2027-06-27' };

/** A class with a family that has an address and one that has only a phone, copied to the next term. */
async function renewed(term) {
  const running = await runningClass({ totalSpots: 4, lastDate: '2027-03-31' });
  const { admin, weekly } = running;
  const walkIn = await ok(
    admin.post('/admin/walk-ins', { name: 'Sample Walk-in', phone: '91230000', classId: weekly.id }),
  );
  const { termId, classes } = await ok(admin.post('/admin/terms', { classIds: [weekly.id], ...SUMMER, ...term }));
  const classId = classes[0].newClassId;
  return {
    ...running,
    walkIn,
    termId,
    classId,
    record: ({ learnerId }, answer) => admin.post('/admin/renewals', { classId, learnerId, answer }),
    async board() {
      await running.school.settle();
      const { items } = await ok(admin.get(`/admin/renewals?termId=${termId}`));
      return Object.fromEntries(
        items.map(({ name, answer, status, isUnreached }) => [
          name,
          `${answer} ${status}${isUnreached ? ' unreached' : ''}`,
        ]),
      );
    },
  };
}

test('a held seat lapses after its date, but never for a family that has not been told', async () => {
  const { school, admin, student, walkIn, weekly, classId, record, board } = await renewed({ holdUntil: '2027-03-10' });
  expect(await ok(admin.get(`/admin/classes/${classId}`))).toMatchObject({
    termName: 'Summer',
    followsId: weekly.id,
    spotsLeft: 2,
  });
  await school.travel('2027-03-10T23:00+08:00');
  expect(await board()).toEqual({ [student.name]: 'silent offered', 'Sample Walk-in': 'silent offered unreached' });
  await school.travel('2027-03-20T10:00+08:00');
  expect(await board()).toEqual({ [student.name]: 'silent expired', 'Sample Walk-in': 'silent offered unreached' });
  expect((await ok(admin.get('/admin/terms'))).items).toMatchObject([{ answers: { silent: 2, yes: 0 }, unreached: 1 }]);

  await ok(record(student, 'yes'));
  await ok(record(walkIn, 'told'));
  await school.travel('2027-03-21T10:00+08:00');
  expect(await board()).toEqual({ [student.name]: 'yes enrolled', 'Sample Walk-in': 'silent offered' });
  await school.travel('2027-03-28T10:00+08:00');
  expect((await board())['Sample Walk-in']).toBe('silent expired');
});

test('an answer can be given twice and changed, and the hold can be made longer', async () => {
  const { school, admin, student, walkIn, termId, record, board } = await renewed({});
  for (const answer of ['yes', 'yes', 'no', 'no', 'yes'])
    expect((await ok(record(walkIn, answer))).answer).toBe(answer);
  await ok(admin.patch(`/admin/terms/${termId}`, { holdUntil: '2027-03-25' }));
  await school.travel('2027-03-25T20:00+08:00');
  expect(await board()).toEqual({ [student.name]: 'silent offered', 'Sample Walk-in': 'yes enrolled' });
  expect((await record(await school.student(), 'yes')).status).toBe(404);
});

test.each([
  ['hold', 'silent offered'],
  ['carry', 'yes enrolled'],
])('with %s, later joiners are renewed too, and leavers and closed accounts are not', async (renewal, standing) => {
  const { school, admin, student, walkIn, weekly, classId, addChild, board } = await renewed({ renewal });
  await student.join(weekly.id, { learnerId: await addChild('Sample Sibling') });
  const leaver = await school.student();
  const seat = await ok(admin.post(`/admin/classes/${weekly.id}/enrollments`, { learnerId: leaver.learnerId }));
  expect(await board()).toMatchObject({
    [student.name]: standing,
    'Sample Sibling': standing,
    [leaver.name]: standing,
  });

  await ok(admin.patch(`/admin/enrollments/${seat.id}`, { endsOn: '2027-03-16' }));
  await ok(student.post('/me/close', { currentPassword: PASSWORD }));
  await school.sweep();
  const { items } = await ok(admin.get(`/admin/classes/${classId}/enrollments`));
  expect(items.map(({ learnerId }) => learnerId)).toEqual([walkIn.learnerId]);
  expect(Object.keys(await board())).not.toContain('Sample Sibling');
});

test('a next-term seat follows the dates of the old one, through a no and a yes, and a move within the term', async () => {
  const { school, admin, student, seat, classId, record } = await renewed({ renewal: 'carry' });
  const datesNextTerm = async () => {
    const { startsOn, endsOn } = (await student.enrollments()).find(
      (place) => place.classId === classId && place.status === 'enrolled',
    );
    return [startsOn, endsOn];
  };
  await ok(admin.patch(`/admin/enrollments/${seat.id}`, { endsOn: '2027-05-31' }));
  expect(await datesNextTerm()).toEqual([null, '2027-05-31']);
  const target = await school.addClass({ day: 'Friday' });
  await ok(admin.post(`/admin/enrollments/${seat.id}/move`, { classId: target.id, startsOn: '2027-05-01' }));
  expect(await datesNextTerm()).toEqual([null, '2027-04-30']);
  for (const answer of ['no', 'yes']) await ok(record(student, answer));
  expect(await datesNextTerm()).toEqual([null, '2027-04-30']);
});

test('a learner who changes class for next term has said yes', async () => {
  const { school, admin, student, classId, board } = await renewed({});
  const offer = (await student.enrollments()).find((place) => place.classId === classId);
  const target = await school.addClass({ day: 'Friday', firstDate: SUMMER.firstDate });
  await ok(admin.post(`/admin/enrollments/${offer.id}/move`, { classId: target.id }));
  expect((await board())[student.name]).toBe('yes enrolled');
});

test('a cancelled copy reopens empty, and follows no class that has been copied again', async () => {
  const { school, admin, weekly, classId } = await renewed({ renewal: 'carry' });
  await ok(admin.post(`/admin/classes/${classId}/cancel`, { reason: 'Other' }));
  await ok(admin.post('/admin/terms', { classIds: [weekly.id], firstDate: '2027-07-05', lastDate: '2027-07-30' }));
  await ok(admin.post(`/admin/classes/${classId}/reactivate`));
  await school.sweep();
  expect(await ok(admin.get(`/admin/classes/${classId}`))).toMatchObject({ currentEnrollment: 0, followsId: null });
});
