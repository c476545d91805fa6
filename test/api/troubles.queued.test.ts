import fs from 'node:fs/promises';
import { expect, test, vi } from 'vitest';
import { DAY } from '../../backend/src/platform/clock.ts';
import { HandlerRegistry } from '../../backend/src/platform/events/handler-registry.ts';
import { RetryLater } from '../../backend/src/platform/events/handlers.ts';
import { Outbox } from '../../backend/src/platform/events/outbox.ts';
import { Metrics } from '../../backend/src/platform/monitoring/metrics.ts';
import { JobRunner } from '../../backend/src/platform/queues/job-runner.ts';
import { Queues } from '../../backend/src/platform/queues/queues.ts';
import { ok, type Client } from '../support/client.ts';
import { schoolForFile, schoolForTest } from '../support/school.ts';

const school = schoolForFile({ env: { LOG_LEVEL: 'silent' } });
const JOB = 'lessons.follow-time-zone';
const SWEEP = 'rate-limits.purge';

const watch = (name: string, { app } = school) => vi.spyOn(app.get(HandlerRegistry).get(name), 'run');
const oweJob = ({ app } = school) => app.get(Outbox).record('settings.changed', { fields: [] });
const rows = async (query: string) => (await school.database.pool.query(query)).rows;
const metrics = () => school.app.get(Metrics).registry.metrics();

function onDashboard({ cookie }: Client, method: string, path: string) {
  return fetch(`${school.url}/admin/queues${path}`, { method, headers: { cookie }, redirect: 'manual' });
}

/** Whether health, the metrics and the console each show it. */
async function shown(kind: string) {
  const [health, text, attention] = await Promise.all([
    ok(school.visitor().get('/health')),
    metrics(),
    ok(school.admin.get('/admin/attention')),
  ]);
  return [
    health.troubles?.includes(kind) ?? false,
    !text.includes(`hoiban_troubles{kind="${kind}"} 0`),
    attention.items.some((item) => item.kind === kind),
  ];
}
const expectShown = (kind: string) => expect.poll(() => shown(kind)).toEqual([true, true, true]);
const expectGone = (kind: string) => expect.poll(() => shown(kind)).toEqual([false, false, false]);

test('a sound school reports nothing', async () => {
  await expect.poll(() => ok(school.visitor().get('/health'))).toEqual({ status: 'ok' });
});

test('a job that keeps throwing is shown until ops retry it with success', async () => {
  const handler = watch(JOB).mockRejectedValue(new Error('broken'));
  await oweJob();
  await expectShown('failing_jobs');
  expect(await metrics()).toContain(`hoiban_job_failing{name="${JOB}"} 1`);

  handler.mockRestore();
  expect((await onDashboard(await school.ops(), 'PUT', '/api/queues/housekeeping/promote')).ok).toBe(true);
  await expectGone('failing_jobs');
});

test('a sweep that throws is shown until it runs to its end, unlike one that only asks to wait', async () => {
  const sweep = watch(SWEEP).mockRejectedValue(new RetryLater('not yet'));
  const run = () => school.app.get(JobRunner).run(SWEEP, {});
  await expect(run()).rejects.toThrow('not yet');
  await expectGone('failing_jobs');

  sweep.mockRejectedValue(new Error('broken'));
  await expect(run()).rejects.toThrow('request id');
  await expectShown('failing_jobs');
  sweep.mockRestore();
  await run();
  await expectGone('failing_jobs');
});

test('a pause is recorded and shown, and so is the work that it holds up', async () => {
  const ops = await school.ops();
  await onDashboard(ops, 'PUT', '/api/queues/pause');
  await expectShown('paused_queues');
  expect(await metrics()).toContain('hoiban_queue_paused{queue="email"} 1');
  await oweJob();
  await rows(`update outbox set created_at = now() - interval '16 minutes'`);
  await expectShown('overdue_jobs');

  await onDashboard(school.admin, 'PUT', '/api/queues/resume');
  await expectGone('paused_queues');
  await expectGone('overdue_jobs');
  expect(await rows(`select name, actor_id from events where payload->>'queue' = 'email' order by id`)).toEqual([
    { name: 'queue.paused', actor_id: ops.id },
    { name: 'queue.resumed', actor_id: school.admin.id },
  ]);
});

