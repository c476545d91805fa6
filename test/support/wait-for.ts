import { setTimeout as sleep } from 'node:timers/promises';

/** Like Vitest's `waitUntil`, for code that also runs outside Vitest. */
export async function waitFor(what: string, condition: () => unknown, { timeout = 300_000, interval = 20 } = {}) {
  const deadline = Date.now() + timeout;
  while (!(await condition())) {
    if (Date.now() > deadline) throw new Error(`Waited ${timeout / 1000} s in vain for ${what}`);
    await sleep(interval);
  }
}
