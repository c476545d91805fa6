/** What follows from a timetable before and after an action: what is news, to whom, and which clashes it caused. */
import { difference } from 'es-toolkit/array';
import { isDeepStrictEqual } from 'node:util';
import { pick } from 'es-toolkit/object';
import type { EnrollmentStatus, GuestKind, StoredClassStatus, Visibility } from '../../contract/choices.ts';
import type { Price } from '../../contract/money.ts';
import { weekMinute } from '../../contract/week.ts';
import type { Meeting } from '../catalog/meetings.ts';
import { TOLD_FIELDS, type ClassArrangement, type SeatDates } from '../events.ts';
import type { GuestEnding } from '../guests/guest.entities.ts';
import type { StoredLesson } from '../lessons/lesson-store.ts';
import { regularTime, type PlannedLesson } from '../lessons/plan-lessons.ts';
import type { Clash } from '../seats/clashes.ts';

export interface ClassState extends ClassArrangement {
  id: string;
  status: StoredClassStatus;
  name: string | null;
  meetings: Meeting[];
  visibility: Visibility;
  allowsTrials: boolean;
  termId: string | null;
  totalSpots: number;
  track: string | null;
  meetingLink: string | null;
  price: Price | null;
  feeNote: string | null;
  copiedFromId: string | null;
}

export interface PlaceState extends SeatDates {
  id: string;
  classId: string;
  learnerId: string;
  status: EnrollmentStatus;
}

export interface GuestState {
  id: string;
  lessonId: string;
  classId: string;
  learnerId: string;
  kind: GuestKind;
  startsAt: Date;
  endsAt: Date;
  endedBy: GuestEnding | null;
}

export interface Picture {
  classes: ClassState[];
  lessons: StoredLesson[];
  places: PlaceState[];
  guests: GuestState[];
}

/** `before` is missing for what is new, and `after` for what was deleted. `latest` is whichever there is. */
export interface Change<State> {
  before?: State;
  after?: State;
  latest: State;
}

export type ClassChange = Change<ClassState> & { fields: (keyof ClassState)[] };
export type LessonRevision = Change<StoredLesson>;

export interface LessonNews extends LessonRevision {
  /** False where the news of its class says it all. Guests do not get that, so they hear either way. */
  isForFamilies: boolean;
  tutorIds: string[];
}

const EDITED_FIELDS = [
  ...TOLD_FIELDS,
  'name',
  'totalSpots',
  'track',
  'price',
  'feeNote',
  'visibility',
  'allowsTrials',
  'termId',
] as const;
const IN_CALENDARS: (keyof ClassState)[] = ['classTypeId', 'name', 'track', 'meetingLink'];

function changesOf<State extends { id: string }>(before: State[], after: State[]): Change<State>[] {
  const changes = new Map<string, Change<State>>(before.map((state) => [state.id, { before: state, latest: state }]));
  for (const state of after) changes.set(state.id, { ...changes.get(state.id), after: state, latest: state });
  return [...changes.values()].filter((change) => !isDeepStrictEqual(change.before, change.after));
}

function isOn(lesson: StoredLesson | undefined): lesson is StoredLesson & { cancelledBy: null } {
  return lesson?.cancelledBy === null;
}

function isLive(weekly: ClassState | undefined): weekly is ClassState & { status: 'active' | 'pending' } {
  return weekly?.status === 'active' || weekly?.status === 'pending';
}

export function holdsSeat(place: PlaceState | undefined): boolean {
  return place?.status === 'enrolled' || place?.status === 'offered';
}

function faceOf(lesson: StoredLesson): object {
  return { ...pick(lesson, ['startsAt', 'endsAt', 'tutorId', 'roomId', 'closureName', 'note']), isOn: isOn(lesson) };
}

function takesNewTime({ before, after }: LessonRevision): boolean {
  return isOn(after) && (!isOn(before) || after.startsAt < before.startsAt || after.endsAt > before.endsAt);
}

function takesNewHours({ before, after }: ClassChange): boolean {
  if (!isLive(after) || !isLive(before)) return isLive(after);
  const startsEarlier = (after.firstDate ?? '') < (before.firstDate ?? '');
  const endsLater = before.lastDate !== null && (after.lastDate === null || after.lastDate > before.lastDate);
  const isMoved = difference(after.meetings.map(weekMinute), before.meetings.map(weekMinute)).length > 0;
  return isMoved || after.lessonMinutes > before.lessonMinutes || startsEarlier || endsLater;
}

/** One meeting that moves is a new day or time. With several, it is the meetings that differ. */
function editedFields(before: ClassState, after: ClassState): (keyof ClassState)[] {
  const hasSeveral = before.meetings.length + after.meetings.length > 2;
  const unsaid: string[] = hasSeveral ? ['weekday', 'startMinute'] : ['meetings'];
  return EDITED_FIELDS.filter((field) => !unsaid.includes(field) && !isDeepStrictEqual(before[field], after[field]));
}

function takesNewDays({ before, after }: Change<PlaceState>): boolean {
  if (!before || !after || !holdsSeat(before) || before.learnerId !== after.learnerId) return true;
  const startsEarlier = (after.startsOn ?? '') < (before.startsOn ?? '');
  return startsEarlier || (before.endsOn !== null && (after.endsOn === null || after.endsOn > before.endsOn));
}

export class Difference {
  readonly classes: Map<string, ClassChange>;
  readonly lessons: Map<string, LessonRevision>;
  readonly places: Change<PlaceState>[];
  /** Those who have booked or lost their seat. */
  readonly guests: GuestState[];
  /** Every class that was read, changed or not. */
  readonly classStates: Map<string, ClassState>;

