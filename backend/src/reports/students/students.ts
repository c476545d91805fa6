import { Injectable } from '@nestjs/common';
import { Accounts } from '../../auth/accounts/accounts.ts';
import { adminRequestOf, requestsWhere, type RequestRow } from '../../availability/requests/request.queries.ts';
import { enrollmentViewOf, type EnrollmentRow } from '../../classes/enrollments/enrollment.queries.ts';
import type { List } from '../../contract/fields.ts';
import type {
  Attended,
  Place,
  Student,
  StudentDetails,
  StudentStatistics,
  StudentsQuery,
} from '../../contract/students.ts';
import type { SchoolSettings } from '../../contract/settings.ts';
import { MARK_DAYS, dayAndTime, type Slot } from '../../contract/week.ts';
import { Clock, DAY } from '../../platform/clock.ts';
import { Database } from '../../platform/database/database.ts';
import { sql, type Sql } from '../../platform/database/sql.ts';
import { found } from '../../platform/http/problem.ts';
import { schoolMoment } from '../../platform/school-time.ts';
import { Settings } from '../../platform/settings/settings.ts';
import { db } from '../tables.ts';
import { statusesOf } from './statuses.ts';
import {
  STUDENT_COLUMNS,
  UNINVITED_FAMILIES,
  countOfStudents,
  pageOfStudents,
  placesWhere,
  studentFilter,
} from './student.queries.ts';

const LATEST_LESSONS = 8;

type Derived = keyof ReturnType<typeof statusesOf> | 'daysSinceAdded' | 'places' | 'requests';
type StudentRow = Omit<Student, Derived | 'createdAt'> & { createdAt: Date };
type PlaceRow = EnrollmentRow &
  Slot &
  Pick<Place, 'classTypeId' | 'classTypeName' | 'track' | 'tutorName'> & { endedAt: Date | null };

function placeOf(row: PlaceRow): Place {
  const { classTypeId, classTypeName, track, tutorName } = row;
  const endedAt = row.endedAt?.toISOString() ?? null;
  return { ...enrollmentViewOf(row), ...dayAndTime(row), classTypeId, classTypeName, track, tutorName, endedAt };
}

@Injectable()
export class Students {
  constructor(
    private readonly database: Database,
    private readonly accounts: Accounts,
    private readonly settings: Settings,
    private readonly clock: Clock,
  ) {}

  /** The page is cut first, so that places and requests are read for its learners alone. */
  async list(query: StudentsQuery): Promise<List<Student>> {
    const settings = await this.settings.read();
    const filter = studentFilter(query, this.clock.in(-settings.longWaitDays * DAY));
    const rows = await this.database.rows<StudentRow>(pageOfStudents(filter, query));
    const isLastPage = rows.length < query.limit && (rows.length > 0 || query.offset === 0);
    const [items, total] = await Promise.all([
      this.withBookings(rows, settings),
      isLastPage ? query.offset + rows.length : this.count(filter),
    ]);
    return { items, total };
  }

  async statistics(): Promise<StudentStatistics> {
    const seated = db.selectFrom('held_seats').where('status', '=', 'enrolled').where('isLive', '=', true);
    const waiting = db.selectFrom('waiting_requests').select('learnerId').distinct();
    const wanting = await this.database.rows<{ day: string; learners: number }>(sql`
      select split_part(mark, '-', 1) as day, count(distinct learner_id) as learners
      from waiting_requests, unnest(marks) as mark group by 1`);
    const on = (day: string): number => wanting.find((row) => row.day === day)?.learners ?? 0;
    return {
      totalStudents: await this.count(studentFilter({}, this.clock.now())),
      enrolledStudents: await this.database.count(seated.select('learnerId').distinct()),
      seekingStudents: await this.database.count(waiting),
      mostPopularDay: MARK_DAYS.filter(on).toSorted((a, b) => on(b) - on(a))[0] ?? null,
      uninvitedFamilies: (await this.database.one<{ total: number }>(UNINVITED_FAMILIES)).total,
    };
  }

  /** A closed account is still found, because the rosters of past classes lead to it. */
  async details(learnerId: string): Promise<StudentDetails> {
    const row = await this.database.row<StudentRow & Pick<StudentDetails, 'hasPassword' | 'isClosed'>>(sql`
      select ${STUDENT_COLUMNS}, u.password_hash is not null as "hasPassword", u.closed_at is not null as "isClosed"
      from learners l join users u on u.id = l.user_id where l.id = ${learnerId}`);
    const learner = found(row, 'Student');
    const settings = await this.settings.read();
    const [[student], account, past, attendance] = await Promise.all([
      this.withBookings([learner], settings),
      this.accounts.view(learner.userId),
      this.database.rows<PlaceRow>(
        placesWhere(sql`e.learner_id = ${learnerId} and coalesce(e.ended_at, c.ended_at) is not null`),
      ),
      this.attendanceOf(learnerId),
    ]);
    return {
      ...learner,
      ...found(student, 'Student'),
      family: account.learners,
      isEmailConfirmed: account.isEmailConfirmed,
      pastPlaces: past.map(placeOf),
      attendance,
    };
  }

  private async count(filter: Sql): Promise<number> {
    return (await this.database.one<{ total: number }>(countOfStudents(filter))).total;
  }

  private async withBookings(rows: StudentRow[], { longWaitDays, timeZone }: SchoolSettings): Promise<Student[]> {
    const ids = rows.map(({ id }) => id);
    const [placeRows, requestRows] = await Promise.all([
      this.database.rows<PlaceRow>(
        placesWhere(sql`e.learner_id = any(${ids}) and e.ended_at is null and c.ended_at is null`),
      ),
      this.database.rows<RequestRow>(requestsWhere(sql`r.learner_id = any(${ids}) and r.closed_at is null`)),
    ]);
    const now = this.clock.now();
    const midnightBefore = (instant: Date): number => Date.parse(schoolMoment(instant, timeZone).date);
    const today = midnightBefore(now);
    const placesBy = Map.groupBy(placeRows, ({ learnerId }) => learnerId);
    const requestsBy = Map.groupBy(requestRows, ({ learnerId }) => learnerId);

    return rows.map((row) => {
      const places = (placesBy.get(row.id) ?? []).map(placeOf);
      const requests = (requestsBy.get(row.id) ?? [])
        .filter(({ status }) => status !== 'placed')
        .map((request) => adminRequestOf(request, now));
      return {
        ...row,
        ...statusesOf(places, requests, longWaitDays),
        createdAt: row.createdAt.toISOString(),
        daysSinceAdded: Math.max(0, (today - midnightBefore(row.createdAt)) / DAY),
        places,
        requests,
      };
    });
  }

  private async attendanceOf(learnerId: string): Promise<StudentDetails['attendance']> {
    const marks = await this.database.rows<Omit<Attended, 'startsAt'> & { startsAt: Date }>(sql`
      select a.lesson_id as "lessonId", c.id as "classId", t.name as "classTypeName", s.starts_at as "startsAt", a.status
      from attendance a join lessons s on s.id = a.lesson_id join classes c on c.id = s.class_id
        join class_types t on t.id = c.class_type_id
      where a.learner_id = ${learnerId} and s.cancelled_by is null order by s.starts_at desc`);
    const counts = { present: 0, late: 0, absent: 0, excused: 0 };
    for (const { status } of marks) counts[status]++;
    const latest = marks.slice(0, LATEST_LESSONS).map((mark) => ({ ...mark, startsAt: mark.startsAt.toISOString() }));
    return { counts, latest };
  }
}
