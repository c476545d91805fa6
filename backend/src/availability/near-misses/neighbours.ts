import {
  AGE_BANDS,
  CANTONESE_LEVELS,
  EXAM_PHASES,
  HSK_LEVELS,
  isForAge,
  parseTrack,
  trackOf,
  type LearningGoal,
  type Track,
} from '../../contract/tracks.ts';
import type { Pool } from '../pool/pool.ts';

function beside<Level>(levels: readonly Level[], level: Level): Level[] {
  const own = levels.indexOf(level);
  return levels.filter((_, index) => Math.abs(index - own) === 1);
}

function stepsFrom({ cantoneseLevel, goalLevel, examType, examYearPhase }: LearningGoal): Partial<LearningGoal>[] {
  if (cantoneseLevel) return beside(CANTONESE_LEVELS, cantoneseLevel).map((level) => ({ cantoneseLevel: level }));
  if (goalLevel) return beside(HSK_LEVELS, goalLevel).map((level) => ({ goalLevel: level }));
  if (!examType || !examYearPhase) return [];
  return beside(EXAM_PHASES[examType], examYearPhase).map((phase) => ({ examYearPhase: phase }));
}

/** The own levels just above and below, if all who may be in them may be in this one. */
function ownNeighbours(levels: Pool['levels'], track: Track): Track[] {
  const own = levels.find((level) => level.track === track);
  if (!own) return [];
  const fits = (other: typeof own): boolean => AGE_BANDS.every((band) => !isForAge(other, band) || isForAge(own, band));
  return beside(levels, own)
    .filter(fits)
    .map((level) => level.track);
}

/** One level up or down, with the same goal and age band. `levels` are the class type's own. */
export function neighboursOf(track: Track, levels: Pool['levels']): Track[] {
  const own = parseTrack(track);
  return own ? stepsFrom(own).map((step) => trackOf({ ...own, ...step }, own.ageBand)) : ownNeighbours(levels, track);
}
