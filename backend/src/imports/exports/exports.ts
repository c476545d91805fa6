import { Injectable, type StreamableFile } from '@nestjs/common';
import { omit } from 'es-toolkit';
import { chunk } from 'es-toolkit/array';
import { COLUMN_NAMES, type Column } from '../../contract/spreadsheets.ts';
import { ownTrack } from '../../contract/tracks.ts';
import { scheduleOf } from '../../contract/week.ts';
import { Database } from '../../platform/database/database.ts';
import { anyOf, json } from '../../platform/database/queries.ts';
import { csvFile, csvStream, type CsvCell } from '../../platform/http/csv.ts';
import { found } from '../../platform/http/problem.ts';
import { CLASSES, COURSES, FAMILIES } from '../school.queries.ts';
import { db } from '../tables.ts';
import { classRows, memberRows, studentRows, type ExportRow } from './export-rows.ts';

const PERSON: Column[] = ['name', 'email', 'phone', 'parent', 'age'];
const CLASS: Column[] = ['course', 'level', 'day', 'time', 'tutor'];
const CLASS_DETAILS: Column[] = ['seats', 'length', 'firstDate', 'lastDate', 'meetingLink', 'feeNote'];
const TIE_BREAKERS: Column[] = ['classAge', 'courseLanguage', 'classKey'];

const TEMPLATE_COLUMNS: Column[] = [...PERSON, ...CLASS, 'freeTimes', ...CLASS_DETAILS];
const STUDENT_COLUMNS: Column[] = [...TEMPLATE_COLUMNS, ...TIE_BREAKERS];
const CLASS_COLUMNS: Column[] = [...CLASS, ...CLASS_DETAILS, ...TIE_BREAKERS];

/** Written only for a school that uses them. */
const OPTIONAL: Column[] = [
  'className',
  'room',
  'visibility',
  'price',
  'allowsTrials',
  'levelAges',
  'startsOn',
  'endsOn',
  'ifNeeded',
  'withSiblings',
  'whatsappConsent',
];

const FAMILIES_PER_PAGE = 500;

const SAMPLE_FAMILY = { email: 'family@example.com', phone: '+852 9123 0002', parent: 'Sample Parent' };
const TEMPLATE_ROWS: ExportRow[] = [
  {
    name: 'Sample Learner 1',
    email: 'learner@example.com',
    phone: '+852 9123 0001',
    age: 'Adult',
    course: 'Mandarin',
    level: 'HSK 2',
    day: 'Monday',
    time: '6:30 PM',
    tutor: 'Sample Tutor 1',
    seats: 6,
    length: 60,
  },
  {
    ...SAMPLE_FAMILY,
    name: 'Sample Learner 2',
    age: 9,
    course: 'Cantonese',
    level: 'Beginner',
    day: 'Saturday',
    time: '9:30 AM',
  },
  {
    ...SAMPLE_FAMILY,
    name: 'Sample Learner 3',
    age: 16,
    course: 'Mandarin',
    level: 'IB SL Year 2',
    freeTimes: 'Tue 5:00 PM-7:00 PM; Sat 10:00 AM-12:00 PM',
  },
];

const LIVE_CLASSES = CLASSES.where('c.endedAt', 'is', null);

/** Staff are listed only if they or their children study. */
const STUDENT_FAMILIES = FAMILIES.where(({ or, eb, exists, selectFrom }) =>
  or([
    eb('u.role', '=', 'student'),
    exists(
      selectFrom('learners as l')
        .select('l.id')
        .whereRef('l.userId', '=', 'u.id')
        .where((learner) =>
          learner.or([
            learner('l.isHolder', '=', false),
            learner('l.id', 'in', db.selectFrom('enrollments').select('learnerId')),
            learner('l.id', 'in', db.selectFrom('availability_requests').select('learnerId')),
          ]),
        ),
    ),
  ]),
);

const SEATS = db
  .selectFrom('enrollments')
  .select(db.fn.countAll<number>().as('count'))
  .where('status', '=', 'enrolled');
const REQUESTS = db
  .selectFrom('availability_requests')
  .select(db.fn.countAll<number>().as('count'))
  .where('closedAt', 'is', null);

