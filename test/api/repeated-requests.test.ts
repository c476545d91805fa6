import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { run } from '../../backend/src/app/run.ts';
import { DAY } from '../../backend/src/platform/clock.ts';
import { freePort } from '../../backend/src/platform/cluster/free-port.ts';
import { StoredAnswers } from '../../backend/src/platform/idempotency/stored-answers.ts';
import { Client, PASSWORD, ok } from '../support/client.ts';
import { applicationForm } from '../support/resumes.ts';
import { schoolForFile } from '../support/school.ts';

const school = schoolForFile({ workers: false });
const CHILD = { name: 'Sample Child', ageBand: 'primary' };

const post = (client: Client, key: string, path: string, body?: unknown) =>
  client.send('POST', path, body, { 'idempotency-key': key });
const stored = async () => JSON.stringify(await school.database.rows(sql`select * from stored_answers`));

test('requests with one key, at once and at two replicas, add one child and all get its answer', async () => {
  const config = { ...school.config, port: await freePort() };
  const replica = await run(config, {
    databaseUrl: school.database.url,
    api: true,
    workers: false,
    clock: school.clock,
  });
  onTestFinished(replica.close);
  const parent = await school.student();
  const elsewhere = Object.assign(new Client(`http://127.0.0.1:${config.port}`), { cookie: parent.cookie });

  const answers = await Promise.all(
    [parent, elsewhere, parent, elsewhere].map((client) => post(client, 'one', '/me/learners', CHILD)),
  );

  const { learners } = await ok(parent.get('/me'));
  expect(learners).toHaveLength(2);
  for (const answer of answers) expect(answer).toMatchObject({ status: 201, body: learners[1] });
});

test('another caller, key or body is another request', async () => {
  const [one, other] = await school.students(2);
  const children = [
    await ok(post(one, 'a', '/me/learners', CHILD)),
    await ok(post(other, 'a', '/me/learners', CHILD)),
    await ok(post(one, 'b', '/me/learners', CHILD)),
    await ok(post(one, 'a', '/me/learners', { ...CHILD, name: 'Sample Sibling' })),
  ];
  expect(new Set(children.map(({ id }) => id)).size).toBe(4);
  expect((await post(one, 'x'.repeat(256), '/me/learners', CHILD)).body.detail).toMatch(/Idempotency-Key/);
});

test('an application is stored once, even when more come together than there are connections', async () => {
  const apply = (key: string) =>
    ok(post(school.visitor(), key, '/applications', applicationForm({ email: `${key}@example.com` })));
  const keys = Array.from({ length: 25 }, () => randomUUID());

  const receipts = await Promise.all([...keys, ...keys].map(apply));

  expect(receipts.slice(25)).toEqual(receipts.slice(0, 25));
  expect((await ok(school.admin.get('/admin/applications'))).total).toBe(25);
});

test('a repeated import gets the report of the first', async () => {
  const form = new FormData();
  form.set('file', new Blob(['Name,Email\nSample Import,import@example.com']), 'list.csv');
  const first = await ok(post(school.admin, 'list', '/admin/imports', form));
  expect(first.isStored).toBe(true);
  expect(await ok(post(school.admin, 'list', '/admin/imports', form))).toEqual(first);
});

test('a refusal is not remembered', async () => {
  const [first, second] = await school.students(2);
  const { id } = await school.addClass({ totalSpots: 1 });
  const seat = await first.join(id);
  expect((await post(second, 'join', `/classes/${id}/enrollments`)).body.code).toBe('class_full');
  await ok(first.delete(`/enrollments/${seat.id}`));
  expect((await post(second, 'join', `/classes/${id}/enrollments`)).status).toBe(201);
});

test('a wrong password counts towards its limit, although the refusal is rolled back', async () => {
  const student = await school.student();
  const guess = { email: 'new@example.com', currentPassword: 'not the password' };
  for (let tries = 0; tries < 10; tries++) await post(student, 'guess', '/me/email', guess);
  expect((await post(student, 'guess', '/me/email', guess)).status).toBe(429);
});

test('a page that shows one account cannot change another', async () => {
  const [shown, current] = await school.students(2);
  const answer = await current.send('PATCH', '/me', { name: 'Stale Name' }, { 'hoiban-account': shown.id });
  expect(answer.body).toMatchObject({ status: 409, code: 'account_switched' });
  expect((await ok(current.get('/me'))).name).toBe(current.name);
});

test('stored answers hold no token, go with the account, and expire', async () => {
  const [leaver, stayer] = await school.students(2);
  const before = await stored();
  await ok(post(leaver, 'feed', '/me/calendar-feed'));
  await ok(post(leaver, 'login', '/auth/login', { email: leaver.email, password: PASSWORD }));
  expect(await stored()).toBe(before);

  await ok(post(leaver, 'own', '/me/learners', { ...CHILD, name: 'Leaving One' }));
  await ok(post(school.admin, 'staff', `/admin/accounts/${leaver.id}/learners`, { ...CHILD, name: 'Leaving Two' }));
  await ok(post(stayer, 'own', '/me/learners', { ...CHILD, name: 'Staying' }));
  await ok(leaver.post('/me/close', { currentPassword: PASSWORD }));
  expect(await stored()).not.toContain('Leaving');
  expect(await stored()).toContain('Staying');

  school.clock.advance(DAY);
  await school.app.get(StoredAnswers).purge();
  expect(await stored()).toBe('[]');
});
