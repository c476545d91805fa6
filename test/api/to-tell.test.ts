import { expect, test } from 'vitest';
import { HOUR, MINUTE } from '../../backend/src/platform/clock.ts';
import { ok } from '../support/client.ts';
import { hk, lessonOn } from '../support/lessons.ts';
import { addFamily, logInWith, noticesOf, seat, tickAll, toTell } from '../support/reaching.ts';
import { schoolForTest } from '../support/school.ts';
import { upload } from '../support/spreadsheets.ts';

const TYPHOON = { name: 'Typhoon & <b>#8</b>?', firstDate: '2027-03-02', lastDate: '2027-03-04' };

async function seatedFamily(fields = {}, classFields = {}) {
  const school = await schoolForTest();
  const weekly = await school.addClass(classFields);
  const family = await addFamily(school, fields);
  const enrollment = await seat(school, weekly.id, family);
  await tickAll(school);
  return { school, admin: school.admin, weekly, family, enrollment };
}

test('lists whom nothing else reaches, the most urgent first, with the words in a link and in their language', async () => {
  const {
    school,
    admin,
    weekly,
    family: later,
  } = await seatedFamily({ name: 'Sample A&B %20 #1' }, { day: 'Thursday' });
  const tutor = await school.addTutor({ phone: '5555 9000' });
  const sooner = await addFamily(school, { language: 'zh-Hant' });
  await seat(school, (await school.addClass({ tutorId: tutor.id })).id, sooner);
  await (await school.student()).join(weekly.id);
  await upload(admin, 'Name,Email,Course,Day,Time\nSample Uninvited,uninvited@example.com,Cantonese,Wednesday,4 PM');
  await tickAll(school);

  const { effects } = await ok(admin.post('/admin/closures', TYPHOON));
  const items = await toTell(school);
  expect(items).toMatchObject([
    { accountId: sooner.id, phone: sooner.phone, dueAt: hk('2027-03-02 19:00'), reason: 'no_channel' },
    { accountId: null, tutorId: tutor.id, phone: '+85255559000' },
    { name: 'Sample Uninvited', reason: 'not_invited', phone: '', link: null },
    { accountId: later.id, dueAt: hk('2027-03-04 19:00') },
  ]);
  expect(effects.audience.unreachable.toSorted()).toEqual(items.map(({ name }) => name).toSorted());
  expect(items[0].text).toMatch(/課堂取消.*2027年3月2日星期二 晚上7:00/);
  const link = new URL(items[3].link);
  expect([link.origin + link.pathname, ...link.searchParams]).toEqual([
    `https://wa.me/${later.phone.slice(1)}`,
    ['text', items[3].text],
  ]);
  expect(items[3].text).toContain('Hello Sample A&B %20 #1');
  expect(items[3].text).toContain(TYPHOON.name);
  expect(school.mailbox.to('uninvited@example.com')).toEqual([]);
  expect((await ok(admin.get('/admin/attention'))).items).toContainEqual({ kind: 'to_tell', count: 4 });
});

test('two receptionists do not tell one family twice, and a tick records who and when', async () => {
  const { school, admin, family } = await seatedFamily();
  const desk = await school.desk();
  await ok(admin.post('/admin/closures', TYPHOON));
  await ok(admin.post('/admin/announcements', { subject: 'Sample', message: 'Made up.' }));
  const [first, second] = await toTell(school);

  const opened = await Promise.all([desk, admin].map((staff) => staff.post(`/admin/to-tell/${first.id}/open`)));
  expect(opened.map(({ status }) => status).toSorted()).toEqual([200, 409]);
  const loser = opened[0].status === 409 ? desk : admin;
  expect((await loser.post(`/admin/to-tell/${second.id}/open`)).body.code).toBe('being_told');
  expect((await toTell(school, loser)).map(({ takenBy }) => Boolean(takenBy))).toEqual([true, true]);
  school.clock.advance(11 * MINUTE);
  await ok(loser.post(`/admin/to-tell/${first.id}/open`));

  const tick = await ok(desk.post(`/admin/to-tell/${first.id}/done`));
  expect(tick).toMatchObject({ doneBy: desk.name, doneAt: hk('2027-03-01 10:11') });
  expect(await ok(desk.post(`/admin/to-tell/${first.id}/done`))).toEqual(tick);
  for (const step of ['open', 'done']) {
    expect((await admin.post(`/admin/to-tell/${first.id}/${step}`)).body).toMatchObject({
      code: 'already_told',
      detail: expect.stringContaining(desk.name),
    });
  }
  expect((await noticesOf(school, family)).find(({ kind }) => kind === 'lessons_changed')).toMatchObject({
    state: 'told',
    deliveries: [{ channel: 'staff', toldBy: desk.name, toldAt: tick.doneAt }],
  });
  await ok(admin.delete(`/admin/to-tell/${first.id}/done`));
  expect((await toTell(school)).map(({ id }) => id)).toEqual([first.id, second.id]);
});

