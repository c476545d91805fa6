import { expect, test } from 'vitest';
import { ok } from '../support/client.ts';
import { tutorWithLogin } from '../support/guests.ts';
import { lessonOn } from '../support/lessons.ts';
import { schoolForTest } from '../support/school.ts';

test('a tutor is paid for lessons really taught, an approved month is locked, and corrections go on the next', async () => {
  const school = await schoolForTest();
  const { admin } = school;
  const [tutor, cover] = [
    await tutorWithLogin(school, 'tutor@example.com'),
    await school.addTutor({ name: 'Sample Cover' }),
  ];
  const weekly = await school.addClass({ tutorId: tutor.id, lessonMinutes: 45 });
  await school.addClass({ tutorId: tutor.id, classTypeId: school.cantonese, day: 'Thursday' });
  const setRates = (usual) => {
    const rates = [
      { classTypeId: null, hourly: usual },
      { classTypeId: school.cantonese, hourly: 40_000 },
    ];
    return ok(admin.put(`/admin/tutors/${tutor.id}/rates`, { rates }));
  };
  await setRates(30_000);
  const change = async (date, action, body = {}) =>
    ok(admin.post(`/admin/lessons/${(await lessonOn(school, weekly.id, date)).id}/${action}`, body));
  await change('2027-03-09', 'cancel');
  await change('2027-03-16', 'substitute', { tutorId: cover.id });
  const adjust = (month) =>
    admin.post(`/admin/tutors/${tutor.id}/pay/adjustments`, { month, amount: 5000, reason: 'Fares' });
  await ok(adjust('2027-03'));

  await school.travel('2027-04-01T10:00+08:00');
  await Promise.all([admin.logIn(), tutor.client.logIn()]);
  const totalsOf = async (month) =>
    (await ok(admin.get(`/admin/tutor-pay?month=${month}`))).items.map(({ total }) => total);
  const march = 3 * 22_500 + 4 * 40_000 + 5000;
  expect(await totalsOf('2027-03')).toEqual([0, march]);
  const approve = ({ id }, total?) => admin.post(`/admin/tutors/${id}/pay/approve`, { month: '2027-03', total });
  expect([(await approve(cover)).body.code, (await approve(tutor, 1)).body.code]).toEqual([
    'rate_missing',
    'edit_conflict',
  ]);
  await ok(approve(tutor, march));
  expect((await adjust('2027-03')).body.code).toBe('month_approved');

  await setRates(99_000);
  await change('2027-03-23', 'substitute', { tutorId: cover.id });
  const own = (month) => ok(tutor.client.get(`/teach/pay?month=${month}`));
  expect(await own('2027-03')).toMatchObject({ total: march, approvedAt: expect.any(String) });
  expect((await own('2027-04')).lines).toMatchObject([{ kind: 'correction', amount: -22_500 }]);
  expect((await ok(admin.get('/admin/money?month=2027-03'))).tutorCost).toBe(march);
});
