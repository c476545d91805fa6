import type { Mark } from '@contract/marks.ts';
import { type AgeBand, type LearningGoal, NO_GOAL, type Track } from '@contract/tracks.ts';
import { type BrowserStore, browserStore, sessionEntries, textStore } from '../storage.ts';

/** A built-in goal, or with `track` one of the course's own levels. */
export type ChosenGoal = LearningGoal & { track?: Track };

/** Free times that are not submitted yet. They survive signing up and a reload, and end with the tab. */
export interface Draft {
  /** That of the request being edited, or else of the course: an abandoned edit never becomes a new request. */
  id: string;
  marks: Mark[];
  /** Those of the marks that are only for when nothing else works. */
  ifNeeded: Mark[];
  withSiblings: boolean;
  goal: ChosenGoal;
  learnerId?: string;
  /** Of a child who is still to be added. */
  ageBand?: AgeBand;
}

const DRAFT_PREFIX = 'availabilityDraft:';
const START_COURSE = 'startClassTypeId';

/** The course chosen at /start. */
export const startCourse = textStore('sessionStorage', START_COURSE);
/** The course chosen from the class list. */
export const selectedCourse = textStore('sessionStorage', 'selectedClassTypeId');

function storeOf(id: string): BrowserStore<Draft> {
  return browserStore('sessionStorage', DRAFT_PREFIX + id);
}

export function readDraft(id: string): Draft {
  return { id, marks: [], ifNeeded: [], withSiblings: false, goal: NO_GOAL, ...storeOf(id).read() };
}

export function updateDraft(id: string, changes: Partial<Draft>): void {
  storeOf(id).write({ ...readDraft(id), ...changes });
}

export function clearDraft(id: string): void {
  storeOf(id).clear();
}

/** For handing over to another tab. */
export function allDrafts(): Record<string, string> {
  return Object.fromEntries(sessionEntries().filter(([key]) => key === START_COURSE || key.startsWith(DRAFT_PREFIX)));
}

export function restoreDrafts(drafts: Record<string, string>): void {
  for (const [key, value] of Object.entries(drafts)) textStore('sessionStorage', key).write(value);
}
