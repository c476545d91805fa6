import { Injectable, type StreamableFile } from '@nestjs/common';
import { dayAndTime } from '../../contract/week.ts';
import { Database } from '../../platform/database/database.ts';
import { sql } from '../../platform/database/sql.ts';
import { csvFile, csvStream, type CsvCell } from '../../platform/http/csv.ts';
import { found } from '../../platform/http/problem.ts';
import { headingOf, type Column } from '../files/columns.ts';
import type { KnownClass, KnownFamily } from '../planning/school.ts';
import { classesWhere, familiesWhere } from '../school.queries.ts';
import { classRows, memberRows, studentRows, type ExportRow } from './export-rows.ts';

const PERSON: Column[] = ['name', 'email', 'phone', 'parent', 'age'];
const CLASS: Column[] = ['course', 'level', 'day', 'time', 'tutor'];
const CLASS_DETAILS: Column[] = ['seats', 'length', 'firstDate', 'lastDate', 'meetingLink', 'feeNote'];
const TIE_BREAKERS: Column[] = ['classAge', 'courseLanguage', 'classKey'];

const TEMPLATE_COLUMNS: Column[] = [...PERSON, ...CLASS, 'freeTimes', ...CLASS_DETAILS];
const STUDENT_COLUMNS: Column[] = [...TEMPLATE_COLUMNS, ...TIE_BREAKERS];
const CLASS_COLUMNS: Column[] = [...CLASS, ...CLASS_DETAILS, ...TIE_BREAKERS];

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
    tutor: 'Sample Tutor',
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

function cellsOf(columns: Column[], rows: ExportRow[]): CsvCell[][] {
  return rows.map((row) => columns.map((column) => row[column]));
}

function fileOf(name: string, columns: Column[], rows: ExportRow[]): StreamableFile {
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
    return csvStream('students.csv', STUDENT_COLUMNS.map(headingOf), this.studentCells(await this.liveClasses()));
  }

  async members(classId: string): Promise<StreamableFile> {
    const atItsHour = await this.database.rows<KnownClass>(
      classesWhere(sql`
        c.id = ${classId} or c.ended_at is null
          and (c.weekday, c.start_minute) = (select weekday, start_minute from classes where id = ${classId})`),
    );
    const wanted = found(
      atItsHour.find(({ id }) => id === classId),
      'Class',
    );
    const itself = new Map([...classRows(atItsHour)].filter(([id]) => id === classId));
    const families = await this.database.rows<KnownFamily>(
      familiesWhere(sql`
        u.id in (select user_id from learners where id in (select learner_id from enrollments where class_id = ${classId}))`),
    );
    const { day, time } = dayAndTime(wanted);
    const name = `${wanted.courseName} ${day} ${time.replace(':', '.')} members.csv`;
    return fileOf(
      name,
      STUDENT_COLUMNS,
      families.flatMap((family) => memberRows(family, itself)),
    );
  }

  private async liveClasses(): Promise<Map<string, ExportRow>> {
    return classRows(await this.database.rows<KnownClass>(classesWhere(sql`c.ended_at is null`)));
  }

  /** Staff are listed only if they or their children study. */
  private async *studentCells(classes: Map<string, ExportRow>): AsyncGenerator<CsvCell[]> {
    const studies = sql`
      u.role = 'student' or exists (
        select from learners l where l.user_id = u.id and (
          not l.is_holder or exists (select from enrollments where learner_id = l.id)
            or exists (select from availability_requests where learner_id = l.id)))`;
    for (let after: string | undefined = ''; after !== undefined;) {
      const page: KnownFamily[] = await this.database.rows(
        sql`${familiesWhere(sql`u.email > ${after} and (${studies})`)} limit ${FAMILIES_PER_PAGE}`,
      );
      for (const family of page) yield* cellsOf(STUDENT_COLUMNS, studentRows(family, classes));
      after = page.at(FAMILIES_PER_PAGE - 1)?.email;
    }
  }
}
