import { expect, test } from 'vitest';
import { PASSWORD, ok } from '../support/client.ts';
import { book, creditsOf, leave, makeUpSchool, registerOf, statusesOf } from '../support/guests.ts';
import { hk, lessonOn } from '../support/lessons.ts';
import { subjectsFor } from '../support/mail.ts';

test('leave says beforehand whether it earns a credit: with enough notice, and up to three', async () => {
  const { school, admin, member, seat, own } = await makeUpSchool();
  const preview = (lesson) => ok(member.post(`/lessons/${lesson.id}/leave?dryRun=true`));
  expect(await preview(own[1])).toMatchObject({ credit: { expiresOn: '2027-05-08' }, whyNoCredit: null });
  expect(await creditsOf(member)).toEqual([]);

  await school.travel(hk('2027-03-01 19:01'));
  expect(school.mailbox.to(member.email)[0].text).toContain(`/my-classes?leave=${own[0].id}&seat=${seat.id}`);
  expect(await ok(leave(member, own[0]))).toMatchObject({ credit: null, whyNoCredit: 'too_late' });
  const statuses = [];
  for (const lesson of [own[1], own[1], own[2], own[3]]) statuses.push((await leave(member, lesson)).status);
  expect(statuses).toEqual([201, 200, 201, 201]);
  expect(await preview(own[4])).toMatchObject({ credit: null, whyNoCredit: 'too_many' });
  expect(await statusesOf(member)).toEqual(['open', 'open', 'open']);

  await ok(admin.patch('/admin/settings', { makeUpCredits: false }));
  expect(await preview(own[4])).toMatchObject({ whyNoCredit: 'not_offered' });
  const [calendar] = (await ok(member.get('/me/calendars'))).items;
  expect([calendar.leaveLessonIds.length, calendar.nextLesson.id]).toEqual([4, own[4].id]);

  await school.travel(hk('2027-03-09 10:00'));
  expect(subjectsFor(school, member)).toHaveLength(1);
  expect((await leave(member, own[0])).body.code).toBe('lesson_closed');
  const stranger = await school.student();
  for (const body of [{}, { learnerId: member.learnerId }])
    expect((await leave(stranger, own[5], body)).status).toBe(404);
});

test('leave is taken back while its seat is free and its credit unspent, and a mark of present revokes the credit', async () => {
  const { school, admin, tuesday, member, own, other } = await makeUpSchool();
  await ok(admin.patch(`/admin/classes/${tuesday.id}`, { totalSpots: 1, allowsTrials: true }));
  const takeBack = async (lesson) => (await member.delete(`/lessons/${lesson.id}/leave`)).body.code;
  const mark = (lesson, status) =>
    admin.patch(`/admin/lessons/${lesson.id}/attendance`, { marks: [{ learnerId: member.learnerId, status }] });

  await ok(leave(member, own[1]));
  const guest = await ok(book(member, other[0]));
  expect([await takeBack(own[1]), (await mark(own[1], null)).body.code]).toEqual(['credit_spent', 'credit_spent']);
  await ok(member.delete(`/guests/${guest.id}`));
  const visitor = await school.student();
  const trial = await ok(book(visitor, own[1], 'trial'));
  expect([await takeBack(own[1]), await statusesOf(member)]).toEqual(['lesson_full', ['open']]);
  await ok(visitor.delete(`/guests/${trial.id}`));
  expect([await takeBack(own[1]), await takeBack(own[1]), await statusesOf(member)]).toEqual([
    undefined,
    undefined,
    ['revoked'],
  ]);

  // On a register it is the same leave, and the family hears of the credit.
  await ok(mark(own[0], 'excused'));
  await school.travel(hk('2027-03-02 21:00'));
  expect(subjectsFor(school, member)).toContain('Make-up credit: Mandarin');
  await ok(mark(own[0], 'absent'));
  expect(await statusesOf(member)).toEqual(['open', 'revoked']);
  await ok(mark(own[0], 'present'));
  expect(await statusesOf(member)).toEqual(['revoked', 'revoked']);
});