test('ops see the jobs but cannot add, edit or erase them, and can log out', async () => {
  const ops = await school.ops();
  const queue = school.app.get(Queues).get('housekeeping');
  const { id } = await queue.add(JOB, {}, { delay: DAY });
  const { queues } = await (await onDashboard(ops, 'GET', '/api/queues')).json();
  expect(queues.map(({ name }) => name)).toEqual(['matching', 'email', 'whatsapp', 'reminders', 'housekeeping']);

  for (const call of [
    'POST add',
    'PUT empty',
    'PUT obliterate',
    'PUT clean/delayed',
    'PUT clean/retry',
    'PUT concurrency',
    'PUT rate-limit',
    `PUT ${id}/clean`,
    `PATCH ${id}/update-data`,
    `PATCH ${id}/delay`,
    `PUT job-schedulers/${SWEEP}/remove`,
    'PATCH job-schedulers/run',
  ]) {
    const [method, path] = call.split(' ');
    expect((await onDashboard(ops, method, `/api/queues/housekeeping/${path}`)).status, call).toBe(403);
  }
  expect(await queue.getJobState(id!)).toBe('delayed');
  expect((await onDashboard(school.admin, 'PUT', `/api/queues/housekeeping/${id}/clean`)).ok).toBe(true);

  expect(await (await onDashboard(ops, 'GET', '')).text()).toMatch(/action="\/admin\/queues\/log-out"[^]*href="\/"/);
  expect((await onDashboard(ops, 'POST', '/log-out')).headers.get('location')).toBe('/login');
  expect((await ops.get('/me')).status).toBe(401);
});

test('a disk that fills up is a warning first, and then fails the health check', async () => {
  vi.spyOn(fs, 'statfs').mockResolvedValue({ bavail: 100, bsize: 4096 } as never);
  await expectShown('disk_low');

  const { pool } = school.database;
  const query = pool.query.bind(pool);
  vi.spyOn(pool, 'query').mockImplementation((statement, ...rest) =>
    String(statement).includes('work_mem')
      ? Promise.reject(Object.assign(new Error('No space left on device'), { code: '53100' }))
      : query(statement, ...rest),
  );
  expect((await school.visitor().get('/health')).status).toBe(503);
  expect(await metrics()).toContain('hoiban_troubles{kind="disk_full"} 1');
  expect((await ok(school.admin.get('/admin/attention'))).items[0]).toEqual({ kind: 'disk_full', count: 1 });
});

test('sweeps and retries resume when a fast clock is corrected', async () => {
  const now = Date.now;
  const fastClock = vi.spyOn(Date, 'now').mockImplementation(() => now() + 3 * DAY);
  const fast = await schoolForTest({ env: { LOG_LEVEL: 'silent' } });
  const job = watch(JOB, fast).mockRejectedValue(new Error('broken'));
  await oweJob(fast);
  await fast.settle();
  const queue = fast.app.get(Queues).get('housekeeping');
  await expect.poll(() => queue.getJobCountByTypes('waiting', 'active')).toBe(0);
  await expect
    .poll(async () => (await queue.getDelayed()).map(({ name }) => name))
    .toEqual(expect.arrayContaining([JOB, SWEEP]));

  fastClock.mockRestore();
  job.mockClear().mockResolvedValue();
  const sweep = watch(SWEEP, fast);
  await expect.poll(() => [job, sweep].map(({ mock }) => mock.calls.length > 0)).toEqual([true, true]);
});

test('a limit that was reached while the clock was fast does not last for days', async () => {
  const attempt = async () =>
    (await school.visitor().post('/auth/login', { email: 'nobody@example.com', password: 'wrong' })).status;
  school.clock.advance(3 * DAY);
  for (let count = 0; count < 10; count++) await attempt();
  expect(await attempt()).toBe(429);
  school.clock.advance(-3 * DAY);
  expect(await attempt()).toBe(401);
});