  constructor(
    readonly before: Picture,
    readonly after: Picture,
    readonly now: Date,
  ) {
    const classes = changesOf(before.classes, after.classes).map((change) => {
      const { before: old, after: next } = change;
      return { ...change, fields: old && next ? editedFields(old, next) : [] };
    });
    this.classes = new Map(classes.map((change) => [change.latest.id, change]));
    this.lessons = new Map(changesOf(before.lessons, after.lessons).map((change) => [change.latest.id, change]));
    this.places = changesOf(before.places, after.places);
    this.guests = changesOf(before.guests, after.guests)
      .filter((change) => (change.before?.endedBy === null) !== (change.after?.endedBy === null))
      .map(({ latest }) => latest);
    this.classStates = new Map([...before.classes, ...after.classes].map((weekly) => [weekly.id, weekly]));
  }

  /** The classes in which the action could have caused a clash. */
  classesToCheck(): string[] {
    const lessons = [...this.lessons.values()].filter(({ after }) => isOn(after));
    const places = this.places.filter(({ after }) => holdsSeat(after));
    const classes = [...this.classes.values()].filter(({ after }) => isLive(after));
    return [
      ...new Set([
        ...[...lessons, ...places].map(({ latest }) => latest.classId),
        ...classes.map(({ latest }) => latest.id),
        ...this.guests.flatMap(({ classId, endedBy }) => (endedBy ? [] : classId)),
      ]),
    ];
  }

  /** A clash that was there before must not block other work, least of all the work that mends it. */
  causes({ of, classId, lessonId, sharedId }: Clash): boolean {
    const isNewSeat = (place: Change<PlaceState>): boolean =>
      place.after?.classId === classId &&
      place.after.learnerId === sharedId &&
      holdsSeat(place.after) &&
      takesNewDays(place);
    const isNewGuest = (guest: GuestState): boolean => guest.lessonId === lessonId && guest.learnerId === sharedId;
    if (of === 'learner' && (this.places.some(isNewSeat) || this.guests.some(isNewGuest))) return true;
    const weekly = this.classes.get(classId);
    // Its hours were held while it was pending, and a learner's yes must not fail.
    if (weekly?.before?.status === 'pending' && weekly.fields.length === 0) return false;
    const lesson = lessonId === null ? undefined : this.lessons.get(lessonId);
    const meeting = lessonId === null ? weekly : lesson;
    if (of === 'tutor' && meeting && meeting.before?.tutorId !== meeting.after?.tutorId) return true;
    if (of === 'room' && meeting && meeting.before?.roomId !== meeting.after?.roomId) return true;
    return lessonId === null
      ? weekly !== undefined && takesNewHours(weekly)
      : lesson !== undefined && takesNewTime(lesson);
  }

  /** The lessons of which calendars now hold an old version. */
  outdatedLessonIds(): string[] {
    const isRetitled = (classId: string): boolean =>
      this.classes.get(classId)?.fields.some((field) => IN_CALENDARS.includes(field)) ?? false;
    return this.after.lessons
      .filter((lesson) => {
        const { before } = this.lessons.get(lesson.id) ?? { before: lesson };
        if (!before) return false;
        return (
          !isDeepStrictEqual(faceOf(before), faceOf(lesson)) || (isRetitled(lesson.classId) && lesson.endsAt > this.now)
        );
      })
      .map(({ id }) => id);
  }

  /** Lessons that came, went, moved, or changed hands or room. One that a new term's copy takes over as it is has done none of these. */
  noticeableLessons(): LessonRevision[] {
    const keyOf = ({ classId, startsAt, endsAt, tutorId, roomId }: PlannedLesson): string => {
      const weekly = this.classes.get(classId);
      return [(!weekly?.before && weekly?.latest.copiedFromId) || classId, +startsAt, +endsAt, tutorId, roomId].join();
    };
    const [wereOn, areOn] = [this.before, this.after].map(({ lessons }) => new Set(lessons.filter(isOn).map(keyOf)));
    return [...this.lessons.values()]
      .filter(
        ({ before, after }) =>
          (isOn(before) && !areOn?.has(keyOf(before))) || (isOn(after) && !wereOn?.has(keyOf(after))),
      )
      .toSorted((one, other) => +one.latest.startsAt - +other.latest.startsAt);
  }

  /** The lessons that somebody must hear of by their date, since the news of their class does not cover them. */
  lessonNews(): LessonNews[] {
    return this.noticeableLessons().flatMap((lesson) => {
      const weekly = this.classes.get(lesson.latest.classId);
      const isForFamilies = !weekly || !follows(lesson, weekly);
      const told = isForFamilies ? [] : [weekly.before?.tutorId, weekly.after?.tutorId];
      const tutors = [lesson.before, lesson.after].flatMap((state) => (isOn(state) && state.tutorId) || []);
      const tutorIds = [...new Set(tutors)].filter((tutorId) => !told.includes(tutorId));
      const hasGuests = this.after.guests.some(({ lessonId, endedBy }) => lessonId === lesson.latest.id && !endedBy);
      return isForFamilies || hasGuests || tutorIds.length > 0 ? [{ ...lesson, isForFamilies, tutorIds }] : [];
    });
  }
}

/** Whether someone who hears how the class changed can tell what became of this lesson. */
function follows({ before, after }: LessonRevision, weekly: ClassChange): boolean {
  if (!weekly.after) return false;
  if (weekly.before?.status !== weekly.after.status) return true;
  if (!isOn(before) || isOn(after)) return true;
  const { meetings, firstDate, lastDate } = weekly.after;
  const wasRegular = before.week !== null && before.movedFrom === null;
  return (
    wasRegular &&
    (!regularTime(meetings, before) ||
      before.date < (firstDate ?? before.date) ||
      before.date > (lastDate ?? before.date))
  );
}
