import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../backend/src/platform/clock.ts';
import { ok } from '../support/client.ts';
import { hk } from '../support/lessons.ts';
import { tokenIn } from '../support/mail.ts';
import { addFamily, logInWith, noticesOf, seat, tickAll, toTell, whatsAppSchool } from '../support/reaching.ts';
import { upload } from '../support/spreadsheets.ts';
import { replyFrom, signed, webhookOf } from '../support/whatsapp-server.ts';

const AGREES = { whatsappConsent: true };

/** A class of these families, none of whom is owed anything. */
async function classOf(...fields: object[]) {
  const { school, admin, meta } = await whatsAppSchool();
  const weekly = await school.addClass({ totalSpots: 20 });
  const families = [];
  for (const own of fields) families.push(await addFamily(school, own));
  for (const family of families) await seat(school, weekly.id, family);
  await tickAll(school);
  school.mailbox.clear();
  meta.all.length = meta.requests.length = 0;
  let count = 0;
  async function announce(body = {}) {
    const answer = await ok(
      admin.post('/admin/announcements', { subject: `Sample ${++count}`, message: 'Made up.', ...body }),
    );
    await school.settle();
    return answer;
  }
  const latest = async (family) => (await noticesOf(school, family))[0];
  const listed = async () => (await toTell(school)).map(({ accountId }) => accountId);
  return { school, admin, meta, weekly, families, announce, latest, listed };
}

test('each family is told by the channel that it chose, and only with consent by WhatsApp', async () => {
  const { school, admin, meta, weekly, families, announce, listed } = await classOf(
    { ...AGREES, language: 'zh-Hant' },
    {},
    { ...AGREES, email: 'agrees@example.com' },
    { email: 'mail@example.com' },
  );
  for (const [index, channel] of ['email', 'both'].entries()) {
    const student = await school.student({ email: `${channel}@example.com`, phone: `5556 000${index}` });
    await ok(student.patch('/me', { ...AGREES, prefs: { channel } }));
    await student.join(weekly.id);
  }
  await upload(
    admin,
    'Name,Phone,WhatsApp consent,Course,Day,Time\nSample Uninvited,5556 0009,Yes,Mandarin,Tuesday,7 PM',
  );
  await school.settle();
  school.mailbox.clear();
  meta.all.length = 0;

  const words = {
    subject: 'Sample {{1}}',
    message: 'One\r\n\r\n\tTwo      <b>',
    translations: { 'zh-Hant': { subject: '樣本', message: '虛構。' } },
  };
  const preview = await ok(admin.post('/admin/announcements?dryRun=true', words));
  expect(preview).toMatchObject({ id: null, families: 7, channels: { email: 3, whatsapp: 3, staff: 2 } });
  const { id } = await announce(words);
  expect(school.mailbox.all.map(({ to }) => to).toSorted()).toEqual([
    'both@example.com',
    'email@example.com',
    'mail@example.com',
  ]);
  expect(meta.all.map(({ to }) => to).toSorted()).toEqual([families[0].phone, families[2].phone, '+85255560001']);
  expect(meta.to(families[0].phone)).toMatchObject([
    { template: 'hoiban_announcement', language: 'zh_HK', variables: [families[0].name, 'Hoiban', '樣本 · 虛構。'] },
  ]);
  expect(meta.to(families[2].phone)[0].text).toContain('Sample {{1}} One · Two <b>');
  expect(await listed()).toHaveLength(2);
  expect((await ok(admin.get(`/admin/announcements/${id}`))).states).toMatchObject({ told: 5, to_tell: 2 });
  expect(
    (await ok(admin.get(`/admin/notices?announcementId=${id}&isTold=false`))).items.map(({ name }) => name).toSorted(),
  ).toEqual([families[1].name, 'Sample Uninvited']);
  expect((await admin.get('/admin/students.csv')).body).toMatch(/WhatsApp consent[^]*Sample Uninvited.*Yes/);

  await school.travel('2027-03-01T19:00+08:00');
  expect(meta.to(families[0].phone)[1]).toMatchObject({
    template: 'hoiban_reminder',
    text: expect.stringContaining('2027年3月2日星期二 晚上7:00'),
  });
  expect([meta.faults, (await listed()).length]).toEqual([[], 2]);
});

