import type { NewFamily, NewLearner } from '../../auth/accounts/imported-families.ts';
import type { RequestEntry } from '../../availability/requests/requests.ts';
import type { NewClass, NewSeat } from '../../classes/timetable/imported-classes.ts';
import type { ImportRow } from '../../contract/imports.ts';
import type { ImportChange } from '../../contract/spreadsheets.ts';
import { trackOf } from '../../contract/tracks.ts';
import { sortMarks, timeLabel } from '../../contract/week.ts';
import { slotIn, type Entry } from '../cells/entries.ts';
import { Fault, folded } from '../cells/text.ts';
import { inTurns } from '../in-turns.ts';
import { ClassBook, vagueness, type PlannedClass } from './class-book.ts';
import { CourseBook } from './course-book.ts';
import { FamilyBook, type Person } from './family-book.ts';
import { levelOfTrack, type Course, type KnownLearner, type KnownTutor, type School } from './school.ts';
import { Seating } from './seating.ts';
import { TutorBook } from './tutor-book.ts';
import type { Verdict } from './verdict.ts';

/** Each row's outcome, and everything to store if no row has an error. */
export interface Plan {
  rows: ImportRow[];
  courses: Course[];
  tutors: KnownTutor[];
  families: NewFamily[];
  learners: NewLearner[];
  voidedUserIds: string[];
  classes: NewClass[];
  seats: NewSeat[];
  requests: RequestEntry[];
}

interface Row extends Verdict {
  entry: Entry;
  error?: string;
  course?: Course;
  person?: Person;
  planned?: PlannedClass;
}

const PERSONAL: ImportChange[] = ['learner_added', 'seat_added', 'request_added', 'request_changed'];
const VOIDED_NOTE =
  'This address has an account that was never confirmed. Its password and logins end, and it gets no mail until you invite it.';

function reportOf({ entry, error, course, planned, changes, notes }: Row): ImportRow {
  const { line, name = null, email = null, phone = null, day = null, time, freeTimes = [] } = entry;
  const change = changes.some((each) => each.endsWith('_added')) ? 'added' : 'changed';
  return {
    line,
    name,
    email,
    phone,
    course: course?.name ?? entry.course ?? null,
    level: entry.level?.label ?? null,
    day,
    time: time ? timeLabel(time.start) : null,
    tutor: planned?.tutorName ?? entry.tutor ?? null,
    availabilities: freeTimes,
    outcome: error ? 'error' : changes.length > 0 ? change : 'unchanged',
    changes: error ? [] : changes,
    notes: error ? [] : notes,
    ...(error && { error: `Row ${line}: ${error}` }),
  };
}

/** One request for each learner and course. Several rows about it add their times together. */
function gatherRequest(row: Row, requests: Map<string, RequestEntry & { row: Row }>): void {
  const {
    entry: { freeTimes, level },
    course,
    person,
  } = row;
  if (!freeTimes || !course || !person) return;
  if (!level) throw new Fault('Level is missing. Free times need one, so that the learner can be matched.');
  const { id: learnerId, ageBand } = person.learner;
  const track = trackOf(level.goal, ageBand);
  const key = `${learnerId} ${course.id}`;
  const earlier = requests.get(key);
  if (!earlier) return void requests.set(key, { learnerId, classTypeId: course.id, track, marks: freeTimes, row });
  if (earlier.track !== track)
    throw new Fault(`Level: row ${earlier.row.entry.line} asks for this course at another level.`);
  earlier.marks = sortMarks([...earlier.marks, ...freeTimes]);
  row.notes.push(`These times join those of row ${earlier.row.entry.line}.`);
}

function isNews({ track, marks, row }: RequestEntry & { row: Row }, courses: CourseBook): boolean {
  const { course, person } = row;
  if (!course || !person) return false;
  const latest = person.learner.requests.find(({ courseName }) => folded(courseName) === folded(course.name));
  if (latest && levelOfTrack(latest.track) === levelOfTrack(track) && latest.marks.join() === marks.join()) {
    if (!latest.isOpen) row.notes.push('This request was placed or withdrawn, and is not opened again.');
    return false;
  }
  if (!latest?.isOpen) courses.refuseClosed(course);
  row.changes.push(latest?.isOpen ? 'request_changed' : 'request_added');
  return true;
}

function attempt(row: Row, step: (row: Row) => void): void {
  if (row.error) return;
  try {
    step(row);
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    row.error = error.message;
  }
}

/** Works out what a file would do to the school, which it uses up. A preview and a real import share this. */
export async function planImport(entries: Entry[], school: School): Promise<Plan> {
  const rows = entries.map((entry): Row => ({ entry, error: entry.fault, changes: [], notes: [] }));
  const forEach = (some: Row[], step: (row: Row) => void): Promise<void> => inTurns(some, (row) => attempt(row, step));
  const courses = new CourseBook(school.courses);
  const families = new FamilyBook(school.families, entries);
  const tutors = new TutorBook(school.tutors);
  const classes = new ClassBook(school, courses, tutors);
  const seating = new Seating(school, classes.byId);

  await forEach(rows, (row) => {
    const slot = slotIn(row.entry);
    const isMeant = ({ places, requests }: KnownLearner): boolean =>
      requests.some(({ marks }) => marks.join() === row.entry.freeTimes?.join()) ||
      places.some(({ classId }) => {
        const held = classes.byId.get(classId);
        return held?.weekday === slot?.weekday && held?.startMinute === slot?.startMinute;
      });
    row.course = courses.find(row.entry, row);
    row.person = families.find(row.entry, row, isMeant);
  });
  await forEach(
    rows.toSorted((one, other) => vagueness(one.entry) - vagueness(other.entry)),
    (row) => {
      const slot = slotIn(row.entry);
      if (row.course && slot) row.planned = classes.find(row.entry, row.course, slot, row.person?.learner, row);
    },
  );
  const gathered = new Map<string, RequestEntry & { row: Row }>();
  await forEach(rows, (row) => {
    if (row.planned && row.changes.includes('class_added')) seating.bookTutor(row.planned);
    if (row.planned && row.person) seating.seat(row.person.learner, row.planned, row);
    gatherRequest(row, gathered);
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
    notes.push(VOIDED_NOTE);
  });

  return {
    rows: rows.map(reportOf),
    courses: courses.added,
    tutors: [...tutors.added],
    families: families.addedFamilies,
    learners: families.addedLearners,
    voidedUserIds: [...voided],
    classes: classes.added,
    seats: seating.added,
    requests,
  };
}
