import type { NewClass } from '../../classes/timetable/imported-classes.ts';
import { LIMITS } from '../../contract/limits.ts';
import { parseTrack, type AgeBand } from '../../contract/tracks.ts';
import { say } from '../../platform/wording.ts';
import { ONLINE } from '../cells/choices.ts';
import type { Level } from '../cells/levels.ts';
import { priceIn, writePrice } from '../cells/money.ts';
import { meetingsIn, type Entry } from '../files/entries.ts';
import { RowError } from '../cells/text.ts';
import { sayColumn } from '../files/columns.ts';
import type { CourseBook } from './course-book.ts';
import { RoomBook } from './room-book.ts';
import {
  isLive,
  newId,
  takenOn,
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

const DETAILS = [
  'seats',
  'length',
  'firstDate',
  'lastDate',
  'meetingLink',
  'price',
  'allowsTrials',
  'feeNote',
  'classAge',
  'className',
  'room',
  'visibility',
] as const;
type Details = Pick<Entry, (typeof DETAILS)[number]>;

/** What the other books have made of a row. */
export interface Wanted {
  course: Course;
  level?: Level;
  learner?: KnownLearner;
}

export interface PlannedClass extends KnownClass {
  /** What the file says about a class that it adds. */
  draft?: Details & Pick<Entry, 'line'> & Omit<Wanted, 'learner'> & { firstLearnerAge?: AgeBand };
}

function detailsOf(known: PlannedClass): Details {
  if (known.draft) return known.draft;
  return {
    seats: known.totalSpots,
    length: known.lessonMinutes,
    firstDate: known.firstDate ?? undefined,
    lastDate: known.lastDate ?? undefined,
    meetingLink: known.meetingLink ?? undefined,
    price: known.price ? writePrice(known.price) : undefined,
    allowsTrials: known.allowsTrials,
    feeNote: known.feeNote ?? undefined,
    className: known.name ?? undefined,
    room: known.roomName ?? ONLINE,
    visibility: known.visibility,
    classAge: parseTrack(known.track ?? '')?.ageBand ?? undefined,
  };
}

/** Rows that say more go first, so that a row which names no tutor finds the class of one that does. */
export function vagueness({ classKey, tutor, className, room, firstDate, classAge }: Entry): number {
  return [classKey, tutor, className, room, firstDate, classAge].reduce((sum, given) => sum * 2 + (given ? 0 : 1), 0);
}

/** Finds the class that each row means, and adds those that are missing. */
export class ClassBook {
  readonly byId: Map<string, PlannedClass>;
  private readonly byKey: Map<string, PlannedClass[]>;
  private readonly today: string;
  private readonly courses: CourseBook;
  private readonly tutors: TutorBook;
  private readonly rooms: RoomBook;

  constructor({ classes, today }: School, courses: CourseBook, tutors: TutorBook, rooms: RoomBook) {
    this.byId = new Map(classes.map((known) => [known.id, known]));
    this.byKey = Map.groupBy(classes, timetableKeyOf);
    this.today = today;
    this.courses = courses;
    this.tutors = tutors;
    this.rooms = rooms;
  }

  find(written: Entry, { course, level, learner }: Wanted, verdict: Verdict): PlannedClass {
    const entry = { ...written, room: written.room && this.rooms.nameOf(written.room) };
    const key = timetableKey(course.name, level?.label ?? null, meetingsIn(entry));
    const existing = entry.classKey ? this.keyed(entry.classKey, entry, key) : this.described(entry, key, learner);
    const planned = existing ?? this.add(entry, { course, level }, key, verdict);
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
    if (planned.draft) this.refresh(planned, planned.draft, verdict);
    return planned;
  }

  get added(): NewClass[] {
    return [...this.byId.values()].flatMap(({ draft, ...planned }) => {
      if (!draft) return [];
      return {
        ...planned,
        classTypeId: draft.course.id,
        totalSpots:
          draft.seats ?? Math.max(LIMITS.defaultSpots, takenOn(planned, { startsOn: this.today, endsOn: null })),
        track: draft.level ? draft.level.trackFor(draft.classAge ?? draft.firstLearnerAge ?? 'adult') : null,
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
    const placeIn = ({ id }: PlannedClass): Place | undefined => learner?.places.find(({ classId }) => classId === id);
    const alike = (this.byKey.get(key) ?? []).filter(
      (known) =>
        (!tutorIds || tutorIds.includes(known.tutorId)) &&
        // The roster of a finished class names it by its last date; next term's list does not.
        (isLive(known) || (known.status === 'completed' && known.lastDate === entry.lastDate)) &&
        agrees(known, 'firstDate') &&
        agrees(known, 'classAge'),
    );
    // Staff may have renamed a class, or given it another room, since the sheet was written.
    const candidates = (['className', 'room'] as const).reduce((some, detail) => {
      const same = some.filter((known) => entry[detail] === undefined || detailsOf(known)[detail] === entry[detail]);
      const isUnsaid = (known: PlannedClass): boolean =>
        known.draft ? !known.draft[detail] : !(detail === 'room' ? known.roomId : known.name);
      return same.length > 0 ? same : some.filter((known) => isUnsaid(known) || placeIn(known));
    }, alike);
    const own = candidates.find((known) => placeIn(known)?.isLive) ?? candidates.find(placeIn);
    const untaught = candidates.filter((known) => known.tutorId === null);
    const [only, another] = untaught.length > 0 ? untaught : candidates;
    if (own || !another || !learner) return own ?? only;
    throw new RowError(
      `${candidates.length} classes fit this row. Say which with a Tutor, Room, First date or Class key column.`,
      `有 ${candidates.length} 班符合這一列。請用導師、課室、開課日期或班別識別碼欄指明。`,
      `有 ${candidates.length} 个班符合这一行。请用导师、教室、开课日期或班级识别码列指明。`,
    );
  }

  private add(entry: Entry, { course, level }: Wanted, key: string, verdict: Verdict): PlannedClass {
    this.courses.refuseClosed(course);
    const tutor = entry.tutor ? this.tutors.find(entry.tutor, course.language, verdict) : undefined;
    const planned: PlannedClass = {
      meetings: meetingsIn(entry),
      name: null,
      roomId: null,
      roomName: null,
      visibility: 'public',
      id: entry.classKey ?? newId(),
      courseName: course.name,
      language: course.language,
      status: 'active',
      track: null,
      tutorId: tutor?.id ?? null,
      tutorName: tutor?.name ?? null,
      spans: [],
      waitlisted: 0,
      totalSpots: LIMITS.maxSpots,
      lessonMinutes: course.lessonMinutes,
      firstDate: null,
      lastDate: null,
      meetingLink: null,
      price: null,
      allowsTrials: false,
      feeNote: null,
      draft: { course, level, line: entry.line },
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

  private refresh(planned: PlannedClass, draft: Details, verdict: Verdict): void {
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
    const room = draft.room ? this.rooms.find(draft.room, verdict) : undefined;
    const { className: name = null, visibility = 'public' } = draft;
    Object.assign(planned, {
      name,
      visibility,
      firstDate,
      lastDate,
      meetingLink,
      price: draft.price ? priceIn(draft.price) : null,
      allowsTrials: draft.allowsTrials ?? false,
      feeNote,
      roomId: room?.id ?? null,
      roomName: room?.name ?? null,
    });
    planned.totalSpots = seats ?? planned.totalSpots;
    planned.lessonMinutes = length ?? planned.lessonMinutes;
  }
}
