import { Injectable } from '@nestjs/common';
import { sumBy } from 'es-toolkit/math';
import type { InferResult } from 'kysely';
import type { EnrollmentCalendar, LessonView } from '../../contract/calendars.ts';
import type { Locale } from '../../contract/choices.ts';
import { Clock } from '../../platform/clock.ts';
import { Database } from '../../platform/database/database.ts';
import { anyOf } from '../../platform/database/queries.ts';
import { found } from '../../platform/http/problem.ts';
import { addDays, instantOf, schoolMoment } from '../../platform/school-time.ts';
import { Settings } from '../../platform/settings/settings.ts';
import { type LessonRow, LESSONS, lessonViewOf, NAMED_LESSONS } from '../lessons/lesson-rows.ts';
import { coversDate } from '../seats/covers-date.ts';
import { db } from '../tables.ts';
import {
  calendarText,
  descriptionOf,
  googleUrl,
  namesOf,
  outlookUrl,
  titleOf,
  type CalendarEntry,
} from './calendar-formats.ts';

const PLACES = db
  .selectFrom('enrollments as e')
  .innerJoin('learners as l', 'l.id', 'e.learnerId')
  .innerJoin('users as u', 'u.id', 'l.userId')
  .innerJoin('classes as c', 'c.id', 'e.classId')
  .innerJoin('class_types as t', 't.id', 'c.classTypeId')
  .select(['e.id as enrollmentId', 'e.classId', 'e.enrolledAt', 'e.endedAt', 'l.userId', 'l.name', 'l.isHolder'])
  .select(['e.startsOn', 'e.endsOn', 'e.dateEdits', 'c.meetingLink', 'u.prefs'])
  .select((eb) => eb.fn.coalesce('c.name', 't.name').as('className'))
  .orderBy('e.place');
type Place = InferResult<typeof PLACES>[number];

type ComingLesson = InferResult<typeof LESSONS>[number];

interface Schedule {
  place: Place;
  /** Every seat that the family has or had in the class. They share its lessons' UIDs, so they share one title. */
  familySeats: Place[];
  title: string;
  locale: Locale;
  timeZone: string;
  lessons: ComingLesson[];
  leaveLessonIds: string[];
  now: Date;
  tomorrow: Date;
}

function isCurrent({ endedAt }: Place): boolean {
  return endedAt === null;
}

/** For an offer or a waitlist place too, which are on no roster yet. */
function covers(place: Place, { date }: ComingLesson): boolean {
  return place.endedAt === null && coversDate(place, date);
}

function entryOf({ place, familySeats, title }: Schedule, lesson: ComingLesson): CalendarEntry {
  const isCancelled = lesson.isCancelled || !covers(place, lesson);
  const description = descriptionOf(isCancelled ? lesson.closureName : place.meetingLink, lesson.note);
  // Each joining after the first, each leaving and each new date changes what the lesson means to this family.
  const sequence = lesson.sequence + sumBy(familySeats, (seat) => seat.dateEdits + (isCurrent(seat) ? 1 : 2)) - 1;
  return { ...lesson, title, description, isCancelled, sequence };
}

function viewOrNull(lesson: LessonRow | undefined): LessonView | null {
  return lesson ? lessonViewOf(lesson) : null;
}