test('each class of error is retried, passed on, or also put before staff', async () => {
  const { school, admin, meta, families, announce, latest, listed } = await classOf(
    AGREES,
    AGREES,
    { ...AGREES, email: 'next@example.com' },
    AGREES,
    AGREES,
    AGREES,
  );
  const [passing, gateway, mailable, lost, unapproved, down] = families;
  const codes = {
    [mailable.phone]: 131_026,
    [lost.phone]: 131_050,
    [unapproved.phone]: 132_001,
    [down.phone]: 131_016,
  };
  meta.behave = (phone) => {
    if (codes[phone]) return { code: codes[phone] };
    if (!meta.requests.includes(phone)) return phone === passing.phone ? { code: 130_429 } : { status: 503 };
  };
  await announce();
  for (const family of [passing, gateway]) await expect.poll(async () => (await latest(family)).state).toBe('told');
  expect(await latest(mailable)).toMatchObject({
    state: 'told',
    deliveries: [
      { channel: 'whatsapp', failure: 'undeliverable' },
      { channel: 'email', state: 'told' },
    ],
  });
  expect((await listed()).toSorted()).toEqual([lost.id, unapproved.id].toSorted());
  expect(meta.requests.filter((phone) => [mailable.phone, lost.phone, unapproved.phone].includes(phone))).toHaveLength(
    3,
  );
  school.clock.advance(6 * MINUTE);
  await expect.poll(listed).toContain(down.id);

  const concern = async () =>
    (await ok(admin.get('/admin/attention'))).items.find(({ kind }) => kind === 'whatsapp_refused');
  expect(await concern()).toMatchObject({ count: 1 });
  expect((await ok(admin.get('/admin/whatsapp'))).problems).toMatchObject([
    { failure: 'template_refused', detail: '132001 Refused' },
  ]);
  const sendTest = (phone) => ok(admin.post('/admin/whatsapp/test', { phone, template: 'hoiban_announcement' }));
  expect(await sendTest(lost.phone)).toEqual({ problem: { failure: 'undeliverable', detail: '131050 Refused' } });
  expect([await sendTest(passing.phone), await concern()]).toEqual([{ problem: null }, undefined]);
});

test('a request whose outcome is unknown is never repeated: a receipt settles it, or staff do', async () => {
  const { school, meta, families, announce, latest, listed } = await classOf(AGREES, AGREES);
  const [confirmed, silent] = families;
  meta.behave = () => 'cut';
  await announce();
  await meta.receipt(meta.to(confirmed.phone)[0], 'sent');
  expect([(await latest(confirmed)).state, (await latest(silent)).state]).toEqual(['told', 'on_its_way']);
  school.clock.advance(MINUTE);
  await expect.poll(() => toTell(school)).toMatchObject([{ accountId: silent.id, reason: 'unconfirmed' }]);
  await meta.receipt(meta.to(silent.phone)[0], 'delivered');
  expect([await listed(), meta.requests.length]).toEqual([[], 2]);
});

test('receipts may repeat and come in any order', async () => {
  const { school, meta, families, announce, latest, listed } = await classOf(AGREES, AGREES, AGREES);
  const [read, failed, passing] = families;
  await announce();
  const post = async ({ phone }, ...receipts) => {
    for (const [status, code] of receipts) await meta.receipt(meta.to(phone)[0], status, code);
    await school.settle();
  };
  await post(read, ['read'], ['sent'], ['delivered'], ['failed', 131_026], ['read']);
  await post(failed, ['failed', 131_026], ['sent'], ['failed', 131_026]);
  await post(passing, ['failed', 131_000]);
  await post(passing, ['failed', 131_000], ['sent']);
  expect((await latest(read)).deliveries).toMatchObject([{ status: 'read' }]);
  expect([await listed(), meta.to(passing.phone).length, (await latest(passing)).state]).toEqual([
    [failed.id],
    2,
    'told',
  ]);
});

