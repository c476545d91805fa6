import { sql } from 'kysely';
import { afterAll, beforeAll, onTestFinished, vi } from 'vitest';
import { migrate } from '../../backend/src/app/migrate.ts';
import { run } from '../../backend/src/app/run.ts';
import { Staff } from '../../backend/src/auth/staff/staff.ts';
import { freePort } from '../../backend/src/platform/cluster/free-port.ts';
import { parseConfig } from '../../backend/src/platform/config.ts';
import type { Clock } from '../../backend/src/platform/clock.ts';
import { Database } from '../../backend/src/platform/database/database.ts';
import { HandlerRegistry } from '../../backend/src/platform/events/handler-registry.ts';
import { JobRunner } from '../../backend/src/platform/queues/job-runner.ts';
import { Client, PASSWORD, ok } from './client.ts';
import { createDatabase } from './databases.ts';
import { startMailServer } from './mail-server.ts';
import { startRedis } from './redis.ts';
import { TEST_START, TestClock } from './test-clock.ts';

export const ADMIN_EMAIL = 'admin@example.com';

export interface SchoolOptions {
  /** Added to the environment. `SMTP_URL: ''` gives the built-in inbox. */
  env?: Record<string, string>;
  now?: string | Date;
  /** In place of the one that a test moves. */
  clock?: Clock;
  /** False for a test that needs no queued work, which then starts faster. */
  workers?: boolean;
  /** Puts something in the empty database, before it is migrated. */
  fill?: (databaseUrl: string) => Promise<unknown>;
}

/** The real server in this process, with a database, queues and an SMTP server of its own, on a clock that a test moves. */
export async function startSchool({ env, now = TEST_START, workers = true, fill, ...own }: SchoolOptions = {}) {
  const [store, mailbox, redis] = await Promise.all([
    createDatabase(fill ? undefined : process.env.TEST_MIGRATED_DATABASE),
    startMailServer(),
    process.env.TEST_QUEUES === 'redis' ? startRedis() : undefined,
  ]);
  const clock = new TestClock();
  clock.set(now);
  const config = parseConfig({
    PORT: String(await freePort()),
    REDIS_URL: redis?.url,
    SMTP_URL: mailbox.url,
    MAIL_FROM: 'Sample School <school@example.com>',
    ADMIN_EMAIL,
    ADMIN_PASSWORD: PASSWORD,
    LOG_LEVEL: process.env.LOG_LEVEL ?? 'error',
    ...env,
  });
  if (fill) await fill(store.url).then(() => migrate(store.url));
  const { app, setupLink, close } = await run(config, { databaseUrl: store.url, api: true, workers, clock, ...own });

  const url = `http://127.0.0.1:${config.port}`;
  const database = app.get(Database);
  const visitor = () => new Client(url);
  const admin = config.adminEmail ? await visitor().logIn(config.adminEmail) : visitor();
  const [mandarin, cantonese] = (await ok(visitor().get('/class-types'))).items.map(({ id }) => id as string);
  let students = 0;

  async function staffMember(role: 'ops' | 'desk') {
    const email = `${role}@example.com`;
    const token = new URL(await app.get(Staff).grantWithLink({ email, role })).searchParams.get('token');
    await ok(visitor().post('/auth/reset-password', { token, password: PASSWORD }));
    return visitor().logIn(email);
  }

  const school = {
    url,
    app,
    config,
    database,
    clock,
    mailbox,
    setupLink,
    admin,
    visitor,
    /** Ids of the two class types that a new school has. */
    mandarin,
    cantonese,

    /** Registers a made-up student. */
    student(fields: Record<string, unknown> = {}) {
      const number = ++students;
      return visitor().register({ name: `Sample Student ${number}`, email: `student${number}@example.com`, ...fields });
    },

    students: (count: number) => Promise.all(Array.from({ length: count }, () => school.student())),

    ops: () => staffMember('ops'),
    desk: () => staffMember('desk'),

    /** Mandarin, Tuesday 7:00 PM, five seats, unless `fields` say otherwise. */
    addClass: (fields: Record<string, unknown> = {}) =>
      ok(
        admin.post('/admin/classes', {
          classTypeId: mandarin,
          day: 'Tuesday',
          time: '7:00 PM',
          totalSpots: 5,
          ...fields,
        }),
      ),

    addTutor: (fields: Record<string, unknown> = {}) =>
      ok(admin.post('/admin/tutors', { name: 'Sample Tutor', languages: ['mandarin', 'cantonese'], ...fields })),

    /** Waits until all owed work is done, or has failed at least once. */
    settle: () =>
      vi.waitUntil(async () => !(await database.row(sql`select from outbox where failures = 0 limit 1`)), {
        timeout: 100_000,
        interval: 25,
      }),

    /** Runs the named sweeps, or all of them, and settles before and after. */
    async sweep(...names: string[]) {
      await school.settle();
      const sweeps = names.length > 0 ? names : app.get(HandlerRegistry).sweeps.map(({ name }) => name);
      for (const name of sweeps) await app.get(JobRunner).run(name, {});
      await school.settle();
    },

    /** Settles, moves the clock to an instant or on by some milliseconds, and sweeps. */
    async travel(to: string | Date | number) {
      await school.settle();
      if (typeof to === 'number') clock.advance(to);
      else clock.set(to);
      await school.sweep();
    },

    async stop() {
      await close();
      await Promise.all([mailbox.stop(), redis?.stop(), store.drop()]);
    },
  };
  return school;
}

export type School = Awaited<ReturnType<typeof startSchool>>;

/** A school that stops when the current test ends. */
export async function schoolForTest(options?: SchoolOptions) {
  const school = await startSchool(options);
  onTestFinished(school.stop);
  return school;
}

/** One school for a whole file, whose tests keep out of each other's way. Call it at the top of the file. */
export function schoolForFile(options?: SchoolOptions) {
  const school = {} as School;
  beforeAll(async () => void Object.assign(school, await startSchool(options)));
  afterAll(() => school.stop());
  return school;
}
