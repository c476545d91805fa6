import { addDays, addMonths, monthOf } from '../../../backend/src/contract/dates.ts';
import { answerTo, drive, type Call } from '../load.ts';
import { addOpenClasses, cookieOf } from '../school-data.ts';
import { createSchool, startProduct } from '../stage.ts';
import { compare, inTurns, median, percentile, rounded } from '../statistics.ts';
import { asAdmin } from './growth.ts';
import { joinCall } from './throughput.ts';

const TODAY = new Date().toISOString().slice(0, 10);
const post = (path: string, body: object): Call => ({ method: 'POST', path, cookie: cookieOf(0), body });
const billingRun = (query = '') => post(`/admin/billing-runs${query}`, { month: addMonths(monthOf(TODAY), 1) });

async function startSchool(stack: AsyncDisposableStack, learners: number) {
  const school = stack.use(await createSchool({ classes: learners / 10, learners, pastTerms: 1 }));
  await school.pool.query(
    `update class_types set price = '{"amount": 28000, "per": "lesson"}' where language = 'mandarin'`,
  );
  await school.pool.query(
    `update classes set price = '{"amount": 96000, "per": "month"}' where track like 'cantonese%'`,
  );
  const classIds = (await school.rows("select id from classes where status = 'active'")).map(({ id }) => id);
  const term = { classIds, firstDate: addDays(TODAY, 91), lastDate: addDays(TODAY, 181), offerSeats: true };
  const { origin } = stack.use(await startProduct('api', school));
  // A preview is the whole action, rolled back, so every round starts from the same school.
  const jobs: Record<string, [samples: number, calls: Call | Call[]]> = {
    today: [
      30,
      asAdmin(
        ...['lessons', 'registers', 'absences', 'offers'].map((list) => `/admin/today/${list}?limit=6`),
        '/admin/attention',
      ),
    ],
    search: [30, asAdmin(...['students', 'classes', 'tutors'].map((list) => `/admin/${list}?q=learner%2012&limit=5`))],
    counts: [30, asAdmin('/admin/statistics', '/admin/students/statistics')],
    'billing run': [3, billingRun('?dryRun=true')],
    'new term': [1, post('/admin/terms?dryRun=true', term)],
  };
  const time = (name: string) => async () =>
    median((await drive(origin, jobs[name][0], 1, () => jobs[name][1])).latencies);
  return { name: `${learners} learners`, school, origin, jobs, time };
}

async function joinDuringRun({ school, origin }: Awaited<ReturnType<typeof startSchool>>) {
  const { ids } = await addOpenClasses(school.pool, 100);
  let isRunning = true;
  const running = answerTo(origin, billingRun()).finally(() => (isRunning = false));
  const latencies = [];
  // oxlint-disable-next-line no-unmodified-loop-condition
  while (isRunning && latencies.length < 2000)
    latencies.push(
      ...(await drive(origin, 1, 1, () => joinCall(ids[latencies.length % 100], latencies.length + 1))).latencies,
    );
  const [p95, slowest] = [0.95, 1].map((share) => rounded(percentile(latencies, share)));
  console.log(
    `during a run of ${(await running).invoices.length} invoices: ${latencies.length} joins, p95 ${p95} ms, slowest ${slowest} ms`,
  );
}

/** The worst ratio between 3,000 learners and 300, for work that has to read them all. */
export async function measureWholeSchoolGrowth(rounds: number) {
  await using stack = new AsyncDisposableStack();
  const [large, small] = [await startSchool(stack, 3000), await startSchool(stack, 300)];
  const ratios = [];
  for (const name of Object.keys(large.jobs))
    ratios.push(
      compare(`${name}, ms`, [large.name, small.name], await inTurns(rounds, large.time(name), small.time(name))),
    );
  await joinDuringRun(large);
  return Math.max(...ratios);
}
