import type { NewClass } from '../../classes/timetable/imported-classes.ts';
import { LIMITS } from '../../contract/limits.ts';
import { parseTrack, trackOf, type AgeBand } from '../../contract/tracks.ts';
import type { Slot } from '../../contract/week.ts';
import { say } from '../../platform/wording.ts';
import type { Entry } from '../files/entries.ts';
import { RowError } from '../cells/text.ts';
import { sayColumn } from '../files/columns.ts';
import type { CourseBook } from './course-book.ts';
import {
  newId,
  isLive,
  timetableKey,
  timetableKeyOf,
  type Course,
  type KnownClass,
  type KnownLearner,
  type Place,
  type School,
} from './school.ts';
import type { TutorBook } from './tutor-book.ts';
import { keptNote, type Verdict } from './verdict.ts';

const DETAILS = ['seats', 'length', 'firstDate', 'lastDate', 'meetingLink', 'feeNote', 'classAge'] as const;
type Details = Pick<Entry, (typeof DETAILS)[number]>;

export interface PlannedClass extends KnownClass {
  /** What the file says about a class that it adds. */
  draft?: Details & Pick<Entry, 'level' | 'line'> & { course: Course; firstLearnerAge?: AgeBand };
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
    this.byId = new Map(classes.map((known) => [known.id, known]));
    this.byKey = Map.groupBy(classes, timetableKeyOf);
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
      if (!planned.draft) verdict.notes.push(keptNote(detail));
      else if (stored[detail] === undefined) Object.assign(planned.draft, { [detail]: entry[detail] });
      else {
        const [heading, { line }] = [sayColumn(detail), planned.draft];
        throw new RowError(
          `${heading}: another row says otherwise about the class of row ${line}.`,
          `${heading}：與另一列不符（第 ${line} 列的班別）。`,
          `${heading}：与另一行不符（第 ${line} 行的班级）。`,
        );
      }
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
    if (this.byKey.get(key)?.includes(known) && (!tutor || this.tutors.idsOf(tutor).includes(known.tutorId)))
      return known;
    throw new RowError(
      'Class key: it belongs to a class with another course, level, day, time or tutor. Clear it to mean another class.',
      '班別識別碼：所屬班別的課程、程度、星期、時間或導師不同。如指另一班，請清除它。',
      '班级识别码：所属班级的课程、程度、星期、时间或导师不同。如指另一个班，请清除它。',
    );
  }

  private described(entry: Entry, key: string, learner: KnownLearner | undefined): PlannedClass | undefined {
    const tutorIds = entry.tutor && this.tutors.idsOf(entry.tutor);
    const agrees = (known: PlannedClass, detail: 'firstDate' | 'classAge'): boolean => {
      if (entry[detail] === undefined) return true;
      const stored = detailsOf(known)[detail];
      return stored === entry[detail] || (stored === undefined && (detail === 'classAge' || Boolean(known.draft)));
    };
    const candidates = (this.byKey.get(key) ?? []).filter(
      (known) =>
        (!tutorIds || tutorIds.includes(known.tutorId)) &&
        // The roster of a finished class names it by its last date; next term's list does not.
        (isLive(known) || (known.status === 'completed' && known.lastDate === entry.lastDate)) &&
        agrees(known, 'firstDate') &&
        agrees(known, 'classAge'),
    );
    const placeIn = ({ id }: PlannedClass): Place | undefined => learner?.places.find(({ classId }) => classId === id);
    const own = candidates.find((known) => placeIn(known)?.isLive) ?? candidates.find(placeIn);
    const untaught = candidates.filter((known) => known.tutorId === null);
    const [only, another] = untaught.length > 0 ? untaught : candidates;
    if (own || !another || !learner) return own ?? only;
    throw new RowError(
      `${candidates.length} classes fit this row. Say which with a Tutor, First date or Class key column.`,
      `有 ${candidates.length} 班符合這一列。請用導師、開課日期或班別識別碼欄指明。`,
      `有 ${candidates.length} 个班符合这一行。请用导师、开课日期或班级识别码列指明。`,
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
    if (this.byKey.get(key)?.some(({ status }) => status === 'cancelled')) {
      verdict.notes.push(
        say(
          'A class like this was cancelled. Importing opens it anew.',
          '同樣的班別早前已取消，匯入會重新開班。',
          '同样的班级此前已取消，导入会重新开班。',
        ),
      );
    }
    this.byId.set(planned.id, planned);
    if (!this.byKey.get(key)?.push(planned)) this.byKey.set(key, [planned]);
    verdict.changes.push('class_added');
    return planned;
  }

  private refresh(planned: PlannedClass, draft: Details): void {
    const { seats, length, firstDate = null, lastDate = null, meetingLink = null, feeNote = null } = draft;
    if (lastDate && (lastDate < this.today || lastDate < (firstDate ?? lastDate))) {
      draft.lastDate = undefined;
      throw lastDate < this.today
        ? new RowError(
            `Last date: ${lastDate} is in the past.`,
            `完課日期：${lastDate} 已過。`,
            `结课日期：${lastDate} 已过。`,
          )
        : new RowError(
            `Last date: ${lastDate} is before the class's first date.`,
            `完課日期：${lastDate} 早於開課日期。`,
            `结课日期：${lastDate} 早于开课日期。`,
          );
    }
    Object.assign(planned, { firstDate, lastDate, meetingLink, feeNote });
    planned.totalSpots = seats ?? planned.totalSpots;
    planned.lessonMinutes = length ?? planned.lessonMinutes;
  }
}
