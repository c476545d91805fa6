import { run } from '../../../dist/backend/app/run.js';
import { Reminders } from '../../../dist/backend/notifications/reminders/reminders.js';
import { parseConfig } from '../../../dist/backend/platform/config.js';
import { drive, type Call } from '../load.ts';
import { addOpenClasses, cookieOf, idOf } from '../school-data.ts';
import { createSchool, startProduct } from '../stage.ts';
import { compare, inTurns, percentile } from '../statistics.ts';
import { joinCall } from './throughput.ts';

const SAMPLES = 300;

export const asAdmin = (...paths: string[]): Call[] => paths.map((path) => ({ path, cookie: cookieOf(0) }));

function learnerPage(number: number) {
  const [id, userId] = ['learner', 'user'].map((what) => idOf(what + number));
  const lists = ['notices', 'audit-trail', 'credits', 'guests'].map((list) => `/admin/${list}?learnerId=${id}&limit=8`);
  return asAdmin(
    `/admin/students/${id}`,
    `/admin/students/${id}/notes`,
    `/admin/accounts/${userId}/ledger?limit=5`,
    ...lists,
  );
}

/** The requests that each page makes at once. A page takes as long as the slowest. */
const PAGES: Record<string, (index: number) => Call | Call[]> = {
  'class list page': (index) => ({ path: '/classes?limit=50', cookie: cookieOf(index + 1) }),
  "learner's page": (index) => learnerPage(index + 1),
};

const p95 = ({ latencies }: { latencies: number[] }) => percentile(latencies, 0.95);

/** A tenth of the learners are waiting, and the year before is there in full. */
async function startSchool(stack: AsyncDisposableStack, classes: number, learners: number) {
  const school = stack.use(await createSchool({ classes, learners, waiting: learners / 10, pastTerms: 4 }));
  const { origin } = stack.use(await startProduct('api', school));
  const { app, close } = await run(parseConfig({ LOG_LEVEL: 'error' }), { databaseUrl: school.url });
  stack.defer(close);
  const reminders = app.get(Reminders);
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
  // Every view follows a booking, so that nothing can be answered from the view before.
  for (const [name, page] of Object.entries(PAGES)) {
    measures[name] = () =>
      whileJoining(async (join) =>
        p95(
          await drive(origin, SAMPLES, 1, page, async (index, send) => {
            await send(join(index));
          }),
        ),
      );
  }
  return { name: `${classes} classes`, origin, app, measures };
}
export type GrownSchool = Awaited<ReturnType<typeof startSchool>>;

/** The worst ratio of p95 between a school and one a tenth of its size, one request at a time. */
export async function measureGrowth(
  rounds: number,
  { classes, learners }: { classes: number; learners: number },
  measureMore?: (large: GrownSchool, small: GrownSchool) => Promise<void>,
) {
  await using stack = new AsyncDisposableStack();
  const large = await startSchool(stack, classes, learners);
  const small = await startSchool(stack, classes / 10, learners / 10);
  const ratios = [];
  for (const [name, measure] of Object.entries(large.measures)) {
    const results = await inTurns(rounds, measure, small.measures[name]);
    ratios.push(compare(`${name}, p95 ms`, [large.name, small.name], results));
  }
  await measureMore?.(large, small);
  return Math.max(...ratios);
}