function calendarOf(schedule: Schedule): EnrollmentCalendar {
  const { place, title, timeZone, leaveLessonIds, now, tomorrow } = schedule;
  const lessons = schedule.lessons.filter((lesson) => covers(place, lesson) && lesson.cancelledBy !== 'timetable');
  const held = lessons.filter(({ isCancelled }) => !isCancelled);
  const first = held.find(({ startsAt }) => startsAt >= tomorrow);
  const entry = first && place.enrolledAt ? entryOf(schedule, first) : undefined;
  return {
    enrollmentId: place.enrollmentId,
    title,
    timeZone,
    firstLesson: viewOrNull(first),
    lessonToday: viewOrNull(held.find(({ startsAt }) => startsAt > now && startsAt < tomorrow)),
    nextLesson: viewOrNull(held.find(({ id }) => !leaveLessonIds.includes(id))),
    leaveLessonIds,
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
    const held = db.selectFrom('held_seats').select('enrollmentId').where('isLive', '=', true);
    return (await this.schedules(PLACES.where('l.userId', '=', userId).where('e.id', 'in', held))).map(calendarOf);
  }

  /**
   * The iCalendar text. It opens with the first lesson, as the links do, so one later today follows the others. It ends
   * with those cancelled since they were planned, so that importing it again takes them out of a calendar.
   */
  async fileOf(enrollmentId: string, ownerId?: string): Promise<string> {
    const schedule = await this.schedule(enrollmentId, ownerId);
    const { place, familySeats, lessons, locale, now, tomorrow } = schedule;
    // The file of someone who is not in a lesson must not cancel it for a sibling who is.
    const isOwn = (lesson: ComingLesson): boolean =>
      covers(place, lesson) || !familySeats.some((seat) => covers(seat, lesson));
    const entries = place.enrolledAt ? lessons.filter(isOwn).map((lesson) => entryOf(schedule, lesson)) : [];
    const held = entries.filter(({ isCancelled }) => !isCancelled);
    const ordered = [
      ...held.filter(({ startsAt }) => startsAt >= tomorrow),
      ...held.filter(({ startsAt }) => startsAt > now && startsAt < tomorrow),
      ...entries.filter(({ isCancelled, sequence }) => isCancelled && sequence > 0),
    ];
    return calendarText(ordered, locale);
  }

  /** A guest's one lesson, as cancelled once the seat is gone. */
  async fileOfGuest(guestId: string): Promise<string> {
    const { brandName, language } = await this.settings.read();
    const { endedBy, prefs, ...lesson } = await this.database.one(
      NAMED_LESSONS.innerJoin('guests as g', 'g.lessonId', 'lesson.id')
        .innerJoin('learners as l', 'l.id', 'g.learnerId')
        .innerJoin('users as u', 'u.id', 'l.userId')
        .select(['g.endedBy', 'u.prefs', 'l.name', 'l.isHolder', 'c.meetingLink'])
        .where('g.id', '=', guestId),
    );
    const entry = {
      ...lesson,
      // Not the lesson's own, which a sibling who is a member may have in the same calendar.
      id: guestId,
      title: titleOf(lesson.className ?? lesson.classTypeName, namesOf([lesson]), brandName),
      description: descriptionOf(endedBy ? null : lesson.meetingLink),
      isCancelled: endedBy !== null,
      sequence: lesson.sequence + (endedBy === null || endedBy === 'cancellation' ? 0 : 1),
    };
    return calendarText([entry], prefs.language ?? language);
  }

  private async schedule(enrollmentId: string, ownerId?: string): Promise<Schedule> {
    const place = PLACES.where('e.id', '=', enrollmentId);
    const [schedule] = await this.schedules(ownerId ? place.where('l.userId', '=', ownerId) : place);
    return found(schedule, 'Enrollment');
  }

  /** For places of one family. */
  private async schedules(wanted: typeof PLACES): Promise<Schedule[]> {
    const now = this.clock.now();
    const { timeZone, brandName, language } = await this.settings.read();
    const places = await this.database.rows(wanted);
    const classIds = anyOf(places.map(({ classId }) => classId));
    const seats = await this.database.rows(
      PLACES.where('l.userId', '=', places[0]?.userId ?? null)
        .where('e.classId', '=', classIds)
        .where('e.enrolledAt', 'is not', null),
    );
    const lessons = await this.database.rows(
      LESSONS.where('lesson.classId', '=', classIds).where('lesson.endsAt', '>', now),
    );
    const leave = await this.database.rows(
      db
        .selectFrom('lesson_roster')
        .select(['enrollmentId', 'lessonId'])
        .where('enrollmentId', '=', anyOf(places.map(({ enrollmentId }) => enrollmentId)))
        .where('isOnLeave', '=', true)
        .where('endsAt', '>', now),
    );
    const tomorrow = instantOf(addDays(schoolMoment(now, timeZone).date, 1), 0, timeZone);
    return places.map((place) => {
      const familySeats = seats.filter(({ classId }) => classId === place.classId);
      const together = familySeats.filter(({ endedAt }) => endedAt?.getTime() === place.endedAt?.getTime());
      return {
        place,
        familySeats,
        title: titleOf(place.className, namesOf(place.enrolledAt ? together : [place]), brandName),
        locale: place.prefs.language ?? language,
        timeZone,
        lessons: lessons.filter(({ classId }) => classId === place.classId),
        leaveLessonIds: leave.flatMap(({ enrollmentId, lessonId }) =>
          enrollmentId === place.enrollmentId ? lessonId : [],
        ),
        now,
        tomorrow,
      };
    });
  }
}
