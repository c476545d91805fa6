import { describe, expect, test } from 'vitest';
import { generateProblem } from '../../../../test/bench/matching-problems.ts';
import { poolOf } from '../../../../test/support/matching-pools.ts';
import { violationsOfPlan, planInWorker } from './index.ts';

describe('planning on a thread', { timeout: 60_000 }, () => {
  const large = generateProblem({ requests: 2000, tutors: 40 });

  test('proves a small pool optimal', async () => {
    const marks = ['Monday-4:00 PM'];
    const found = await planInWorker(poolOf([marks, marks, marks]), { seconds: 50 });
    expect(found).toMatchObject({ placed: 3, upperBound: 3, optimal: true });
  });

  test('gives an empty pool an empty plan', async () => {
    expect(await planInWorker(poolOf([]))).toEqual({ classes: [], placed: 0, upperBound: 0, optimal: true });
  });

  test('returns a valid plan even when time is up at once', async () => {
    const { classes, placed, upperBound, optimal } = await planInWorker(large, { seconds: 0.001 });
    expect(violationsOfPlan(large, classes)).toEqual([]);
    expect(placed).toBeGreaterThan(1000);
    expect(upperBound).toBeGreaterThan(placed);
    expect(optimal).toBe(false);
  });

  test('stops when aborted, before or during the run', async () => {
    const controller = new AbortController();
    const running = planInWorker(large, { seconds: 600, signal: controller.signal });
    controller.abort(new Error('shutting down'));
    await expect(running).rejects.toThrow('shutting down');
    await expect(planInWorker(large, { signal: controller.signal })).rejects.toThrow('shutting down');
  });
});
