import { isDeepStrictEqual } from 'node:util';
import type { LessonChange, LessonState } from './events.ts';
import type { PlannedLesson, Revision } from './plan-lessons.ts';

function stateOf({ startsAt, endsAt, tutorId, cancelledBy, closureName }: PlannedLesson): LessonState {
  const times = { startsAt: startsAt.toISOString(), endsAt: endsAt.toISOString() };
  return { ...times, tutorId, isCancelled: cancelledBy !== null, closureName };
}

/** A lesson that stays cancelled, whatever the reason, is no news. */
function isNews({ before, after }: LessonChange): boolean {
  return !(before?.isCancelled && after.isCancelled) && !isDeepStrictEqual(before, after);
}

/** The revisions that people would notice, as events carry them. */
export function changesOf(revisions: Revision[], now: Date): LessonChange[] {
  return revisions
    .toSorted((one, other) => one.after.startsAt.getTime() - other.after.startsAt.getTime())
    .map(({ before, after }) => ({
      lessonId: after.id,
      classId: after.classId,
      before: before && stateOf(before),
      after: stateOf(after),
      isPast: after.endsAt <= now,
    }))
    .filter(isNews);
}