/** How often each optional column would be filled. The file is streamed, so its headings come before its rows are read. */
const LEARNERS_USE = db.selectNoFrom([
  SEATS.where('startsOn', 'is not', null).as('startsOn'),
  SEATS.where('endsOn', 'is not', null).as('endsOn'),
  REQUESTS.where('track', 'like', ownTrack('%')).as('levelAges'),
  REQUESTS.where((eb) => eb(eb.fn('cardinality', ['ifNeeded']), '>', 0)).as('ifNeeded'),
  REQUESTS.where('withSiblings', '=', true).as('withSiblings'),
  db
    .selectFrom('users')
    .select(db.fn.countAll<number>().as('count'))
    .where('whatsappConsent', '=', true)
    .as('whatsappConsent'),
]);

const headingOf = (column: Column): string => COLUMN_NAMES[column][0];

function cellsOf(columns: Column[], rows: ExportRow[]): CsvCell[][] {
  return rows.map((row) => columns.map((column) => row[column]));
}

function withUsed(columns: Column[], rows: ExportRow[]): Column[] {
  return [...columns, ...OPTIONAL.filter((column) => rows.some((row) => row[column]))];
}

function fileOf(name: string, usual: Column[], rows: ExportRow[]): StreamableFile {
  const columns = withUsed(usual, rows);
  return csvFile(name, columns.map(headingOf), cellsOf(columns, rows));
}

/** Every export is in the import's own format. */
@Injectable()
export class Exports {
  constructor(private readonly database: Database) {}

  template(): StreamableFile {
    return fileOf('template.csv', TEMPLATE_COLUMNS, TEMPLATE_ROWS);
  }

  async classes(): Promise<StreamableFile> {
    return fileOf('classes.csv', CLASS_COLUMNS, [...(await this.liveClasses()).values()]);
  }

  async students(): Promise<StreamableFile> {
    const classes = await this.liveClasses();
    const columns = withUsed(STUDENT_COLUMNS, [...classes.values(), await this.database.one(LEARNERS_USE)]);
    return csvStream('students.csv', columns.map(headingOf), this.studentCells(columns, classes));
  }

  async members(classId: string): Promise<StreamableFile> {
    const wanted = found(await this.database.row(CLASSES.where('c.id', '=', classId)), 'Class');
    const atItsHour = await this.database.rows(
      LIVE_CLASSES.where(
        'c.meetings',
        '@>',
        json(wanted.meetings.map((meeting) => omit(meeting, ['key']))).$castTo<typeof wanted.meetings>(),
      ).where('c.id', '<>', classId),
    );
    const itself = new Map([...classRows([wanted, ...atItsHour], await this.database.rows(COURSES))].slice(0, 1));
    const members = db
      .selectFrom('held_seats as s')
      .innerJoin('learners as l', 'l.id', 's.learnerId')
      .select('l.userId')
      .where('s.classId', '=', classId);
    const families = await this.database.rows(FAMILIES.where('u.id', 'in', members));
    const { day, time } = scheduleOf(wanted);
    const name = `${wanted.name ?? wanted.courseName} ${day} ${time.replace(':', '.')} members.csv`;
    return fileOf(
      name,
      STUDENT_COLUMNS,
      families.flatMap((family) => memberRows(family, itself)),
    );
  }

  private async liveClasses(): Promise<Map<string, ExportRow>> {
    return classRows(await this.database.rows(LIVE_CLASSES), await this.database.rows(COURSES));
  }

  private async *studentCells(columns: Column[], classes: Map<string, ExportRow>): AsyncGenerator<CsvCell[]> {
    const courses = await this.database.rows(COURSES);
    const ids = await this.database.rows(STUDENT_FAMILIES.clearSelect().select('u.id'));
    for (const page of chunk(
      ids.map(({ id }) => id),
      FAMILIES_PER_PAGE,
    )) {
      for (const family of await this.database.rows(FAMILIES.where('u.id', '=', anyOf(page))))
        yield* cellsOf(columns, studentRows(family, classes, courses));
    }
  }
}