test('a held seat waits again when its message turns out not to have arrived', async () => {
  const { school, admin, meta, weekly, families } = await classOf(AGREES, AGREES);
  const [reached, lost] = families;
  const term = { classIds: [weekly.id], firstDate: '2027-04-05', lastDate: '2027-04-30', offerSeats: true };
  await ok(admin.post('/admin/terms', term));
  await school.settle();
  await meta.receipt(meta.to(lost.phone)[0], 'failed', 131_026);
  const [{ template, text }] = meta.to(reached.phone);
  expect(template).toBe('hoiban_offer');
  expect(JSON.stringify(await school.database.rows(sql`select * from whatsapp_messages`))).not.toContain(
    tokenIn({ text }),
  );
  await school.travel(HOUR);
  const offers = (await ok((await logInWith(school, text)).get('/me/enrollments'))).items;
  expect(offers.find(({ status }) => status === 'offered').offerExpiresAt).toBe(hk('2027-03-03 10:00'));
  await school.travel(5 * DAY);
  expect((await ok(admin.get('/admin/today/offers'))).items).toMatchObject([
    { learnerId: lost.learnerId, isTold: false },
  ]);
});

test('STOP ends consent once, and every other reply is kept for staff', async () => {
  const { school, admin, meta, families, announce, listed } = await classOf(AGREES, AGREES);
  const [stops, asks] = families;
  const tutor = await school.addTutor({ phone: stops.phone, ...AGREES });
  const stop = replyFrom(stops.phone, ' ＳＴＯＰ！');
  const picture = webhookOf({
    messages: [{ id: 'wamid.picture', from: '85255569999', type: 'image', image: { caption: 'Paid\0' } }, 'junk'],
  });
  for (const body of [stop, replyFrom(asks.phone, 'Which bus stop?'), picture, picture, { entry: 7 }])
    await meta.post(body);
  const replies = (await ok((await school.desk()).get('/admin/replies?isDone=false'))).items;
  expect(replies.toSorted((a, b) => a.phone.localeCompare(b.phone))).toMatchObject([
    { accountId: stops.id, isStop: true },
    { accountId: asks.id, name: asks.name, text: 'Which bus stop?', isStop: false },
    { accountId: null, phone: '+85255569999', type: 'image', text: 'Paid' },
  ]);
  await announce();
  expect([await listed(), (await ok(admin.get(`/admin/tutors/${tutor.id}`))).whatsappConsent]).toEqual([
    [stops.id],
    false,
  ]);
  const trail = (await ok(admin.get(`/admin/audit-trail?learnerId=${stops.learnerId}`))).items;
  expect(trail.filter(({ name }) => name === 'account.consent_changed')).toMatchObject([
    { sentence: 'The family stopped WhatsApp messages', actorName: null },
    { sentence: 'The family agreed to WhatsApp messages', actorName: admin.name },
  ]);

  await ok(admin.patch(`/admin/accounts/${stops.id}`, AGREES));
  await meta.post(stop);
  await meta.post(replyFrom(asks.phone, '停止'));
  await announce();
  expect(meta.all.map(({ to }) => to)).toEqual([asks.phone, stops.phone]);

  await ok(admin.post(`/admin/replies/${replies.find(({ isStop }) => isStop).id}/done`));
  expect((await ok(admin.get(`/admin/accounts/${asks.id}/export`))).replies).toHaveLength(2);
  await ok(admin.post(`/admin/accounts/${asks.id}/close`));
  await school.settle();
  expect(await ok(admin.get('/admin/to-tell/counts'))).toEqual({ toTell: 1, replies: 1 });
});