test('news that is undone before anyone heard it leaves nothing to tell, and is taken back if they did', async () => {
  const { school, admin, weekly } = await seatedFamily();
  const { id } = await lessonOn(school, weekly.id, '2027-03-02');
  const act = async (action, body = {}) => (
    await ok(admin.post(`/admin/lessons/${id}/${action}`, body)),
    school.settle()
  );
  await act('cancel');
  const [dropped] = await toTell(school);
  await act('restore');
  expect(await toTell(school)).toEqual([]);
  expect((await admin.post(`/admin/to-tell/${dropped.id}/done`)).body.code).toBe('not_to_tell');

  for (const action of ['cancel', 'restore', 'cancel']) await act(action);
  expect((await toTell(school)).map(({ text }) => text)).toEqual([expect.stringContaining('Lesson cancelled')]);
  await tickAll(school);
  await act('restore');
  expect((await toTell(school)).map(({ text }) => text)).toEqual([expect.stringContaining('Lesson back on')]);
  await tickAll(school);

  for (const time of ['5:00 PM', '6:00 PM']) await act('move', { date: '2027-03-03', time });
  expect((await toTell(school)).map(({ text }) => text)).toEqual([
    expect.stringMatching(/Tuesday 2 March 2027, 7:00 PM.*\nNow: Wednesday 3 March 2027, 6:00 PM/),
  ]);
  await school.travel('2027-03-03T20:00+08:00');
  expect(await toTell(school)).toEqual([]);
  await school.travel('2027-03-08T19:30+08:00');
  expect(await toTell(school), 'reminders never go there').toEqual([]);
});

test("an offer's clock waits for its notice, whose link lets the family answer", async () => {
  const { school, admin, weekly, enrollment } = await seatedFamily({}, { totalSpots: 1 });
  const waiting = await addFamily(school);
  const { id } = await seat(school, weekly.id, waiting, { waitlist: true });
  await ok(admin.delete(`/admin/enrollments/${enrollment.id}`));
  const deadline = async () => (await ok(admin.get('/admin/today/offers'))).items[0].offerExpiresAt;
  await school.travel(5 * HOUR);
  expect(await deadline()).toBe(hk('2027-03-03 15:00'));

  const [offer, ...others] = (await toTell(school)).filter(({ accountId }) => accountId === waiting.id);
  expect([offer.kind, others, offer.text.includes('token=')]).toEqual(['offer', [], false]);
  const { text } = await ok(admin.post(`/admin/to-tell/${offer.id}/open`));
  await ok(admin.post(`/admin/to-tell/${offer.id}/done`));
  await school.travel(5 * HOUR);
  expect(await deadline()).toBe(hk('2027-03-03 15:00'));
  await ok(admin.delete(`/admin/to-tell/${offer.id}/done`));
  expect(await deadline()).toBe(hk('2027-03-03 20:00'));

  const family = await logInWith(school, text);
  expect((await ok(family.post(`/enrollments/${id}/accept`))).status).toBe('enrolled');
  expect((await toTell(school)).filter(({ accountId }) => accountId === waiting.id).map(({ kind }) => kind)).toEqual([
    'joined',
  ]);
});

test('the renewal board and the list agree on who has been told', async () => {
  const { school, admin, weekly, family } = await seatedFamily({}, { lastDate: '2027-03-31' });
  const other = await addFamily(school);
  await seat(school, weekly.id, other);
  await tickAll(school);
  const term = { classIds: [weekly.id], firstDate: '2027-04-05', lastDate: '2027-04-30', offerSeats: true };
  const [{ newClassId: classId }] = (await ok(admin.post('/admin/terms', term))).classes;

  await ok(
    admin.post(`/admin/to-tell/${(await toTell(school)).find(({ accountId }) => accountId === family.id).id}/done`),
  );
  const unreached = async () =>
    (await ok(admin.get('/admin/renewals?isUnreached=true'))).items.map(({ learnerId }) => learnerId);
  expect(await unreached()).toEqual([other.learnerId]);
  await ok(admin.post('/admin/renewals', { classId, learnerId: other.learnerId, answer: 'told' }));
  expect([await toTell(school), await unreached()]).toEqual([[], []]);
});

test('a mail that fails for good goes on the list, and leaves it when a retry gets through', async () => {
  const { school, admin, family } = await seatedFamily({ email: 'bounces@example.com' });
  school.mailbox.refuse = () => 550;
  await ok(admin.post('/admin/closures', TYPHOON));
  expect(await toTell(school)).toMatchObject([{ accountId: family.id, reason: 'failed' }]);
  school.mailbox.refuse = () => undefined;
  await ok(admin.post('/admin/emails/retry'));
  expect(await toTell(school)).toEqual([]);
  expect((await noticesOf(school, family))[0]).toMatchObject({
    state: 'told',
    deliveries: [
      { channel: 'email', state: 'told' },
      { channel: 'staff', state: 'skipped' },
    ],
  });
});

test('siblings share an entry, which follows a merge and goes when the account is closed', async () => {
  const { school, admin, weekly, family } = await seatedFamily();
  const child = await ok(
    admin.post(`/admin/accounts/${family.id}/learners`, { name: 'Sample Child', ageBand: 'primary' }),
  );
  await seat(school, weekly.id, { learnerId: child.id });
  await tickAll(school);
  await ok(admin.post(`/admin/classes/${weekly.id}/cancel`, { reason: 'Other' }));
  expect(await toTell(school)).toMatchObject([
    { text: expect.stringMatching(/is cancelled\.\nYou have no more.*\nSample Child has no more/) },
  ]);

  const kept = await addFamily(school);
  await ok(admin.post(`/admin/accounts/${kept.id}/merge`, { duplicateId: family.id }));
  expect(await toTell(school)).toMatchObject([{ accountId: kept.id, phone: kept.phone }]);
  expect((await ok(admin.get(`/admin/accounts/${kept.id}/export`))).messages).toContainEqual(
    expect.objectContaining({ kind: 'class_cancelled', channel: 'staff', status: 'open' }),
  );
  await ok(admin.post(`/admin/accounts/${kept.id}/close`));
  expect([await toTell(school), await noticesOf(school, kept)]).toEqual([[], []]);
});
