import { describe, expect, it, onTestFinished } from 'vitest';
import { freePort } from '../../backend/src/platform/cluster/free-port.ts';
import { createDatabase } from '../support/databases.ts';
import { installationForTest } from '../support/installation.ts';
import { startRedis } from '../support/redis.ts';

function monitor(port: number) {
  const get = (path: string) => fetch(`http://127.0.0.1:${port}${path}`);
  return {
    status: async (path: string) => (await get(path)).status,
    async metrics(): Promise<Record<string, number>> {
      const lines = (await (await get('/metrics')).text()).split('\n').filter((line) => /^\w/.test(line));
      return Object.fromEntries(lines.map((line) => [line.replace(/ \S+$/, ''), Number(line.split(' ').at(-1))]));
    },
  };
}

describe('monitoring', { timeout: 300_000 }, () => {
  it('shows unsent mail, sweeps and outages on the private ports of an API and a worker', async () => {
    const [database, redis, apiPort, workerPort, nobodysPort] = await Promise.all([
      createDatabase(),
      startRedis(),
      freePort(),
      freePort(),
      freePort(),
    ]);
    let stoppingRedis: Promise<void> | undefined;
    onTestFinished(() => Promise.all([database.drop(), stoppingRedis ?? redis.stop()]).then(() => {}));
    const school = await installationForTest({
      DATABASE_URL: database.url,
      REDIS_URL: redis.url,
      SMTP_URL: `smtp://127.0.0.1:${nobodysPort}`,
    });
    await Promise.all([
      school.spawn(['api'], { METRICS_PORT: apiPort }).ready(),
      school.spawn(['worker'], { METRICS_PORT: workerPort }).ready(),
    ]);
    const [api, worker] = [monitor(apiPort), monitor(workerPort)];
    const workerMetric = (name: string) => expect.poll(async () => (await worker.metrics())[name], { interval: 250 });

    await school.visitor().register({ name: 'Sample Student', email: 'student@example.com' });
    await workerMetric('hoiban_queue_jobs{queue="email",state="delayed"}').toBe(1);
    await workerMetric('hoiban_outbox_entries{queue="email"}').toBe(1);
    await workerMetric('hoiban_mail_oldest_unsent_age_seconds').toBeGreaterThan(0);
    await workerMetric('hoiban_sweep_last_finished_timestamp_seconds{sweep="reminders.send"}').toBeGreaterThan(0);
    expect(await api.metrics()).toMatchObject({
      hoiban_database_up: 1,
      hoiban_queues_up: 1,
      'hoiban_http_request_duration_seconds_count{method="POST",route="/api/auth/register",status="201"}': 1,
    });
    expect(await worker.status('/health')).toBe(200);
    expect(await (await fetch(`${school.origin}/metrics`)).text()).not.toContain('hoiban_');
    expect((await school.visitor().get('/metrics')).status).toBe(404);

    await (stoppingRedis = redis.stop());
    const [metrics, ...statuses] = await Promise.all([
      api.metrics(),
      api.status('/health'),
      worker.status('/health'),
      worker.status('/health/live'),
    ]);
    expect(statuses).toEqual([200, 503, 200]);
    expect(metrics).toMatchObject({ hoiban_queues_up: 0, 'hoiban_outbox_entries{queue="email"}': 1 });
    expect(Object.keys(metrics).filter((name) => name.startsWith('hoiban_queue_jobs'))).toEqual([]);
  });

  it('ends a worker whose Redis refuses the first contact, and names the cause', async () => {
    const [database, redis] = await Promise.all([
      createDatabase(),
      startRedis('--user', 'default', 'on', 'nopass', '~*', '+@all', '-info'),
    ]);
    onTestFinished(() => Promise.all([database.drop(), redis.stop()]).then(() => {}));
    const school = await installationForTest({ DATABASE_URL: database.url, REDIS_URL: redis.url });
    const worker = school.spawn(['worker']);
    expect(await worker.exited).toBe(1);
    expect(worker.output).toContain('REDIS_URL: Redis refused the queues (NOPERM');
  });

  it('logs that Redis refuses the password, and still stops when asked', async () => {
    const [database, redis] = await Promise.all([createDatabase(), startRedis('--requirepass', 'right')]);
    onTestFinished(() => Promise.all([database.drop(), redis.stop()]).then(() => {}));
    const REDIS_URL = redis.url.replace('//', '//:mistyped@');
    const school = await installationForTest({ DATABASE_URL: database.url, REDIS_URL });
    const worker = await school.spawn(['worker']).ready();
    await expect.poll(() => worker.output).toContain('WRONGPASS');
    expect(await worker.stop()).toBe(0);
    expect(worker.output).not.toContain('mistyped');
  });
});
