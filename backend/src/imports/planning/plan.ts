import { isEqual } from 'es-toolkit';
import { difference } from 'es-toolkit/array';
import type { NewFamily, NewLearner } from '../../auth/families/imported-families.ts';
import type { NewNote } from '../../auth/notes/notes.ts';
import type { RequestEntry } from '../../availability/requests/requests.ts';
import type { NewClass, NewSeat } from '../../classes/timetable/imported-classes.ts';
import type { ImportRow, UnknownValue } from '../../contract/imports.ts';
import { sortMarks, type Grid } from '../../contract/marks.ts';
import { writeFreeTimes } from '../../contract/ranges.ts';
import type { ImportChange } from '../../contract/spreadsheets.ts';
import { dayAndTime, timeLabel } from '../../contract/week.ts';
import { say } from '../../platform/wording.ts';
import { builtInLevel, type Level } from '../cells/levels.ts';
import { meetingsIn, type Entry } from '../files/entries.ts';
import { RowError, folded } from '../cells/text.ts';
import { inTurns } from '../in-turns.ts';
import { ClassBook, vagueness, type PlannedClass } from './class-book.ts';
import { CourseBook } from './course-book.ts';
import { FamilyBook } from './family-book.ts';
import type { Person } from './family-finder.ts';
import { LevelBook, type NewLevel } from './level-book.ts';
import { RoomBook } from './room-book.ts';
import {
  levelOfTrack,
  type Course,
  type KnownRequest,
  type KnownRoom,
  type KnownTutor,
  type School,
} from './school.ts';
import { SeatBook } from './seat-book.ts';
import { TutorBook } from './tutor-book.ts';
import { unknownValuesIn } from './unknown-values.ts';
import type { Verdict } from './verdict.ts';

/** Each row's outcome, and everything to store if no row has an error. */
export interface Plan {
  rows: ImportRow[];
  unknownValues: UnknownValue[];
  courses: Course[];
  levels: NewLevel[];
  rooms: KnownRoom[];
  tutors: KnownTutor[];
  families: NewFamily[];
  learners: NewLearner[];
  notes: NewNote[];
  voidedUserIds: string[];
  classes: NewClass[];
  seats: NewSeat[];
  requests: RequestEntry[];
}

interface Row extends Verdict {
  entry: Entry;
  error?: string;
  course?: Course;
  level?: Level;
  person?: Person;
  planned?: PlannedClass;
}

const BY_HAND = ['request.submitted', 'request.edited'];
const PERSONAL: ImportChange[] = ['learner_added', 'seat_added', 'request_added', 'request_changed'];

function reportOf({ entry, error, course, level, planned, changes, notes }: Row): ImportRow {
  const { line, name = null, email = null, phone = null, freeTimes = [], ifNeeded = [] } = entry;
  const meetings = meetingsIn(entry).map(dayAndTime);
  const start = entry.time?.[0]?.start;
  const change = changes.some((each) => each.endsWith('_added')) ? 'added' : 'changed';
  return {
    line,
    name,
    email,
    phone,
    course: course?.name ?? entry.course ?? null,
    level: level?.label ?? builtInLevel(entry.level ?? '')?.label ?? null,
    day: entry.day?.[0] ?? null,
    time: start === undefined ? null : timeLabel(start),
    ...meetings[0],
    meetings,
    room: planned?.roomName ?? entry.room ?? null,
    tutor: planned?.tutorName ?? entry.tutor ?? null,
    availabilities: difference(freeTimes, ifNeeded),
    ifNeeded,
    outcome: error ? 'error' : changes.length > 0 ? change : 'unchanged',
    changes: error ? [] : changes,
    notes: error ? [] : notes,
    ...(error && { error: say(`Row ${line}: `, `第 ${line} 列：`, `第 ${line} 行：`) + error }),
  };
}

function latestRequest({ learner }: Person, course: Course): KnownRequest | undefined {
  return learner.requests.find(({ courseName }) => folded(courseName) === folded(course.name));
}

/** One request for each learner and course. Several rows about it add their times together. */
function gatherRequest(row: Row, requests: Map<string, RequestEntry & { row: Row }>, grid: Grid): void {
  const {
    entry: { freeTimes, ifNeeded = [] },
    course,
    level,
    person,
  } = row;
  if (!freeTimes || !course || !person) return;
  if (!level)
    throw new RowError(
      'Level is missing. Free times need one, so that the learner can be matched.',
      '缺少程度。有空閒時間便要填程度，才能配班。',
      '缺少程度。有空闲时间就要填程度，才能排班。',
    );
  const { id: learnerId, ageBand } = person.learner;
  const track = level.trackFor(ageBand);
  const marks = sortMarks([...freeTimes, ...ifNeeded]);
  const withSiblings = row.entry.withSiblings ?? latestRequest(person, course)?.withSiblings ?? false;
  const key = `${learnerId} ${course.id}`;
  const earlier = requests.get(key);
  const wishes = { track, marks, ifNeeded, withSiblings, gridLastMinute: grid.lastMinute };
  if (!earlier) return void requests.set(key, { learnerId, classTypeId: course.id, ...wishes, row });
  const { line } = earlier.row.entry;
  if (earlier.track !== track)
    throw new RowError(
      `Level: row ${line} asks for this course at another level.`,
      `程度：第 ${line} 列的同一課程是另一程度。`,
      `程度：第 ${line} 行的同一课程是另一程度。`,
    );
  earlier.marks = sortMarks([...earlier.marks, ...marks]);
  earlier.ifNeeded = sortMarks([...earlier.ifNeeded, ...ifNeeded]);
  earlier.withSiblings ||= withSiblings;
  row.notes.push(
    say(`These times join those of row ${line}.`, `這些時間會併入第 ${line} 列。`, `这些时间会并入第 ${line} 行。`),
  );
}

