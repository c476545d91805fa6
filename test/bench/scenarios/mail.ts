import { setTimeout as sleep } from 'node:timers/promises';
import { Queue, setDefaultBackendFactory } from 'bullmq';
import { startRedis } from '../../support/redis.ts';
import { answerTo } from '../load.ts';
import { cookieOf } from '../school-data.ts';
import { startSmtpSink } from '../smtp-sink.ts';
import { createSchool, startBaseline, startProduct, type BenchSchool } from '../stage.ts';
import { compare, inTurns, median, percentile, rounded } from '../statistics.ts';
import { joinCall } from './throughput.ts';

const REMINDERS = 5000;
const BOOKINGS = 60;

async function idle({ rows }: BenchSchool) {
  while ((await rows('select from outbox limit 1')).length > 0) await sleep(50);
}

/** A school whose only lessons are one per class, which `makeDue` brings inside the next 24 hours. */
async function startMailStage() {
  const stack = new AsyncDisposableStack();
  const school = stack.use(await createSchool({ classes: REMINDERS / 20, learners: REMINDERS, seatsPerClass: 20 }));
  const sink = stack.use(await startSmtpSink());
  const redis = stack.adopt(await startRedis(), ({ stop }) => stop());
  // A scenario before this one may have put this process's queues on PostgreSQL.
  setDefaultBackendFactory();
  const queue = stack.adopt(new Queue('reminders', { connection: { url: redis.url } }), (opened) => opened.close());
  await school.pool.query(`
    delete from lessons;
    update classes set tutor_id = null, first_date = current_date + 400, last_date = null;
    insert into lessons (class_id, date, start_minute, starts_at, ends_at, changed_at)
    select id, current_date + 1, 600, now() + interval '30 hours', now() + interval '31 hours', now() from classes`);
  const moveLessons = (hours: number) =>
    school.rows(
      `update lessons set starts_at = now() + $1 * interval '1 hour', ends_at = now() + interval '31 hours' where week is null`,
      [hours],
    );

  return {
    school,
    sink,
    settings: { REDIS_URL: redis.url, SMTP_URL: `smtp://127.0.0.1:${sink.port}` },
    /** The minute's sweep, without the wait for the minute. */
    sweep: () => queue.add('reminders.send', {}),
    /** From the moment that they are due until the last is accepted. */
    async remindersPerSecond(send: () => Promise<unknown>) {
      await idle(school);
      const received = sink.receive(REMINDERS);
      await moveLessons(24);
      const began = performance.now();
      await Promise.all([received, send()]);
      const perSecond = (1000 * REMINDERS) / (performance.now() - began);
      await moveLessons(30);
      return perSecond;
    },
    [Symbol.asyncDispose]: () => stack.disposeAsync(),
  };
}

export async function measureReminders(rounds: number) {
  await using stage = await startMailStage();
  await using baseline = await startBaseline('mailer.ts', { databaseUrl: stage.school.url, smtpPort: stage.sink.port });
  await using worker = await startProduct('worker', stage.school, stage.settings);
  const bare = async () => {
    // Its own sweep would otherwise send the baseline's reminders too.
    using _paused = worker.pause();
    return await stage.remindersPerSecond(baseline.run);
  };
  const results = await inTurns(rounds, () => stage.remindersPerSecond(stage.sweep), bare);
  return compare('reminders, per second', ['ours', 'baseline'], results);
}

/** A mail server that takes 50 ms over each message is what makes one worker's eight connections the limit. */
export async function measureReplicas() {
  await using stage = await startMailStage();
  stage.sink.delayMs = 50;
  const startWorker = (name: string) =>
    startProduct('worker', stage.school, { ...stage.settings, MAIL_FROM: `${name}@example.com` });
  await using _first = await startWorker('first');
  const alone = await stage.remindersPerSecond(stage.sweep);
  await using _second = await startWorker('second');
  stage.sink.countBySender.clear();
  const together = await stage.remindersPerSecond(stage.sweep);
  const shares = [...stage.sink.countBySender.values()].join(' and ');
  console.log(
    `reminders per second to a slow mail server: one worker ${rounded(alone)}, two ${rounded(together)}, sending ${shares}`,
  );
}

export async function measureMailLatency() {
  await using stage = await startMailStage();
  const { school, sink, settings } = stage;
  await using api = await startProduct('api', school, settings);
  const [{ id: classTypeId }] = await school.rows(`select id from class_types where language = 'cantonese'`);
  await using _worker = await startProduct('worker', school, settings);

  const delays = [];
  let classId;
  for (let learner = 1; learner <= BOOKINGS; learner++) {
    if (learner % 20 === 1) {
      const body = { classTypeId, day: 'Sunday', time: '10:00 AM', totalSpots: 20 };
      classId = (await answerTo(api.origin, { method: 'POST', path: '/admin/classes', cookie: cookieOf(0), body })).id;
    }
    await idle(school);
    const accepted = sink.receive(1, (address) => address === `learner${learner}@example.com`);
    await answerTo(api.origin, joinCall(classId, learner));
    const answered = performance.now();
    await accepted;
    delays.push(performance.now() - answered);
  }
  console.log(`booking to SMTP, ms: median ${rounded(median(delays))}, p95 ${rounded(percentile(delays, 0.95))}`);
  return rounded(percentile(delays, 0.95));
}
