import { parentPort, workerData } from 'node:worker_threads';
import type { Plan, MatchingProblem } from '../problem.ts';
import { plan } from './plan.ts';

export interface ThreadInput {
  problem: MatchingProblem;
  /** Milliseconds since 1970, so that the time taken to start the thread counts too. */
  stopAt: number;
}

const { problem, stopAt }: ThreadInput = workerData;
const send = (latest: Plan): void => parentPort?.postMessage(latest);
send(await plan(problem, (stopAt - performance.timeOrigin - performance.now()) / 1000, send));
