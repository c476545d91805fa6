import type { LearnerView } from '@contract/accounts.ts';
import type { LevelView } from '@contract/class-types.ts';
import { parseTrack, type AgeBand, type Track } from '@contract/tracks.ts';

/** The age groups that a class is for. Empty for a class of any level, or a level for all ages. */
export function ageBandsOf(track: Track | null, ownLevels: LevelView[]): AgeBand[] {
  const builtIn = track && parseTrack(track)?.ageBand;
  return builtIn ? [builtIn] : (ownLevels.find((level) => level.track === track)?.ageBands ?? []);
}

/** Who a family most probably means: someone without a place yet, of the class's age, or else of a placed sibling's. */
export function likelyLearner(
  learners: LearnerView[],
  track: Track | null,
  placedIds: string[],
  ownLevels: LevelView[] = [],
): LearnerView | undefined {
  const free = learners.filter(({ id }) => !placedIds.includes(id));
  const sibling = learners.find(({ id, isHolder }) => placedIds.includes(id) && !isHolder);
  const stated = ageBandsOf(track, ownLevels);
  const guessed = track && parseTrack(track)?.examType ? 'secondary' : sibling?.ageBand;
  const bands = stated.length === 0 && guessed ? [guessed] : stated;
  const child = bands.some((band) => band !== 'adult') ? free.find(({ isHolder }) => !isHolder) : undefined;
  return free.find(({ ageBand }) => bands.includes(ageBand)) ?? child ?? free[0] ?? learners[0];
}
