import { run } from '../../../dist/backend/app/run.js';
import { parseConfig } from '../../../dist/backend/platform/config.js';
import { Reminders } from '../../../dist/backend/notifications/reminders/reminders.js';
import { drive, type Call } from '../load.ts';
import { addOpenClasses, cookieOf } from '../school-data.ts';
import { createSchool, startProduct } from '../stage.ts';
import { compare, inTurns, percentile } from '../statistics.ts';
import { joinCall } from './throughput.ts';

const SAMPLES = 300;
const asAdmin = (...paths: string[]): Call[] => paths.map((path) => ({ path, cookie: cookieOf(0) }));

/** The requests that each page makes at once. A page takes as long as the slowest. */
const PAGES: Record<string, (index: number) => Call | Call[]> = {
  'class list page': (index) => ({ path: '/classes?limit=50', cookie: cookieOf(index + 1) }),
  dashboard: () => asAdmin('/admin/statistics', '/admin/attention', '/admin/classes?limit=25'),
  'students page': () => asAdmin('/admin/students?limit=24', '/admin/students/statistics'),
};

const p95 = ({ latencies }: { latencies: number[] }) => percentile(latencies, 0.95);

/** A tenth of the learners are waiting, and the year before is there in full. */
async function startSchool(stack: AsyncDisposableStack, classes: number, learners: number) {
  const school = stack.use(await createSchool({ classes, learners, waiting: learners / 10, pastTerms: 4 }));
  const { origin } = stack.use(await startProduct('api', school));
  const services = await run(parseConfig({ LOG_LEVEL: 'error' }), { databaseUrl: school.url });
  stack.defer(services.close);
  const reminders = services.app.get(Reminders);
  await reminders.oweNewlyDue();

  async function whileJoining(measure: (join: (index: number) => Call) => Promise<number>) {
    const { ids, remove } = await addOpenClasses(school.pool, SAMPLES / 20);
    return measure((index) => joinCall(ids[index % ids.length], index + 1)).finally(remove);
  }

  const measures: Record<string, () => Promise<number>> = {
    join: () => whileJoining(async (join) => p95(await drive(origin, SAMPLES, 1, join))),
    async 'idle reminder sweep'() {
      const latencies = [];
      while (latencies.length < SAMPLES) {
        const began = performance.now();
        await reminders.oweNewlyDue();
        latencies.push(performance.now() - began);
      }
      return p95({ latencies });
    },
  };
  for (const [name, page] of Object.entries(PAGES))
    measures[name] = async () => p95(await drive(origin, SAMPLES, 1, page));

  const afterBooking = (page: (index: number) => Call | Call[]) => () =>
    whileJoining(async (join) => p95(await drive(origin, SAMPLES / 5, 1, page, join)));
  const recounts = { dashboard: afterBooking(PAGES.dashboard), 'students page': afterBooking(PAGES['students page']) };
  return { measures, recounts };
}

/** The worst ratio of p95 between a school and one a tenth of its size, one request at a time. */
export async function measureGrowth(rounds: number, classes: number, learners: number) {
  await using stack = new AsyncDisposableStack();
  const large = await startSchool(stack, classes, learners);
  const small = await startSchool(stack, classes / 10, learners / 10);
  const sizes: [string, string] = [`${classes} classes`, `${classes / 10} classes`];
  const ratios = [];
  for (const [name, measure] of Object.entries(large.measures)) {
    ratios.push(compare(`${name}, p95 ms`, sizes, await inTurns(rounds, measure, small.measures[name])));
  }
  // Printed and not in the figure: until the worker's next tally, the first reader after a change counts for itself.
  for (const [name, measure] of Object.entries(large.recounts)) {
    compare(`${name}, recounting`, sizes, await inTurns(rounds, measure, small.recounts[name]));
  }
  return Math.max(...ratios);
}
