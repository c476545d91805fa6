import { Injectable } from '@nestjs/common';
import type { EnrollmentCalendar, LessonView } from '../../contract/calendars.ts';
import { Clock } from '../../platform/clock.ts';
import { Database } from '../../platform/database/database.ts';
import { allOf, sql, type Sql } from '../../platform/database/sql.ts';
import { found } from '../../platform/http/problem.ts';
import { addDays, instantOf, schoolMoment } from '../../platform/school-time.ts';
import { Settings } from '../../platform/settings/settings.ts';
import { ENROLLMENTS } from '../enrollments/enrollment.queries.ts';
import {
  IS_ON_TIMETABLE,
  LESSON_COLUMNS,
  LESSON_JOINS,
  lessonViewOf,
  type LessonRow,
} from '../lessons/lesson.queries.ts';
import { calendarText, descriptionOf, googleUrl, outlookUrl, titleOf, type CalendarEntry } from './calendar-formats.ts';

interface Place {
  enrollmentId: string;
  classId: string;
  className: string;
  childName: string | null;
  meetingLink: string | null;
  hadSeat: boolean;
  hasEnded: boolean;
  /** Leaving and joining again change what a lesson means to this learner, so each raises its SEQUENCE. */
  extraSequence: number;
}

type ComingLesson = LessonRow & { classId: string; sequence: number; changedAt: Date; isOnTimetable: boolean };

interface Schedule {
  place: Place;
  title: string;
  timeZone: string;
  lessons: ComingLesson[];
  now: Date;
  tomorrow: Date;
}

function entryOf({ place, title }: Schedule, lesson: ComingLesson): CalendarEntry {
  const isCancelled = lesson.isCancelled || place.hasEnded;
  const description = descriptionOf(isCancelled ? lesson.closureName : place.meetingLink, lesson.note);
  return { ...lesson, title, description, isCancelled, sequence: lesson.sequence + place.extraSequence };
}

function viewOrNull(lesson: LessonRow | undefined): LessonView | null {
  return lesson ? lessonViewOf(lesson) : null;
}

function calendarOf(schedule: Schedule): EnrollmentCalendar {
  const { place, title, timeZone, now, tomorrow } = schedule;
  const lessons = place.hasEnded ? [] : schedule.lessons.filter(({ isOnTimetable }) => isOnTimetable);
  const held = lessons.filter(({ isCancelled }) => !isCancelled);
  const first = held.find(({ startsAt }) => startsAt >= tomorrow);
  const entry = first && place.hadSeat ? entryOf(schedule, first) : undefined;
  return {
    enrollmentId: place.enrollmentId,
    title,
    timeZone,
    firstLesson: viewOrNull(first),
    lessonToday: viewOrNull(held.find(({ startsAt }) => startsAt > now && startsAt < tomorrow)),
    nextLesson: viewOrNull(held[0]),
    lessons: lessons.map(lessonViewOf),
    googleUrl: entry ? googleUrl(entry) : null,
    outlookUrl: entry ? outlookUrl(entry, 'personal') : null,
    outlookWorkUrl: entry ? outlookUrl(entry, 'work') : null,
  };
}

/** A learner's coming lessons. Pages, mail, links and files all read them here, so they name the same first lesson. */
@Injectable()
export class Calendars {
  constructor(
    private readonly database: Database,
    private readonly settings: Settings,
    private readonly clock: Clock,
  ) {}

  /** With an `ownerId`, another family's enrollment is not found. */
  async ofEnrollment(enrollmentId: string, ownerId?: string): Promise<EnrollmentCalendar> {
    return calendarOf(await this.schedule(enrollmentId, ownerId));
  }

  /** One for each seat and open offer in a class that has not ended. */
  async ofAccount(userId: string): Promise<EnrollmentCalendar[]> {
    const current = sql`l.user_id = ${userId} and e.status in ('offered', 'enrolled') and c.ended_at is null`;
    return (await this.schedules(current)).map(calendarOf);
  }

  /**
   * The iCalendar text. It opens with the first lesson, and ends with those cancelled since they were planned, so that
   * importing it again takes them out of a calendar.
   */
  async fileOf(enrollmentId: string, ownerId?: string): Promise<string> {
    const schedule = await this.schedule(enrollmentId, ownerId);
    const entries = schedule.place.hadSeat ? schedule.lessons.map((lesson) => entryOf(schedule, lesson)) : [];
    return calendarText([
      ...entries.filter(({ isCancelled, startsAt }) => !isCancelled && startsAt >= schedule.tomorrow),
      ...entries.filter(({ isCancelled, sequence }) => isCancelled && sequence > 0),
    ]);
  }

  private async schedule(enrollmentId: string, ownerId?: string): Promise<Schedule> {
    const [schedule] = await this.schedules(allOf(sql`e.id = ${enrollmentId}`, ownerId && sql`l.user_id = ${ownerId}`));
    return found(schedule, 'Enrollment');
  }

  private async schedules(filter: Sql): Promise<Schedule[]> {
    const now = this.clock.now();
    const { timeZone, brandName } = await this.settings.read();
    const places = await this.database.rows<Place>(sql`
      select e.id as "enrollmentId", c.id as "classId", t.name as "className", c.meeting_link as "meetingLink",
        case when not l.is_holder then l.name end as "childName",
        e.enrolled_at is not null as "hadSeat", e.ended_at is not null as "hasEnded",
        (select count(enrolled_at) + count(ended_at) - 1 from enrollments
          where learner_id = l.id and class_id = c.id and enrolled_at is not null and place <= e.place) as "extraSequence"
      from ${ENROLLMENTS} join classes c on c.id = e.class_id join class_types t on t.id = c.class_type_id
      where ${filter} order by e.place`);
    const lessons = await this.database.rows<ComingLesson>(sql`
      select ${LESSON_COLUMNS}, lesson.class_id as "classId", lesson.sequence, lesson.changed_at as "changedAt",
        ${IS_ON_TIMETABLE} as "isOnTimetable"
      from lessons lesson ${LESSON_JOINS}
      where lesson.class_id = any(${places.map(({ classId }) => classId)}) and lesson.ends_at > ${now}
      order by lesson.starts_at, lesson.id`);
    const tomorrow = instantOf(addDays(schoolMoment(now, timeZone).date, 1), 0, timeZone);
    return places.map((place) => ({
      place,
      title: titleOf(place.className, place.childName, brandName),
      timeZone,
      lessons: lessons.filter(({ classId }) => classId === place.classId),
      now,
      tomorrow,
    }));
  }
}
