/** What a learner wants to study, and which learners may share a class. */

export const LANGUAGES = ['mandarin', 'cantonese'] as const;
export type Language = (typeof LANGUAGES)[number];

export const AGE_BANDS = ['kindergarten', 'primary', 'secondary', 'adult'] as const;
export type AgeBand = (typeof AGE_BANDS)[number];

export const GOALS = ['hsk', 'exam', 'conversational'] as const;
export const HSK_LEVELS = ['1', '2', '3', '4', '5', '6'] as const;
export const CANTONESE_LEVELS = ['beginner', 'intermediate', 'advanced'] as const;
export const EXAM_TYPES = ['IGCSE 0523', 'IGCSE 0547', 'IB SL', 'IB HL', 'A-Level', 'DSE'] as const;
export type ExamType = (typeof EXAM_TYPES)[number];

export const EXAM_PHASES: Record<ExamType, readonly string[]> = {
  'IGCSE 0523': ['Y10', 'Y11', 'Intensive'],
  'IGCSE 0547': ['Y10', 'Y11', 'Intensive'],
  'IB SL': ['Year 1', 'Year 2', 'Intensive'],
  'IB HL': ['Year 1', 'Year 2', 'Intensive'],
  'A-Level': ['AS', 'A2', 'Retake', 'Intensive'],
  DSE: ['F4', 'F5', 'F6', 'Intensive'],
};

export interface LearningGoal {
  goal: (typeof GOALS)[number] | null;
  goalLevel: (typeof HSK_LEVELS)[number] | null;
  examType: ExamType | null;
  examYearPhase: string | null;
  cantoneseLevel: (typeof CANTONESE_LEVELS)[number] | null;
}

export const NO_GOAL: LearningGoal = {
  goal: null,
  goalLevel: null,
  examType: null,
  examYearPhase: null,
  cantoneseLevel: null,
};

/**
 * A goal with its level and, unless it is a school exam, an age band: `hsk:3:adult`, `exam:IB HL:Year 1`. Or one of a
 * class type's own levels, by its name, so that it can be shown without being looked up: `level:P3`.
 */
export type Track = string;

export interface TrackDetails extends LearningGoal {
  track: Track;
  language: Language;
  ageBand: AgeBand | null;
}

/** Expects a goal that is complete for its language. */
export function trackOf(goal: LearningGoal, ageBand: AgeBand | null): Track {
  if (goal.cantoneseLevel) return `cantonese:${goal.cantoneseLevel}:${ageBand}`;
  if (goal.goal === 'exam') return `exam:${goal.examType}:${goal.examYearPhase}`;
  return goal.goal === 'hsk' ? `hsk:${goal.goalLevel}:${ageBand}` : `conversational:${ageBand}`;
}

function details(language: Language, fields: Partial<LearningGoal>, ageBand: AgeBand | null): TrackDetails {
  const goal = { ...NO_GOAL, ...fields };
  return { ...goal, language, ageBand, track: trackOf(goal, ageBand) };
}

export const TRACKS: readonly TrackDetails[] = [
  ...[...AGE_BANDS]
    .reverse()
    .flatMap((ageBand) => [
      ...HSK_LEVELS.map((goalLevel) => details('mandarin', { goal: 'hsk', goalLevel }, ageBand)),
      details('mandarin', { goal: 'conversational' }, ageBand),
      ...CANTONESE_LEVELS.map((cantoneseLevel) => details('cantonese', { cantoneseLevel }, ageBand)),
    ]),
  ...EXAM_TYPES.flatMap((examType) =>
    EXAM_PHASES[examType].map((examYearPhase) => details('mandarin', { goal: 'exam', examType, examYearPhase }, null)),
  ),
];

const TRACKS_BY_KEY = new Map(TRACKS.map((entry) => [entry.track, entry]));

const OWN_LEVEL = 'level:';

export function ownTrack(levelName: string): Track {
  return OWN_LEVEL + levelName;
}

export function ownLevelName(track: Track | null): string | undefined {
  return track?.startsWith(OWN_LEVEL) ? track.slice(OWN_LEVEL.length) : undefined;
}

/** Whether it is written as a track. Which class types have an own level is for the database to say. */
export function isTrack(text: string): boolean {
  return TRACKS_BY_KEY.has(text) || Boolean(ownLevelName(text));
}

/** Built-in tracks only. */
export function parseTrack(track: string): TrackDetails | undefined {
  return TRACKS_BY_KEY.get(track);
}

export function capitalise(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

export function goalLabel({ goal, goalLevel, examType, examYearPhase, cantoneseLevel }: LearningGoal): string {
  if (cantoneseLevel) return `Cantonese - ${capitalise(cantoneseLevel)}`;
  if (goal === 'hsk') return `HSK Level ${goalLevel}`;
  if (goal === 'exam') return `${examType} - ${examYearPhase}`;
  return goal === 'conversational' ? 'Light Conversational (no homework)' : 'Not specified';
}

/** In English; the age band is named unless it is adult. */
export function trackLabel(track: Track | null): string {
  const found = track === null ? undefined : parseTrack(track);
  if (!found) return ownLevelName(track) ?? 'Any level';
  return found.ageBand && found.ageBand !== 'adult'
    ? `${goalLabel(found)}, ${capitalise(found.ageBand)}`
    : goalLabel(found);
}

/** Whether a class or a request of this class type can have the track. */
export function hasTrack(type: { language: Language; levels: readonly { track: Track }[] }, track: Track): boolean {
  return parseTrack(track)?.language === type.language || type.levels.some((level) => level.track === track);
}

/** A level that names no age band is for all of them. */
export function isForAge({ ageBands }: { ageBands: readonly AgeBand[] }, ageBand: AgeBand): boolean {
  return ageBands.length === 0 || ageBands.includes(ageBand);
}
