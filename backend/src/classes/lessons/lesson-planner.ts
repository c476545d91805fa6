import { Injectable } from '@nestjs/common';
import { Clock } from '../../platform/clock.ts';
import { Database } from '../../platform/database/database.ts';
import { anyOf } from '../../platform/database/queries.ts';
import { eachApart } from '../../platform/events/each-apart.ts';
import { Sweep } from '../../platform/events/handlers.ts';
import { Outbox } from '../../platform/events/outbox.ts';
import { addDays, mondayOf, schoolMoment } from '../../platform/school-time.ts';
import { Settings } from '../../platform/settings/settings.ts';
import { db } from '../tables.ts';
import { changeOf } from './events.ts';
import { LessonStore } from './lesson-store.ts';
import { occasionsToPlan, planLessons, type PlannedLesson, type Timetable } from './plan-lessons.ts';

const patterns = db
  .selectFrom('classes')
  .select(['id as classId', 'meetings', 'lessonMinutes', 'tutorId', 'roomId', 'firstDate', 'lastDate'])
  .select((eb) => eb('status', '=', 'active').$castTo<boolean>().as('isActive'))
  .orderBy('id');

@Injectable()
export class LessonPlanner {
  constructor(
    private readonly database: Database,
    private readonly store: LessonStore,
    private readonly settings: Settings,
    private readonly outbox: Outbox,
    private readonly clock: Clock,
  ) {}

  /** Brings the coming lessons of classes in line with their stored patterns and statuses, and gives those that changed. */
  replan(classIds: string[], through?: string): Promise<PlannedLesson[]> {
    return this.database.transaction(async () => {
      const timetables = await this.lockTimetables(classIds);
      if (!timetables[0]) return [];
      const { now, timeZone } = timetables[0];
      const lastWeek = addDays(mondayOf(schoolMoment(now, timeZone).date), -7);
      const lessons = await this.store.lessons((eb) =>
        eb('classId', '=', anyOf(classIds)).and(eb('startsAt', '>', now).or('week', '>=', lastWeek)),
      );
      const byClass = Map.groupBy(lessons, ({ classId }) => classId);
      const revised = timetables
        .flatMap((timetable) => planLessons({ ...timetable, through }, byClass.get(timetable.pattern.classId) ?? []))
        .map(({ after }) => after);
      await this.store.save(revised);
      return revised;
    });
  }

  /** For work that nobody is waiting on, and that cannot be refused: a lesson whose tutor or room is taken goes without. */
  replanUnattended(classIds: string[], through?: string): Promise<PlannedLesson[]> {
    return this.database.transaction(async () => {
      const revised = await this.replan(classIds, through);
      for (const [table, column] of [
        ['tutors', 'tutorId'],
        ['rooms', 'roomId'],
      ] as const) {
        const ids = anyOf(revised.flatMap((lesson) => lesson[column] ?? []));
        await this.database.run(db.selectFrom(table).select('id').where('id', '=', ids).orderBy('id').forNoKeyUpdate());
      }
      const overlaps = await this.database.rows(
        db
          .selectFrom('class_overlaps')
          .select(['lessonId', 'otherTutorId', 'otherRoomId'])
          .where('lessonId', '=', anyOf(revised.map(({ id }) => id)))
          .where('otherLessonId', 'is not', null)
          .where((eb) => eb('tutorId', '=', eb.ref('otherTutorId')).or('roomId', '=', eb.ref('otherRoomId'))),
      );
      for (const lesson of revised) {
        const rivals = overlaps.filter(({ lessonId }) => lessonId === lesson.id);
        if (rivals.length === 0) continue;
        const bare = {
          ...lesson,
          ...(rivals.some(({ otherTutorId }) => otherTutorId && otherTutorId === lesson.tutorId) && {
            tutorId: null,
            hasSubstitute: true,
          }),
          ...(rivals.some(({ otherRoomId }) => otherRoomId && otherRoomId === lesson.roomId) && {
            roomId: null,
            hasOwnRoom: true,
          }),
        };
        await this.store.save([bare]);
        const changes = [changeOf(lesson, bare, this.clock.now())];
        await this.outbox.record('lesson.tutor_changed', { classId: lesson.classId, lessonId: lesson.id, changes });
      }
      return revised;
    });
  }

  /** Locks the classes, and reads what their lessons must follow from `since` on. */
  async lockTimetables(classIds: string[], since = this.clock.now()): Promise<Timetable[]> {
    const locked = await this.database.rows(patterns.where('id', '=', anyOf(classIds)).forNoKeyUpdate());
    await this.store.holdClosures();
    const closures = await this.store.closures(since);
    const { timeZone } = await this.settings.read();
    const now = this.clock.now();
    return locked.map((pattern) => ({ pattern, closures, now, timeZone }));
  }

  @Sweep({ name: 'lessons.top-up', queue: 'housekeeping', everyMinutes: 60 })
  topUp(): Promise<void> {
    return this.planThrough();
  }

  /** Each class is planned and committed by itself, so that none stays locked while the caller goes on. */
  async planThrough(through?: string): Promise<void> {
    const today = await this.settings.today();
    const active = patterns.where('endedAt', 'is', null).where('status', '=', 'active');
    const planned = await this.database.rows(
      db
        .selectFrom('lessons')
        .select((eb) => ['classId', 'meeting', eb.fn.max('week').as('week')])
        .where('classId', 'in', active.clearSelect().select('id'))
        .groupBy(['classId', 'meeting']),
    );
    const plannedTo = new Map(planned.map(({ classId, meeting, week }) => [`${classId} ${meeting}`, week]));
    const due = (await this.database.rows(active)).filter((pattern) =>
      occasionsToPlan(pattern, today, through).some(
        ({ week, meeting }) => week > (plannedTo.get(`${pattern.classId} ${meeting}`) ?? ''),
      ),
    );
    await eachApart(due, ({ classId }) => this.database.separately(() => this.replanUnattended([classId], through)));
  }
}
