import { extname } from 'node:path';
import { Worker } from 'node:worker_threads';
import type { ThreadInput } from './planner/thread.ts';
import type { Plan, MatchingProblem } from './problem.ts';

/** `.ts` when run from source, `.js` when built. */
const THREAD = new URL(`./planner/thread${extname(import.meta.url)}`, import.meta.url);
/** HiGHS reads the clock only now and then. A thread that is this late is stopped, and its last plan stands. */
const GRACE_MS = 750;

export interface PlanOptions {
  /** The time limit. Most pools are proven optimal well before it. */
  seconds?: number;
  /** Stops the run, which then rejects with the signal's reason. */
  signal?: AbortSignal;
}

export function defaultSeconds({ requests }: MatchingProblem): number {
  return requests.length <= 600 ? 6 : 30;
}

/** Plans on a thread of its own, so the caller stays responsive and the solver's memory is returned afterwards. */
export async function planInWorker(
  problem: MatchingProblem,
  { seconds = defaultSeconds(problem), signal }: PlanOptions = {},
): Promise<Plan> {
  signal?.throwIfAborted();
  if (problem.requests.length === 0) return { classes: [], placed: 0, optimal: true, upperBound: 0 };

  const workerData: ThreadInput = { problem, stopAt: performance.timeOrigin + performance.now() + seconds * 1000 };
  const worker = new Worker(THREAD, { workerData, execArgv: [] });
  const { promise, resolve, reject } = Promise.withResolvers<Plan>();
  let latest: Plan | undefined;
  let isLate = false;
  const abort = (): void => reject(signal?.reason);
  const timer = setTimeout(
    () => {
      isLate = true;
      if (latest) resolve(latest);
    },
    seconds * 1000 + GRACE_MS,
  );

  signal?.addEventListener('abort', abort);
  worker.on('message', (plan: Plan) => {
    latest = plan;
    if (isLate) resolve(plan);
  });
  worker.on('error', reject);
  worker.on('exit', () => (latest ? resolve(latest) : reject(new Error('The planner stopped without a plan'))));
  try {
    return await promise;
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener('abort', abort);
    await worker.terminate();
  }
}