function isNews({ track, row, ...wishes }: RequestEntry & { row: Row }, courses: CourseBook): boolean {
  const { course, person } = row;
  if (!course || !person) return false;
  const latest = latestRequest(person, course);
  const isSame = (['marks', 'ifNeeded', 'withSiblings'] as const).every((wish) =>
    isEqual(latest?.[wish], wishes[wish]),
  );
  if (latest && levelOfTrack(latest.track) === levelOfTrack(track) && isSame) {
    if (!latest.isOpen)
      row.notes.push(
        say(
          'This request was placed or withdrawn, and is not opened again.',
          '這項申請已配班或撤回，不會重開。',
          '这项申请已排班或撤回，不会重开。',
        ),
      );
    return false;
  }
  if (!latest?.isOpen) courses.refuseClosed(course);
  if (latest && !latest.isOpen) {
    row.notes.push(
      say(
        'An earlier request was placed or withdrawn. This opens a new one.',
        '早前的申請已配班或撤回，這會開一項新申請。',
        '此前的申请已排班或撤回，这会开一项新申请。',
      ),
    );
  } else if (latest && person.learner.history.some((event) => BY_HAND.includes(event))) {
    const stored = `${levelOfTrack(latest.track)}, ${writeFreeTimes(latest.marks)}`;
    row.notes.push(
      say(
        `This replaces the stored request, which may be newer: ${stored}.`,
        `這會取代現有的申請（可能較新）：${stored}。`,
        `这会取代现有的申请（可能较新）：${stored}。`,
      ),
    );
  }
  row.changes.push(latest?.isOpen ? 'request_changed' : 'request_added');
  return true;
}

function attempt(row: Row, step: (row: Row) => void): void {
  if (row.error) return;
  try {
    step(row);
  } catch (error) {
    if (!(error instanceof RowError)) throw error;
    row.error = error.message;
  }
}

/** Works out what a file would do to the school, which it uses up. A preview and a real import share this. */
export async function planImport(entries: Entry[], school: School): Promise<Plan> {
  const rows = entries.map((entry): Row => ({ entry, error: entry.fault, changes: [], notes: [] }));
  const forEach = (some: Row[], step: (row: Row) => void): Promise<void> => inTurns(some, (row) => attempt(row, step));
  const courses = new CourseBook(school.courses);
  const families = new FamilyBook(school, entries);
  const levels = new LevelBook();
  const rooms = new RoomBook(school.rooms);
  const tutors = new TutorBook(school.tutors);
  const classes = new ClassBook(school, courses, tutors, rooms);
  const seats = new SeatBook(school, classes.byId);

  await forEach(rows, (row) => {
    row.course = courses.find(row.entry, row);
    if (row.course) levels.addIfMissing(row.entry, row.course, row);
  });
  await forEach(rows, (row) => {
    row.level = row.course && levels.find(row.entry, row.course);
    row.person = families.find(row.entry, row);
  });
  await forEach(
    rows.toSorted((one, other) => vagueness(one.entry) - vagueness(other.entry)),
    (row) => {
      const { entry, course, level, person } = row;
      if (course && entry.day) row.planned = classes.find(entry, { course, level, learner: person?.learner }, row);
    },
  );
  const gathered = new Map<string, RequestEntry & { row: Row }>();
  await forEach(rows, (row) => {
    if (row.planned && row.changes.includes('class_added')) seats.book(row.planned);
    if (row.planned && row.person) seats.seat(row.person.learner, row.planned, row.entry, row);
    gatherRequest(row, gathered, school.grid);
  });
  const requests: RequestEntry[] = [];
  await inTurns([...gathered.values()], ({ row, ...request }) =>
    attempt(row, () => isNews({ ...request, row }, courses) && requests.push(request)),
  );
  const voided = new Set<string>();
  await forEach(rows, ({ person, changes, notes }) => {
    if (!person?.family.isUnproven || voided.has(person.family.id) || !changes.some((each) => PERSONAL.includes(each)))
      return;
    voided.add(person.family.id);
    changes.push('login_voided');
    notes.push(
      say(
        'This address has an account that was never confirmed. Its password and logins end, and it gets no mail until you invite it.',
        '這個電郵的帳戶從未確認。其密碼和登入會失效，邀請前不會收到郵件。',
        '这个邮箱的账户从未确认。其密码和登录会失效，邀请前不会收到邮件。',
      ),
    );
  });

  return {
    rows: rows.map(reportOf),
    unknownValues: unknownValuesIn(entries, courses.active),
    courses: courses.added,
    levels: levels.added,
    rooms: rooms.added,
    tutors: [...tutors.added],
    families: families.addedFamilies,
    learners: families.addedLearners,
    notes: families.addedNotes,
    voidedUserIds: [...voided],
    classes: classes.added,
    seats: seats.added,
    requests,
  };
}
