import {
  CANTONESE_LEVELS,
  EXAM_PHASES,
  HSK_LEVELS,
  parseTrack,
  trackOf,
  type LearningGoal,
  type Track,
} from '../../contract/tracks.ts';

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

/** One level up or down, with the same goal and age band. */
export function neighboursOf(track: Track): Track[] {
  const own = parseTrack(track);
  return own ? stepsFrom(own).map((step) => trackOf({ ...own, ...step }, own.ageBand)) : [];
}
