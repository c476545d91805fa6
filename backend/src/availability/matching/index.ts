export { alternativesFor } from './alternatives.ts';
export { Board } from './board.ts';
export { violationsOfClass, violationsOfPlan } from './violations.ts';
export type * from './findings.ts';
export { nearMisses } from './near-misses.ts';
export { optionsFor, type Openings } from './options.ts';
export { planInWorker, type PlanOptions } from './plan-in-worker.ts';
export type * from './problem.ts';
export { reasonsFor } from './reasons.ts';
