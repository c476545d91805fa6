/** Who hears of a difference. `notifications` words it and picks the channel. */
import { TOLD_FIELDS } from '../events.ts';
import { coversDate } from '../seats/covers-date.ts';
import { holdsSeat, type ClassChange, type Difference, type LessonNews, type PlaceState } from './difference.ts';

function toldFields({ fields }: ClassChange): string[] {
  return TOLD_FIELDS.filter((field) => fields.includes(field));
}

/** The meeting link is for members alone. */
function hearsOfClass(place: PlaceState, weekly: ClassChange): boolean {
  const isMember = place.status === 'enrolled';
  if (isMember && weekly.before?.status === 'pending' && weekly.after?.status === 'active') return true;
  return holdsSeat(place) && toldFields(weekly).some((field) => isMember || field !== 'meetingLink');
}

function hasNewDates(before: PlaceState | undefined, after: PlaceState | undefined): boolean {
  return before?.startsOn !== after?.startsOn || before?.endsOn !== after?.endsOn;
}

/** Those whose place or class has changed. Someone who said no needs no telling. */
export function learnersOf({ places, classes, guests, after, now }: Difference): string[] {
  const placed = places
    .filter(({ before, after }) => before?.status !== after?.status || (holdsSeat(after) && hasNewDates(before, after)))
    .map(({ latest }) => latest)
    .filter(({ status }) => status !== 'declined');
  const inChangedClass = after.places.filter((place) => {
    const weekly = classes.get(place.classId);
    return weekly && hearsOfClass(place, weekly);
  });
  const visiting = guests.filter(
    ({ endedBy, endsAt }) => endedBy === 'cancellation' || (endedBy !== 'seat' && endsAt > now),
  );
  const withNewLink = after.guests.filter(
    ({ classId, endedBy, endsAt }) => !endedBy && endsAt > now && classes.get(classId)?.fields.includes('meetingLink'),
  );
  return [...placed, ...inChangedClass, ...visiting, ...withNewLink].map(({ learnerId }) => learnerId);
}

/** Tutors hear of a class only while it is active: one that is still forming may come to nothing. */
export function tutorsOf({ classes }: Difference): string[] {
  return [...classes.values()].flatMap((weekly) => {
    const { before, after } = weekly;
    const [wasActive, isActive] = [before?.status === 'active', after?.status === 'active'];
    if (wasActive && isActive)
      return toldFields(weekly).length > 0 ? [before?.tutorId, after?.tutorId].flatMap((id) => id ?? []) : [];
    return isActive || (wasActive && after?.status === 'cancelled') ? (after?.tutorId ?? []) : [];
  });
}

/** Members who lose a lesson because it has moved outside their seat's dates. */
export function leftBehind(
  { after: { places } }: Difference,
  lessons: LessonNews[],
): { lessonId: string; learnerId: string }[] {
  const dated = places.filter(({ status, startsOn, endsOn }) => status === 'enrolled' && (startsOn ?? endsOn));
  return lessons.flatMap(({ before, after }) =>
    before && after && !before.cancelledBy
      ? dated
          .filter(
            (place) =>
              place.classId === after.classId && coversDate(place, before.date) && !coversDate(place, after.date),
          )
          .map(({ learnerId }) => ({ lessonId: after.id, learnerId }))
      : [],
  );
}
