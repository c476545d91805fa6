/** A reset link opens in a new tab, which knows nothing of the booking that the first one was in the middle of. */
import { allDrafts, restoreDrafts } from '../../booking/draft.ts';
import type { ReturnState } from '../../booking/journey.ts';
import { browserStore } from '../../storage.ts';

/** As long as a reset link works. */
const KEPT_MS = 60 * 60_000;

interface Flow {
  email: string;
  onward: ReturnState;
  drafts: Record<string, string>;
  keptUntil: number;
}

const store = browserStore<Flow>('localStorage', 'interruptedFlow');

export function keepFlow(email: string, onward: ReturnState): void {
  if (onward.returnTo) store.write({ email, onward, drafts: allDrafts(), keptUntil: Date.now() + KEPT_MS });
}

/** Gives where to go on, if this account left something unfinished in this browser. */
export function resumeFlow(email: string): ReturnState {
  const flow = store.read();
  store.clear();
  if (flow?.email !== email || flow.keptUntil < Date.now()) return {};
  restoreDrafts(flow.drafts);
  return flow.onward;
}
