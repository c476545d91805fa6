import assert from 'node:assert/strict';
import { answerTo, drive, type Call } from '../load.ts';
import { addOpenClasses, cookieOf } from '../school-data.ts';
import { startSmtpSink } from '../smtp-sink.ts';
import { createSchool, startBaseline, startProduct, type BenchSchool } from '../stage.ts';
import { compare, inTurns, median, rounded, withSpread } from '../statistics.ts';

export const THROUGHPUT_KEYS = ['join', 'rush', 'classList', 'heatmap', 'joinsWithWorkers'];
const CONNECTIONS = 32;
/** These rounds take a second or two, so that both sides meet the same machine, and there are more of them. */
const SHORT_ROUNDS_PER_ROUND = 3;

export function joinCall(classId: string, learner: number, waitlist?: boolean): Call {
  return { method: 'POST', path: `/classes/${classId}/enrollments`, cookie: cookieOf(learner), body: { waitlist } };
}

/** Learners from 1 up join in turn, and every seat and waitlist place is then counted. */
async function joinsPerSecond(
  school: BenchSchool,
  origin: string,
  classCount: number,
  joins: number,
  connections: number,
) {
  const { ids, remove } = await addOpenClasses(school.pool, classCount);
  const { perSecond } = await drive(origin, joins, connections, (index) =>
    joinCall(ids[index % classCount], index + 1, true),
  );
  const [stored] = await school.rows(
    `select count(*)::int as places, count(*) filter (where status = 'enrolled')::int as seats from enrollments where class_id = any($1)`,
    [ids],
  );
  assert.deepEqual(stored, { places: joins, seats: Math.min(joins, 20 * classCount) });
  await remove();
  return perSecond;
}

/** The outbox rows that the product writes for a seat and for a waitlist place, which the baseline must write too. */
async function subscribersOf(school: BenchSchool, origin: string) {
  const { ids, remove } = await addOpenClasses(school.pool, 1);
  await drive(origin, 21, 1, (index) => joinCall(ids[0], index + 1, true));
  const subscribers = await school.rows(
    'select distinct name, handler, queue from outbox join events on events.id = event_id',
  );
  await remove();
  return subscribers;
}

export async function measureThroughput(rounds: number, keys: string[]) {
  const ratios: Record<string, number> = {};
  if (keys.length === 0) return ratios;
  await using school = await createSchool({ classes: 600, learners: 5000, waiting: 5000 });
  await using ours = await startProduct('api', school);
  await using baseline = await startBaseline('server.ts', {
    databaseUrl: school.url,
    subscribers: await subscribersOf(school, ours.origin),
  });

  const [{ id: mandarin }] = await school.rows(`select id from class_types where language = 'mandarin'`);
  const classList = (index: number): Call => ({ path: '/classes?limit=100', cookie: cookieOf(index + 1) });
  const heatmap = (index: number): Call => ({ path: `/class-types/${mandarin}/heatmap`, cookie: cookieOf(index + 1) });
  for (const call of [classList(0), heatmap(0)])
    assert.deepEqual(await answerTo(baseline.origin, call), await answerTo(ours.origin, call));

  const scenarios: Record<string, (origin: string) => Promise<number>> = {
    join: (origin) => joinsPerSecond(school, origin, 100, 1600, CONNECTIONS),
    rush: (origin) => joinsPerSecond(school, origin, 1, 500, 500),
    classList: async (origin) => (await drive(origin, 600, CONNECTIONS, classList)).perSecond,
    heatmap: async (origin) => (await drive(origin, 100, 8, heatmap)).perSecond,
  };
  for (const key of keys.filter((each) => each in scenarios)) {
    const measure = scenarios[key];
    // The compiler needs more than the one short round that `inTurns` leaves out.
    for (const { origin } of [ours, baseline]) await measure(origin);
    const results = await inTurns(
      SHORT_ROUNDS_PER_ROUND * rounds,
      () => measure(ours.origin),
      () => measure(baseline.origin),
    );
    ratios[key] = compare(`${key}, per second`, ['ours', 'baseline'], results);
  }
  if (keys.includes('joinsWithWorkers')) ratios.joinsWithWorkers = await joinsWithWorkers(school, ours.origin, rounds);
  return ratios;
}

/** Per second, and no ratio: a worker on the same machine sends each join's mail meanwhile. */
async function joinsWithWorkers(school: BenchSchool, origin: string, rounds: number) {
  await using sink = await startSmtpSink();
  // Nobody waits, so that the worker is sending mail and not matching 5,000 requests.
  await school.pool.query('delete from availability_requests');
  await using _worker = await startProduct('worker', school, { SMTP_URL: `smtp://127.0.0.1:${sink.port}` });
  const figures = [];
  for (let round = 0; round <= rounds; round++) {
    const { ids } = await addOpenClasses(school.pool, 40);
    const first = (round * 800) % 4800;
    const { perSecond } = await drive(origin, 800, CONNECTIONS, (index) =>
      joinCall(ids[index % 40], first + index + 1),
    );
    await school.pool.query(`update enrollments set status = 'left', ended_at = now() where class_id = any($1)`, [ids]);
    if (round > 0) figures.push(perSecond);
  }
  console.log(`joins per second, with a worker: ${withSpread(figures)}`);
  return rounded(median(figures));
}
