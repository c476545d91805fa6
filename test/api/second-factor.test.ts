import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { Staff } from '../../backend/src/auth/staff/staff.ts';
import { MINUTE } from '../../backend/src/platform/clock.ts';
import { beginAuthenticator, withAuthenticator } from '../support/authenticator.ts';
import { ok, PASSWORD } from '../support/client.ts';
import { formWith } from '../support/fees.ts';
import { tokenIn } from '../support/mail.ts';
import { addFamily } from '../support/reaching.ts';
import { schoolForTest, type School } from '../support/school.ts';

const logIn = (school: School, { email }, code?: string) =>
  school.visitor().post('/auth/login', { email, password: PASSWORD, code });
const outcomeOf = async (answer) => (await answer).body.code ?? 'in';

test('once it is confirmed, logging in takes a code from one step either side, and each code works once', async () => {
  const school = await schoolForTest({ workers: false });
  const person = await school.student();
  const elsewhere = await school.visitor().logIn(person.email);
  await beginAuthenticator(person);
  expect((await person.post('/me/totp/confirm', { code: '000000' })).status).toBe(400);
  expect(await outcomeOf(logIn(school, person))).toBe('in');

  const { code, recoveryCodes } = await withAuthenticator(person, school.clock);
  expect([(await elsewhere.get('/me')).status, (await ok(person.get('/me'))).hasSecondFactor]).toEqual([401, true]);
  expect(await logIn(school, person)).toMatchObject({ status: 401, body: { code: 'second_factor_required' } });
  for (const steps of [-1, 2]) expect(await outcomeOf(logIn(school, person, code(steps)))).toBe('invalid_credentials');
  for (const once of [code(), code(1), recoveryCodes[3].toUpperCase()]) {
    const outcomes = await Promise.all([1, 2].map(() => outcomeOf(logIn(school, person, once))));
    expect(outcomes.toSorted()).toEqual(['in', 'invalid_credentials']);
  }
  const stored = JSON.stringify(await school.database.rows(sql`select * from users`));
  expect(recoveryCodes.filter((each) => stored.includes(each.slice(0, 6) + each.slice(7, 13)))).toEqual([]);

  for (const path of ['/me/totp', '/me/totp/remove'])
    expect((await person.post(path, { currentPassword: PASSWORD })).body.errorKeys).toEqual({
      code: 'second_factor_required',
    });
  await ok(person.post('/me/totp/remove', { currentPassword: PASSWORD, code: recoveryCodes[0] }));
  expect(await outcomeOf(logIn(school, person))).toBe('in');
});

test('no reset, claim or login link gets round it, and guesses by all of them share one limit', async () => {
  const school = await schoolForTest();
  const { admin, mailbox, clock } = school;
  const person = await school.student();
  const { code } = await withAuthenticator(person, clock);
  async function mailedToken() {
    await school.settle();
    return tokenIn(mailbox.to(person.email).findLast(({ text }) => text.includes('reset-password')));
  }
  const reset = (token, given?) =>
    school.visitor().post('/auth/reset-password', { token, password: PASSWORD, code: given });

  // Giving an unconfirmed account a role voids its password, and not its authenticator.
  await ok(admin.post('/admin/staff', { email: person.email, role: 'desk' }));
  const claim = await mailedToken();
  expect([await outcomeOf(reset(claim)), await outcomeOf(reset(claim, code()))]).toEqual([
    'second_factor_required',
    'in',
  ]);

  await ok(school.visitor().post('/auth/forgot-password', { email: person.email }));
  const token = await mailedToken();
  for (let guess = 0; guess < 5; guess++) {
    expect([(await reset(token, '000000')).status, (await logIn(school, person, '000000')).status]).toEqual([400, 401]);
  }
  expect(await outcomeOf(reset(token, code(1)))).toBe('rate_limited');
  clock.advance(16 * MINUTE);
  expect(await outcomeOf(reset(token, code()))).toBe('in');

  const [byPhone, other] = [await addFamily(school), await school.student()];
  const its = await withAuthenticator(other, clock);
  const newLink = async () => tokenIn({ text: (await ok(admin.post(`/admin/accounts/${byPhone.id}/login-link`))).url });
  const phone = school.visitor();
  await ok(phone.post('/auth/login-link', { token: await newLink() }));
  await ok(admin.post(`/admin/accounts/${byPhone.id}/merge`, { duplicateId: other.id }));
  expect((await phone.get('/me')).status).toBe(401);
  const link = await newLink();
  const follow = (given?) => outcomeOf(school.visitor().post('/auth/login-link', { token: link, code: given }));
  expect([await follow(), await follow(its.code())]).toEqual(['second_factor_required', 'in']);
});

