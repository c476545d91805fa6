import { type LearningGoal, NO_GOAL } from '@contract/tracks.ts';
import type { Mark } from '@contract/week.ts';
import { type BrowserStore, browserStore, textStore } from '../storage.ts';

/** Free times that are not submitted yet. They survive signing up and a reload, and end with the tab. */
export interface Draft {
  marks: Mark[];
  goal: LearningGoal;
  learnerId?: string;
}

/** The course chosen at /start. */
export const startCourse = textStore('sessionStorage', 'startClassTypeId');
/** The course chosen from the class list. */
export const selectedCourse = textStore('sessionStorage', 'selectedClassTypeId');

function storeOf(classTypeId: string): BrowserStore<Draft> {
  return browserStore('sessionStorage', `availabilityDraft:${classTypeId}`);
}

export function readDraft(classTypeId: string): Draft {
  return { marks: [], goal: NO_GOAL, ...storeOf(classTypeId).read() };
}

export function updateDraft(classTypeId: string, changes: Partial<Draft>): void {
  storeOf(classTypeId).write({ ...readDraft(classTypeId), ...changes });
}

export function clearDraft(classTypeId: string): void {
  storeOf(classTypeId).clear();
}
