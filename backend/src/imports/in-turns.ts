import { setImmediate as nextTurn } from 'node:timers/promises';

const TURN_MS = 10;

/** Long work on the API's own thread, which lets other requests in between its items. */
export async function inTurns<Item>(items: readonly Item[], work: (item: Item) => void): Promise<void> {
  let turnStarted = performance.now();
  for (const item of items) {
    work(item);
    if (performance.now() - turnStarted < TURN_MS) continue;
    await nextTurn();
    turnStarted = performance.now();
  }
}