test('a school can require it of staff, and an admin or the operator can rescue whoever has lost theirs', async () => {
  const school = await schoolForTest({ workers: false });
  const { admin, clock } = school;
  const [desk, ops, student] = [await school.desk(), await school.ops(), await school.student()];
  await withAuthenticator(admin, clock);
  await ok(admin.patch('/admin/settings', { requireSecondFactor: true }));
  expect(await desk.get('/admin/students')).toMatchObject({
    status: 403,
    body: { code: 'second_factor_setup_required' },
  });
  expect((await fetch(`${school.url}/admin/queues`, { headers: { cookie: ops.cookie } })).status).toBe(403);
  await ok(student.get('/me/enrollments'));
  await withAuthenticator(desk, clock);
  await ok(desk.get('/admin/students'));

  expect((await admin.delete(`/admin/accounts/${admin.id}/totp`)).status).toBe(403);
  await ok(admin.delete(`/admin/accounts/${desk.id}/totp`));
  expect([await outcomeOf(logIn(school, desk)), (await desk.get('/admin/students')).status]).toEqual(['in', 403]);

  for (let guess = 0; guess < 10; guess++) await logIn(school, admin, '000000');
  const token = tokenIn({ text: await school.app.get(Staff).rescue(admin.email) });
  expect([(await admin.get('/me')).status, await school.app.get(Staff).rescue(student.email)]).toEqual([
    401,
    undefined,
  ]);
  expect(await ok(admin.post('/auth/reset-password', { token, password: PASSWORD }))).toMatchObject({
    hasSecondFactor: false,
  });
  await withAuthenticator(admin, clock);
});

test('everyone can list and end their own logins, and only a staff login goes idle', async () => {
  const school = await schoolForTest({ workers: false });
  const { admin, clock } = school;
  const [person, phone, stranger, desk] = [
    await school.student(),
    school.visitor(),
    await school.student(),
    await school.desk(),
  ];
  await ok(
    phone.send(
      'POST',
      '/auth/login',
      { email: person.email, password: PASSWORD },
      { 'user-agent': 'Mozilla/5.0 (iPhone) Safari/604.1' },
    ),
  );
  const { items } = await ok(person.get('/me/logins'));
  expect(items).toMatchObject([{ isCurrent: true }, { isCurrent: false, device: 'Safari, iPhone' }]);
  const end = (who, currentPassword = PASSWORD) => who.post('/me/logins/end', { id: items[1].id, currentPassword });
  await Promise.all([end(stranger), end(person, 'wrong')]);
  await ok(phone.get('/me'));
  await ok(end(person));
  await ok(admin.delete(`/admin/accounts/${stranger.id}/logins`));
  expect(await Promise.all([person, phone, stranger].map(async (who) => (await who.get('/me')).status))).toEqual([
    200, 401, 401,
  ]);

  const ops = await school.ops();
  await school.visitor().logIn(admin.email);
  await ok(admin.patch('/admin/settings', { staffIdleMinutes: 30 }));
  clock.advance(20 * MINUTE);
  await fetch(`${school.url}/admin/queues/api/queues`, { headers: { cookie: ops.cookie } });
  await Promise.all([ok(admin.get('/me')), ok(desk.send('GET', '/me', undefined, { 'hoiban-unattended': 'true' }))]);
  clock.advance(20 * MINUTE);
  expect(await Promise.all([admin, desk, ops, person].map(async (who) => (await who.get('/me')).status))).toEqual([
    200, 401, 401, 200,
  ]);
  expect((await ok(admin.get('/me/logins'))).items).toMatchObject([{ isCurrent: true }]);
  expect((await ok(admin.get('/admin/audit?topic=settings'))).items[0].sentence).toContain(
    'idle minutes for staff (30)',
  );
});

test('no token that was handed out can be found in the database', async () => {
  const school = await schoolForTest();
  const person = await school.student();
  await person.join((await school.addClass()).id);
  const { url } = await ok(person.post('/me/calendar-feed'));
  const other = await ok((await school.visitor().logIn(person.email)).get('/me/calendar-feed'));
  await school.travel('2027-03-01T19:00+08:00');
  const mailed = school.mailbox
    .to(person.email)
    .flatMap(({ text }) => /token=(?:[\w-]+\.)?([\w-]+)/.exec(text)?.[1] ?? []);
  const tokens = [
    person.cookie.split('=')[1],
    ...[url, other.url].map((address) => address.split('/').at(-2)),
    ...mailed,
  ];
  expect(new Set(tokens).size).toBe(5);

  const tables = await school.database.rows<{ tablename: string }>(
    sql`select tablename from pg_tables where schemaname = 'public'`,
  );
  for (const { tablename } of tables) {
    const text = JSON.stringify(await school.database.rows(sql`select t::text from ${sql.table(tablename)} t`));
    expect(
      tokens.filter((token) => text.includes(token)),
      tablename,
    ).toEqual([]);
  }
  const statuses = () => Promise.all([url, other.url].map(async (address) => (await fetch(address)).status));
  expect(await statuses()).toEqual([200, 200]);
  await ok(person.delete('/me/calendar-feed'));
  expect(await statuses()).toEqual([404, 404]);
});

test('the audit trail has exports, role changes and money actions, with who did them', async () => {
  const school = await schoolForTest({ workers: false });
  const [{ admin }, desk, family] = [school, await school.desk(), await school.student()];
  await ok(admin.get('/admin/students.csv'));
  await admin.post('/admin/imports?dryRun=true', formWith('file', 'name,email\nSample,sample@example.com'));
  await ok(desk.post('/admin/payments', { accountId: family.id, amount: 12_300, method: 'cash', key: 'one' }));
  await ok(admin.delete(`/admin/staff/${desk.id}`));
  expect((await ok(admin.get('/admin/audit?limit=3'))).items).toMatchObject([
    { name: 'staff.role_changed', accountName: desk.name, actorName: 'Admin' },
    { sentence: 'Payment: HK$123', accountName: family.name, actorName: desk.name },
    { sentence: 'Downloaded the students', actorName: 'Admin' },
  ]);
  expect((await ok(admin.get('/admin/audit?topic=exports'))).total).toBe(1);
});