test('a credit goes with the seat that earned it, follows a new term, and is lost with a closed account', async () => {
  const { school, admin, tuesday, thursday, member, seat, own, other } = await makeUpSchool();
  await ok(leave(member, own[1]));
  await ok(member.delete(`/enrollments/${seat.id}`));
  expect(await statusesOf(member)).toEqual(['revoked']);

  await member.join(tuesday.id);
  for (const lesson of [own[5], own[6]]) await ok(leave(member, lesson));
  await ok(book(member, other[5]));
  const term = { classIds: [tuesday.id, thursday.id], firstDate: '2027-04-01', lastDate: '2027-06-30' };
  const [nextTuesday, nextThursday] = (await ok(admin.post('/admin/terms', term))).classes;
  expect((await statusesOf(member)).toSorted()).toEqual(['open', 'revoked', 'spent']);
  const carried = await lessonOn(school, nextThursday.newClassId, other[5].date);
  expect(await registerOf(school, carried)).toMatchObject([{ learnerId: member.learnerId, guestKind: 'makeup' }]);
  const offer = (await member.enrollments()).find(({ classId }) => classId === nextTuesday.newClassId);
  await ok(member.post(`/enrollments/${offer.id}/accept`));
  expect(await registerOf(school, await lessonOn(school, offer.classId, own[6].date))).toMatchObject([
    { status: 'excused' },
  ]);

  expect(await ok(member.get('/me/export'))).toMatchObject({ guests: { length: 1 }, credits: { length: 3 } });
  await ok(member.post('/me/close', { currentPassword: PASSWORD }));
  await school.settle();
  expect(await registerOf(school, carried)).toEqual([]);
  expect((await ok(admin.get('/admin/credits'))).items.map(({ status }) => status)).toEqual([
    'revoked',
    'revoked',
    'revoked',
  ]);
});

test('a cancellation gives each member one credit if staff choose so, until it is undone or made up', async () => {
  const { school, admin, tuesday, member, own } = await makeUpSchool();
  const child = await ok(member.post('/me/learners', { name: 'Sample Child', ageBand: 'primary' }));
  await member.join(tuesday.id, { learnerId: child.id });
  await ok(leave(member, own[1]));
  await school.settle();
  school.mailbox.clear();
  const open = async () => (await statusesOf(member)).filter((status) => status === 'open').length;

  const body = { name: 'Sample typhoon', firstDate: own[1].date, compensation: 'makeup_credit' };
  const { closures, effects } = await ok(admin.post('/admin/closures', body));
  await school.settle();
  expect([effects.creditsGiven, await open(), subjectsFor(school, member).length]).toEqual([1, 2, 1]);
  await ok(admin.delete(`/admin/closures/${closures[0].id}`));
  expect(await creditsOf(member)).toMatchObject([{ status: 'open', cause: 'leave' }, { status: 'revoked' }]);

  await ok(admin.post(`/admin/lessons/${own[2].id}/cancel`, { compensation: 'makeup_credit' }));
  await ok(admin.post(`/admin/lessons/${own[3].id}/cancel`));
  expect(await open()).toBe(3);
  const makeUp = { date: '2027-03-20', time: '10:00 AM', replacesId: own[2].id };
  const { lesson } = await ok(admin.post(`/admin/classes/${tuesday.id}/lessons`, makeUp));
  expect(await open()).toBe(1);
  const again = await admin.post(`/admin/classes/${tuesday.id}/lessons`, { ...makeUp, date: '2027-03-27' });
  expect(Object.keys(again.body.errors)).toEqual(['replacesId']);
  await ok(admin.post(`/admin/lessons/${lesson.id}/cancel`));
  expect(await open()).toBe(3);
});

test('a family hears when a seat appears for a credit that had none, and once before it expires', async () => {
  const { school, admin, tuesday, thursday, member } = await makeUpSchool();
  const desk = await school.desk();
  const classmate = await school.student();
  await classmate.join(thursday.id);
  const grant = { learnerId: member.learnerId, classTypeId: tuesday.classTypeId, expiresOn: '2027-03-20' };
  const credit = await ok(desk.post('/admin/credits', grant));
  await school.settle();
  expect(school.mailbox.to(member.email)[0].text).toContain('No lesson has a seat for it now');

  const freed = await lessonOn(school, thursday.id, '2027-03-18');
  await ok(leave(classmate, freed));
  await school.sweep();
  expect((await ok(member.get(`/me/credits/${credit.id}/lessons`))).items).toMatchObject([{ id: freed.id }]);
  expect((await classmate.get(`/me/credits/${credit.id}/lessons`)).status).toBe(404);
  for (const moment of ['2027-03-13 03:00', '2027-03-13 10:00', '2027-03-14 10:00', '2027-03-21 10:00'])
    await school.travel(hk(moment));
  expect(subjectsFor(school, member).filter((subject) => !subject.startsWith('Reminder'))).toEqual([
    'Make-up credit: Mandarin',
    'A make-up seat is free: Mandarin',
    'A credit expires soon: Mandarin',
  ]);
  expect(await statusesOf(member)).toEqual(['expired']);

  expect((await admin.patch(`/admin/credits/${credit.id}`, { expiresOn: '2027-03-20' })).status).toBe(400);
  expect(await ok(desk.patch(`/admin/credits/${credit.id}`, { expiresOn: '2027-04-20' }))).toMatchObject({
    status: 'open',
  });
  expect(await ok(desk.delete(`/admin/credits/${credit.id}`))).toMatchObject({ status: 'revoked' });
});
