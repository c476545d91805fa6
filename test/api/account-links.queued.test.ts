import { expect, test } from 'vitest';
import { HOUR } from '../../backend/src/platform/clock.ts';
import { PASSWORD, ok } from '../support/client.ts';
import { ADMIN_EMAIL, schoolForFile, schoolForTest } from '../support/school.ts';

const school = schoolForFile();
const NEW_PASSWORD = 'a brand new phrase';

async function mailedToken(address: string, page: string) {
  await school.settle();
  const links = school.mailbox
    .to(address)
    .flatMap(({ text }) => [...text.matchAll(new RegExp(`/${page}\\?token=([\\w-]+)`, 'g'))]);
  return links.at(-1)![1];
}

const forgot = (email: string) => school.visitor().post('/auth/forgot-password', { email });
const reset = (token: string, password = NEW_PASSWORD) =>
  school.visitor().post('/auth/reset-password', { token, password });
const confirm = (token: string) => school.visitor().post('/auth/confirm-email', { token });

test('a reset link works once, survives a refused password, and ends every login', async () => {
  const student = await school.student();
  expect((await forgot(student.email)).body).toEqual((await forgot('nobody@example.com')).body);
  const token = await mailedToken(student.email, 'reset-password');

  expect((await reset(token, 'password')).body.errorKeys).toEqual({ password: 'password_common' });
  expect((await reset(token)).body).toMatchObject({ email: student.email, isEmailConfirmed: true });
  expect((await reset(token)).body.code).toBe('link_invalid');
  expect((await student.get('/me')).status).toBe(401);
  expect(school.mailbox.to('nobody@example.com')).toEqual([]);
});

test('a reset link expires after an hour, and an address can ask for five an hour', async () => {
  const { email } = await school.student();
  const statuses = [];
  for (let asked = 0; asked < 6; asked++) statuses.push((await forgot(email)).status);
  expect(statuses).toEqual([200, 200, 200, 200, 200, 429]);

  const token = await mailedToken(email, 'reset-password');
  school.clock.advance(HOUR);
  expect((await reset(token)).body.code).toBe('link_invalid');
});

test('an address changes only when the new one is confirmed, and the old one’s links die', async () => {
  const student = await school.student();
  await forgot(student.email);
  const oldReset = await mailedToken(student.email, 'reset-password');

  const asked = await ok(student.post('/me/email', { email: 'moved@example.com', currentPassword: PASSWORD }));
  expect(asked).toMatchObject({ email: student.email, pendingEmail: 'moved@example.com' });
  const token = await mailedToken('moved@example.com', 'confirm-email');
  expect((await reset(token)).body.code).toBe('link_invalid');
  await ok(confirm(token));

  expect(await ok(student.get('/me'))).toMatchObject({
    email: 'moved@example.com',
    pendingEmail: null,
    isEmailConfirmed: true,
  });
  expect((await reset(oldReset)).body.code).toBe('link_invalid');
});

test('a change of address can be called off, which kills its link', async () => {
  const student = await school.student();
  await ok(student.post('/me/email', { email: 'second.thoughts@example.com', currentPassword: PASSWORD }));
  const token = await mailedToken('second.thoughts@example.com', 'confirm-email');
  expect(await ok(student.delete('/me/email'))).toMatchObject({ email: student.email, pendingEmail: null });
  expect((await confirm(token)).body.code).toBe('link_invalid');
});

test('a role given to an unconfirmed account locks out whoever registered it', async () => {
  const squatter = await school.student({ email: 'future.admin@example.com' });
  await ok(squatter.post('/me/email', { email: 'squatter@example.com', currentPassword: PASSWORD }));
  const takeover = await mailedToken('squatter@example.com', 'confirm-email');

  await ok(school.admin.post('/admin/staff', { email: squatter.email }));

  expect((await squatter.get('/admin/classes')).status).toBe(401);
  expect((await squatter.post('/auth/login', { email: squatter.email, password: PASSWORD })).status).toBe(401);
  expect((await confirm(takeover)).body.code).toBe('link_invalid');
  expect((await reset(await mailedToken(squatter.email, 'reset-password'))).body.role).toBe('admin');
  await ok(school.admin.delete(`/admin/staff/${squatter.id}`));
});

test('a confirmed account keeps its login when given a role, and the last admin stays', async () => {
  const colleague = await school.student();
  await ok(confirm(await mailedToken(colleague.email, 'confirm-email')));
  expect((await school.admin.delete(`/admin/staff/${school.admin.id}`)).body.code).toBe('last_admin');
  expect((await school.admin.post('/admin/staff', { email: ADMIN_EMAIL, role: 'ops' })).body.code).toBe('last_admin');
  expect((await school.admin.post('/me/close', { currentPassword: PASSWORD })).body.code).toBe('last_admin');

  await ok(school.admin.post('/admin/staff', { email: colleague.email }));
  expect((await colleague.get('/admin/staff')).status).toBe(200);
  await ok(school.admin.delete(`/admin/staff/${colleague.id}`));
  expect((await colleague.get('/admin/staff')).status).toBe(403);
});

test('staff can mend an address until it is claimed, which voids the link that went astray', async () => {
  const { id } = await ok(school.admin.post('/admin/accounts', { name: 'Sample Family', email: 'typo@example.com' }));
  const astray = await mailedToken('typo@example.com', 'reset-password');
  const mend = (email: string) => school.admin.patch(`/admin/accounts/${id}`, { email });

  await ok(mend('right@example.com'));
  await ok(school.admin.post('/admin/invitations', { userIds: [id] }));
  expect((await reset(astray)).body.code).toBe('link_invalid');
  await ok(reset(await mailedToken('right@example.com', 'reset-password')));
  expect((await mend('other@example.com')).body.code).toBe('account_claimed');
});

test('closing an account frees its seats and its address, and leaves its name nowhere', async () => {
  const leaver = await school.student({ name: 'Sample Leaver', email: 'leaver@example.com', phone: '+852 6111 2233' });
  const next = await school.student();
  const { id: classId } = await school.addClass({ totalSpots: 1 });
  await leaver.join(classId);
  await next.join(classId, { waitlist: true });
  await school.settle();

  await ok(leaver.post('/me/close', { currentPassword: PASSWORD }));
  await school.settle();

  expect((await next.enrollments())[0].status).toBe('offered');
  const { rows: tables } = await school.database.pool.query(
    `select tablename from pg_tables where schemaname = 'public'`,
  );
  for (const { tablename } of tables) {
    const { rows } = await school.database.pool.query(
      `select t::text from ${tablename} t where t::text ~* 'leaver|6111 ?2233'`,
    );
    expect(rows, tablename).toEqual([]);
  }
  await school.student({ email: 'leaver@example.com' });
});

test('without an admin in the environment, the set-up link makes one, once', async () => {
  const fresh = await schoolForTest({ workers: false, env: { ADMIN_EMAIL: '', ADMIN_PASSWORD: '' } });
  const token = new URL(fresh.setupLink!).searchParams.get('token');
  const setUp = (email: string) =>
    fresh.admin.post('/auth/setup', { token, name: 'Sample Owner', email, password: PASSWORD });

  expect((await setUp('owner@example.com')).body.role).toBe('admin');
  expect((await ok(fresh.admin.get('/admin/settings'))).notificationEmail).toBe('owner@example.com');
  expect((await setUp('second@example.com')).body.code).toBe('link_invalid');
});
