import type { LearnerView } from '@contract/accounts.ts';
import { parseTrack, type AgeBand, type Track } from '@contract/tracks.ts';

/** Undefined for a class of any level. */
export function ageBandOf(track: Track | null): AgeBand | undefined {
  return (track && parseTrack(track)?.ageBand) || undefined;
}

/** Who a family most probably means: someone without a place yet, of the class's age, or else of a placed sibling's. */
export function likelyLearner(
  learners: LearnerView[],
  track: Track | null,
  placedIds: string[],
): LearnerView | undefined {
  const free = learners.filter(({ id }) => !placedIds.includes(id));
  const sibling = learners.find(({ id, isHolder }) => placedIds.includes(id) && !isHolder);
  const band = ageBandOf(track) ?? (track && parseTrack(track)?.examType ? 'secondary' : sibling?.ageBand);
  const child = band && band !== 'adult' ? free.find(({ isHolder }) => !isHolder) : undefined;
  return free.find(({ ageBand }) => ageBand === band) ?? child ?? free[0] ?? learners[0];
}