test('the webhook answers only Meta', async () => {
  const { school } = await whatsAppSchool({ workers: false });
  const visitor = school.visitor();
  const handshake = (token) =>
    visitor.get(`/webhooks/whatsapp?hub.mode=subscribe&hub.challenge=1158&hub.verify_token=${token}`);
  expect([(await handshake('sample-verify')).body, (await handshake('other')).status]).toEqual(['1158', 403]);
  const body = replyFrom('+85255550000', '你好');
  for (const headers of [{}, signed({ ...body, more: 1 }), { 'x-hub-signature-256': 'sha256=' }]) {
    expect((await visitor.send('POST', '/webhooks/whatsapp', body, headers)).status).toBe(403);
  }
  expect((await ok(school.admin.get('/admin/replies'))).total).toBe(0);
});

test('past the daily limit, or too long, a notice goes another way, as its preview said', async () => {
  const { school, admin, meta, families, announce, listed } = await classOf(
    { ...AGREES, email: 'first@example.com' },
    AGREES,
    AGREES,
    AGREES,
  );
  await ok(admin.patch('/admin/settings', { whatsappDailyLimit: 2 }));
  // Past the week's lesson too, whose reminders would count.
  school.clock.advance(2 * DAY);
  expect((await announce()).channels).toEqual({ email: 1, whatsapp: 2, staff: 1 });
  expect([meta.all.length, meta.to(families[0].phone), (await listed()).length]).toEqual([2, [], 1]);
  await announce();
  expect(new Set(meta.all.map(({ to }) => to)).size).toBe(2);
  await tickAll(school);

  const message = '長'.repeat(800);
  expect(await announce({ message })).toMatchObject({ isTooLong: true, channels: { email: 1, whatsapp: 0, staff: 3 } });
  expect((await toTell(school)).map(({ text }) => text.endsWith(message))).toEqual([true, true, true]);
  expect([meta.all.length, meta.faults]).toEqual([4, []]);
});

test('the hold stops WhatsApp too, and what is withdrawn meanwhile never goes', async () => {
  const { school, admin, meta, announce, listed } = await classOf(AGREES, {});
  await ok(admin.patch('/admin/settings', { holdMail: true }));
  await announce();
  await ok(admin.post(`/admin/announcements/${(await announce()).id}/withdraw`));
  expect([meta.requests, (await listed()).length]).toEqual([[], 1]);
  await ok(admin.patch('/admin/settings', { holdMail: false }));
  await school.settle();
  expect(meta.all.map(({ variables }) => variables[2])).toEqual(['Sample 1 · Made up.']);
});

test('a second guardian gets copies, with no way in to the account, and can end them', async () => {
  const guardian = { name: 'Sample Guardian', email: 'guardian@example.com', phone: '+85255567777', ...AGREES };
  const { school, admin, meta, weekly, families, announce, latest, listed } = await classOf({ guardian });
  await ok(
    admin.post('/admin/terms', {
      classIds: [weekly.id],
      firstDate: '2027-04-05',
      lastDate: '2027-04-30',
      offerSeats: true,
    }),
  );
  expect(await latest(families[0])).toMatchObject({
    state: 'to_tell',
    deliveries: [{ channel: 'staff' }, { channel: 'whatsapp', isCopy: true, state: 'told' }],
  });
  expect(meta.to(guardian.phone)[0].text).toMatch(new RegExp(`^Hello Sample Guardian[^]*${families[0].name}`));
  expect(meta.to(guardian.phone)[0].text).not.toContain('http');

  await meta.post(replyFrom(guardian.phone, 'stop'));
  await announce();
  const [copy] = school.mailbox.to(guardian.email);
  await ok(school.visitor().post('/unsubscribe', { token: tokenIn(copy) }));
  await announce();
  expect([meta.all.length, school.mailbox.to(guardian.email).length, (await listed()).length]).toEqual([1, 1, 3]);
});
