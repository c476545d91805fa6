import { Injectable } from '@nestjs/common';
import { Accounts } from '../../auth/accounts/accounts.ts';
import { adminRequestOf, requestRows } from '../../availability/published.ts';
import type { List } from '../../contract/fields.ts';
import { STUDENT_STATUSES, type Student, type StudentDetails, type StudentsQuery } from '../../contract/students.ts';
import { Clock, DAY } from '../../platform/clock.ts';
import { Database } from '../../platform/database/database.ts';
import { anyOf } from '../../platform/database/queries.ts';
import { found } from '../../platform/http/problem.ts';
import { nameMatcher } from '../../platform/names.ts';
import { schoolMoment } from '../../platform/school-time.ts';
import { Settings } from '../../platform/settings/settings.ts';
import { db } from '../tables.ts';
import { standings } from './statuses.ts';
import { LESSONS, STUDENTS, readPlaces, type StudentRow } from './student-rows.ts';
import { inOrder, studentFilter } from './student-search.ts';

const LESSONS_SHOWN = 8;

function dated<Lesson extends { startsAt: Date }>(lesson: Lesson): Omit<Lesson, 'startsAt'> & { startsAt: string } {
  return { ...lesson, startsAt: lesson.startsAt.toISOString() };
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
    const { longWaitDays } = await this.settings.read();
    const filter = studentFilter(query, this.clock.in(-longWaitDays * DAY), await this.classTypesNamed(query.q));
    const { items, total } = await this.database.page(inOrder(STUDENTS.where(filter), query), query);
    return { items: await this.withBookings(items), total };
  }

  /** Every learner of these families, each family's holder first. */
  async ofFamilies(userIds: string[]): Promise<Student[]> {
    const members = STUDENTS.where('users.id', '=', anyOf(userIds))
      .orderBy('learners.isHolder', 'desc')
      .orderBy('learners.createdAt')
      .orderBy('learners.name');
    return this.withBookings(await this.database.rows(members));
  }

  /** A closed account is still found, because the rosters of past classes lead to it. */
  async details(learnerId: string): Promise<StudentDetails> {
    const row = STUDENTS.select(['users.hasPassword', 'users.isClosed', 'users.takesLoginLinks']).where(
      'learners.id',
      '=',
      learnerId,
    );
    const learner = found(await this.database.row(row), 'Student');
    const coming = LESSONS.select(['roster.isCancelled', 'roster.isOnLeave', 'roster.guestId', 'roster.guestKind'])
      .where('lessons.cancelledBy', 'is distinct from', 'timetable')
      .where('roster.learnerId', '=', learnerId)
      .where('roster.endsAt', '>', this.clock.now())
      .orderBy('roster.startsAt')
      .limit(LESSONS_SHOWN);
    const [[student], account, pastPlaces, comingLessons, attendance] = await Promise.all([
      this.withBookings([learner]),
      this.accounts.view(learner.userId),
      readPlaces(this.database, [learnerId], 'past', this.clock.now()),
      this.database.rows(coming),
      this.attendanceOf(learnerId),
    ]);
    return {
      ...learner,
      ...found(student, 'Student'),
      family: account.learners,
      isEmailConfirmed: account.isEmailConfirmed,
      language: account.prefs.language ?? null,
      whatsappConsent: account.whatsappConsent,
      guardian: account.guardian,
      pastPlaces,
      comingLessons: comingLessons.map(dated),
      attendance,
    };
  }

  private async classTypesNamed(text: string | undefined): Promise<string[]> {
    if (!text) return [];
    const matches = nameMatcher(text);
    const types = await this.database.rows(db.selectFrom('class_types').select(['id', 'name']));
    return types.filter(({ name }) => matches(name)).map(({ id }) => id);
  }

  private async withBookings(rows: StudentRow[]): Promise<Student[]> {
    const { longWaitDays, timeZone } = await this.settings.read();
    const now = this.clock.now();
    const ids = rows.map(({ id }) => id);
    const byLearner = <Row extends { learnerId: string }>(all: Row[]): Map<string, Row[]> =>
      Map.groupBy(all, ({ learnerId }) => learnerId);
    const open = requestRows.where('request.closedAt', 'is', null).where('request.status', '<>', 'placed');
    const standing = db.selectFrom(standings(this.clock.in(-longWaitDays * DAY))).selectAll();
    const [placesBy, requestsBy, statusesBy] = await Promise.all([
      readPlaces(this.database, ids, 'current', now).then(byLearner),
      this.database.rows(open.where('request.learnerId', '=', anyOf(ids))).then(byLearner),
      this.database.rows(standing.where('learnerId', '=', anyOf(ids))).then(byLearner),
    ]);
    const midnightBefore = (instant: Date): number => Date.parse(schoolMoment(instant, timeZone).date);
    const today = midnightBefore(now);

    return rows.map((row) => {
      const requests = (requestsBy.get(row.id) ?? []).map((request) => adminRequestOf(request, now));
      const [status = 'not_booked', ...others] = STUDENT_STATUSES.filter((candidate) =>
        statusesBy.get(row.id)?.some((held) => held.status === candidate),
      );
      return {
        ...row,
        status,
        statuses: [status, ...others],
        createdAt: row.createdAt.toISOString(),
        daysSinceAdded: Math.max(0, (today - midnightBefore(row.createdAt)) / DAY),
        daysSinceSubmitted: requests.find((request) => request.status === 'waiting')?.waitedDays ?? null,
        places: placesBy.get(row.id) ?? [],
        requests,
      };
    });
  }

  private async attendanceOf(learnerId: string): Promise<StudentDetails['attendance']> {
    const marks = await this.database.rows(
      LESSONS.select((eb) => eb.ref('roster.mark').$notNull().as('status'))
        .where('roster.learnerId', '=', learnerId)
        .where('roster.mark', 'is not', null)
        .where('roster.isCancelled', '=', false)
        .orderBy('roster.startsAt', 'desc'),
    );
    const counts = { present: 0, late: 0, absent: 0, excused: 0 };
    for (const { status } of marks) counts[status]++;
    return { counts, latest: marks.slice(0, LESSONS_SHOWN).map(dated) };
  }
}
