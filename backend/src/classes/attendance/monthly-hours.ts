import { Injectable, type StreamableFile } from '@nestjs/common';
import { round, sumBy } from 'es-toolkit/math';
import { sql } from 'kysely';
import type { AdminLesson, TutorHours } from '../../contract/lessons.ts';
import { trackLabel } from '../../contract/tracks.ts';
import { Clock, MINUTE } from '../../platform/clock.ts';
import { Database } from '../../platform/database/database.ts';
import { anyOf } from '../../platform/database/queries.ts';
import { csvFile } from '../../platform/http/csv.ts';
import { instantOf } from '../../platform/school-time.ts';
import { Settings } from '../../platform/settings/settings.ts';
import { LessonLists } from '../lists/lesson-lists.ts';
import { db } from '../tables.ts';

export interface TaughtLessonRow {
  id: string;
  tutorId: string | null;
  classTypeId: string;
  /** Its class's name. */
  title: string;
  month: string;
  startsAt: string;
  minutes: number;
}

const NO_TUTOR = 'No tutor';

const hoursIn = (minutes: number): number => round(minutes / 60, 2);

/** Lessons that have ended and were not cancelled, credited to the tutor of each lesson rather than of its class. */
@Injectable()
export class MonthlyHours {
  constructor(
    private readonly database: Database,
    private readonly lessons: LessonLists,
    private readonly settings: Settings,
    private readonly clock: Clock,
  ) {}

  async totals(month: string): Promise<TutorHours[]> {
    return [...Map.groupBy(await this.taughtIn(month), ({ tutorId }) => tutorId)].map(([tutorId, lessons]) => ({
      tutorId,
      tutorName: lessons[0]?.tutorName ?? null,
      lessons: lessons.length,
      asSubstitute: lessons.filter(({ hasSubstitute }) => hasSubstitute).length,
      withoutLearners: lessons.filter(({ learners }) => learners === 0).length,
      minutes: sumBy(lessons, ({ lessonMinutes }) => lessonMinutes),
    }));
  }

  async totalsFile(month: string): Promise<StreamableFile> {
    const rows = (await this.totals(month)).map(({ tutorName, lessons, asSubstitute, minutes, withoutLearners }) => [
      month,
      tutorName ?? NO_TUTOR,
      lessons,
      asSubstitute,
      hoursIn(minutes),
      withoutLearners,
    ]);
    return csvFile(
      `hours-${month}.csv`,
      ['Month', 'Tutor', 'Lessons', 'As substitute', 'Hours', 'Without learners'],
      rows,
    );
  }

  /** Unmarked is not absent, so the file says that nobody came only once everyone is marked. */
  async lessonsFile(month: string): Promise<StreamableFile> {
    const columns: Record<string, (lesson: AdminLesson) => string | number | null> = {
      Tutor: ({ tutorName }) => tutorName ?? NO_TUTOR,
      Date: ({ date }) => date,
      Time: ({ time }) => time,
      Course: ({ classTypeName }) => classTypeName,
      Level: ({ track }) => trackLabel(track),
      Hours: ({ lessonMinutes }) => hoursIn(lessonMinutes),
      Substitute: ({ hasSubstitute }) => (hasSubstitute ? 'Yes' : ''),
      'Make-up': ({ isMakeUp }) => (isMakeUp ? 'Yes' : ''),
      Learners: ({ learners }) => learners,
      Attended: ({ attended, marked, learners }) =>
        attended > 0 || (marked > 0 && marked === learners) ? attended : null,
      Unmarked: ({ learners, marked }) => learners - marked,
    };
    const rows = (await this.taughtIn(month)).map((lesson) => Object.values(columns).map((cell) => cell(lesson)));
    return csvFile(`lessons-${month}.csv`, Object.keys(columns), rows);
  }

  /** By tutor, and then in order. */
  async taughtInMonths(months: string[], tutorId?: string): Promise<TaughtLessonRow[]> {
    const [{ timeZone }, [first]] = [await this.settings.read(), months.toSorted()];
    const month = sql<string>`to_char(l.date, 'YYYY-MM')`;
    const taught = await this.database.rows(
      db
        .selectFrom('lessons as l')
        .innerJoin('classes as c', 'c.id', 'l.classId')
        .innerJoin('class_types as t', 't.id', 'c.classTypeId')
        .leftJoin('tutors as tutor', 'tutor.id', 'l.tutorId')
        .select(['l.id', 'l.tutorId', 'l.startsAt', 'l.endsAt', 'c.classTypeId', month.as('month')])
        .select((eb) => eb.fn.coalesce('c.name', 't.name').as('title'))
        .where('l.cancelledBy', 'is', null)
        .where((eb) => eb.and({ 'l.tutorId': tutorId }))
        .where('l.endsAt', '<=', this.clock.now())
        .where('l.startsAt', '>=', instantOf(`${first}-01`, 0, timeZone))
        .where(month, '=', anyOf(months))
        .orderBy('tutor.name')
        .orderBy('tutor.id')
        .orderBy('l.startsAt'),
    );
    return taught.map(({ startsAt, endsAt, ...lesson }) => ({
      ...lesson,
      startsAt: startsAt.toISOString(),
      minutes: (+endsAt - +startsAt) / MINUTE,
    }));
  }

  async taughtIn(month: string, tutorId?: string): Promise<AdminLesson[]> {
    const taught = await this.taughtInMonths([month], tutorId);
    const lessons = new Map((await this.lessons.some(taught.map(({ id }) => id))).map((lesson) => [lesson.id, lesson]));
    return taught.flatMap(({ id }) => lessons.get(id) ?? []);
  }
}
