import type { NewClass } from '../../classes/timetable/imported-classes.ts';
import { LIMITS } from '../../contract/limits.ts';
import { parseTrack, trackOf, type AgeBand } from '../../contract/tracks.ts';
import type { Slot } from '../../contract/week.ts';
import type { Entry } from '../cells/entries.ts';
import { Fault, folded } from '../cells/text.ts';
import { headingOf } from '../files/columns.ts';
import type { CourseBook } from './course-book.ts';
import {
  newId,
  isLive,
  timetableKey,
  timetableKeyOf,
  type Course,
  type KnownClass,
  type KnownLearner,
  type School,
} from './school.ts';
import type { TutorBook } from './tutor-book.ts';
import { keptNote, type Verdict } from './verdict.ts';

const DETAILS = ['seats', 'length', 'firstDate', 'lastDate', 'meetingLink', 'feeNote', 'classAge'] as const;
type Details = Pick<Entry, (typeof DETAILS)[number]>;

export interface PlannedClass extends KnownClass {
  /** What the file says about a class that it adds. */
  draft?: Details & Pick<Entry, 'level' | 'line'> & { course: Course; firstLearnerAge?: AgeBand };
  /** The tutor's name, folded. */
  tutorKey: string | null;
}

function detailsOf(known: PlannedClass): Details {
  if (known.draft) return known.draft;
  return {
    seats: known.totalSpots,
    length: known.lessonMinutes,
    firstDate: known.firstDate ?? undefined,
    lastDate: known.lastDate ?? undefined,
    meetingLink: known.meetingLink ?? undefined,
    feeNote: known.feeNote ?? undefined,
    classAge: parseTrack(known.track ?? '')?.ageBand ?? undefined,
  };
}

/** Rows that say more go first, so that a row which names no tutor finds the class of one that does. */
export function vagueness({ classKey, tutor, firstDate, classAge }: Entry): number {
  return [classKey, tutor, firstDate, classAge].reduce((sum, given) => sum * 2 + (given ? 0 : 1), 0);
}

/** Finds the class that each row means, and adds those that are missing. */
export class ClassBook {
  readonly byId: Map<string, PlannedClass>;
  private readonly byKey: Map<string, PlannedClass[]>;
  private readonly today: string;
  private readonly courses: CourseBook;
  private readonly tutors: TutorBook;

  constructor({ classes, today }: School, courses: CourseBook, tutors: TutorBook) {
    const planned = classes.map((known) => ({ ...known, tutorKey: known.tutorName && folded(known.tutorName) }));
    this.byId = new Map(planned.map((known) => [known.id, known]));
    this.byKey = Map.groupBy(planned, timetableKeyOf);
    this.today = today;
    this.courses = courses;
    this.tutors = tutors;
  }

  find(entry: Entry, course: Course, slot: Slot, learner: KnownLearner | undefined, verdict: Verdict): PlannedClass {
    const key = timetableKey(course.name, entry.level?.label ?? null, slot);
    const existing = entry.classKey ? this.keyed(entry.classKey, entry, key) : this.described(entry, key, learner);
    const planned = existing ?? this.add(entry, course, slot, key, verdict);
    const stored = detailsOf(planned);
    for (const detail of DETAILS) {
      if (entry[detail] === undefined || entry[detail] === stored[detail]) continue;
      if (!planned.draft) verdict.notes.push(keptNote(headingOf(detail)));
      else if (stored[detail] === undefined) Object.assign(planned.draft, { [detail]: entry[detail] });
      else
        throw new Fault(
          `${headingOf(detail)}: another row says otherwise about the class of row ${planned.draft.line}.`,
        );
    }
    if (planned.draft) this.refresh(planned, planned.draft);
    return planned;
  }

  get added(): NewClass[] {
    return [...this.byId.values()].flatMap(({ draft, ...planned }) => {
      if (!draft) return [];
      return {
        ...planned,
        classTypeId: draft.course.id,
        totalSpots: draft.seats ?? Math.max(LIMITS.defaultSpots, planned.taken),
        track: draft.level ? trackOf(draft.level.goal, draft.classAge ?? draft.firstLearnerAge ?? 'adult') : null,
      };
    });
  }

  private keyed(classKey: string, { tutor }: Entry, key: string): PlannedClass | undefined {
    const known = this.byId.get(classKey);
    if (!known) return undefined;
    if (this.byKey.get(key)?.includes(known) && (!tutor || folded(tutor) === known.tutorKey)) return known;
    throw new Fault(
      'Class key: it belongs to a class with another course, level, day, time or tutor. Clear it to mean another class.',
    );
  }

  private described(entry: Entry, key: string, learner: KnownLearner | undefined): PlannedClass | undefined {
    const tutorKey = entry.tutor && folded(entry.tutor);
    const agrees = (known: PlannedClass, detail: 'firstDate' | 'classAge'): boolean => {
      if (entry[detail] === undefined) return true;
      const stored = detailsOf(known)[detail];
      return stored === entry[detail] || (stored === undefined && (detail === 'classAge' || Boolean(known.draft)));
    };
    const candidates = (this.byKey.get(key) ?? []).filter(
      (known) =>
        (!tutorKey || known.tutorKey === tutorKey) &&
        // The roster of a finished class names it by its last date; next term's list does not.
        (isLive(known) || (known.status === 'completed' && known.lastDate === entry.lastDate)) &&
        agrees(known, 'firstDate') &&
        agrees(known, 'classAge'),
    );
    const own = candidates.find(({ id }) => learner?.places.some(({ classId }) => classId === id));
    const untaught = candidates.filter((known) => known.tutorKey === null);
    const [only, another] = untaught.length > 0 ? untaught : candidates;
    if (own || !another || !learner) return own ?? only;
    throw new Fault(
      `${candidates.length} classes fit this row. Say which with a Tutor, First date or Class key column.`,
    );
  }

  private add(entry: Entry, course: Course, slot: Slot, key: string, verdict: Verdict): PlannedClass {
    this.courses.refuseClosed(course);
    const tutor = entry.tutor ? this.tutors.find(entry.tutor, course.language, verdict) : undefined;
    const planned: PlannedClass = {
      ...slot,
      id: entry.classKey ?? newId(),
      courseName: course.name,
      language: course.language,
      status: 'active',
      track: null,
      tutorId: tutor?.id ?? null,
      tutorName: tutor?.name ?? null,
      tutorKey: tutor ? folded(tutor.name) : null,
      taken: 0,
      waitlisted: 0,
      totalSpots: LIMITS.maxSpots,
      lessonMinutes: course.lessonMinutes,
      firstDate: null,
      lastDate: null,
      meetingLink: null,
      feeNote: null,
      draft: { course, level: entry.level, line: entry.line },
    };
    this.byId.set(planned.id, planned);
    if (!this.byKey.get(key)?.push(planned)) this.byKey.set(key, [planned]);
    verdict.changes.push('class_added');
    return planned;
  }

  private refresh(planned: PlannedClass, draft: Details): void {
    const { seats, length, firstDate = null, lastDate = null, meetingLink = null, feeNote = null } = draft;
    if (lastDate && (lastDate < this.today || lastDate < (firstDate ?? lastDate))) {
      draft.lastDate = undefined;
      throw new Fault(
        `Last date: ${lastDate} is ${lastDate < this.today ? 'in the past' : "before the class's first date"}.`,
      );
    }
    Object.assign(planned, { firstDate, lastDate, meetingLink, feeNote });
    planned.totalSpots = seats ?? planned.totalSpots;
    planned.lessonMinutes = length ?? planned.lessonMinutes;
  }
}
