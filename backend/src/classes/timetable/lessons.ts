import { Injectable } from '@nestjs/common';
import type {
  CancelLessonBody,
  LessonNoteBody,
  LessonRoomBody,
  LessonTimeBody,
  MakeUpBody,
  SubstituteBody,
} from '../../contract/lessons.ts';
import { minuteOf } from '../../contract/week.ts';
import { Clock } from '../../platform/clock.ts';
import { Database } from '../../platform/database/database.ts';
import { conflict, found, invalid } from '../../platform/http/problem.ts';
import { instantOf, schoolMoment } from '../../platform/school-time.ts';
import { say } from '../../platform/wording.ts';
import { faultInMeetings } from '../catalog/meetings.ts';
import { Gate } from '../gate/gate.ts';
import { TutorFit } from '../gate/tutor-fit.ts';
import { LessonPlanner } from '../lessons/lesson-planner.ts';
import { LessonStore } from '../lessons/lesson-store.ts';
import {
  asItShouldBe,
  closuresOver,
  followingClosures,
  MAKE_UP,
  newLesson,
  spanOf,
  weeklyTimeOf,
  type PlannedLesson,
  type Span,
  type Timetable,
} from '../lessons/plan-lessons.ts';
import { db } from '../tables.ts';
import { Rooms } from './rooms.ts';

type Edit = (lesson: PlannedLesson, timetable: Timetable) => PlannedLesson | Promise<PlannedLesson>;

export interface RevisedLesson {
  lessonId: string;
  /** Names of the closures in which it takes place anyway. */
  heldDespite: string[];
}

/** Staff who put a lesson into a closure mean it. A closure that comes later still cancels it. */
function held(lesson: PlannedLesson, { closures }: Timetable): PlannedLesson {
  const despite = closuresOver(lesson, closures).map(({ id }) => id);
  return { ...lesson, cancelledBy: null, despiteClosures: despite.length > 0 ? despite : null };
}

function chosenSpan({ date, time }: LessonTimeBody, minutes: number, { pattern, now, timeZone }: Timetable): Span {
  if (!pattern.isActive) {
    throw conflict(
      'class_not_active',
      say(
        'Only an active class can have a lesson added or moved',
        '只有進行中的班才可加堂或調堂',
        '只有进行中的班才能加课或调课',
      ),
    );
  }
  const fault = faultInMeetings(
    [{ weekday: schoolMoment(instantOf(date, 0, timeZone), timeZone).weekday, startMinute: minuteOf(time) }],
    minutes,
  );
  if (fault) throw invalid({ time: fault });
  const span = spanOf(date, minuteOf(time), minutes, timeZone);
  if (span.startsAt > now) return span;
  throw invalid({ date: say('Choose a time that is still to come', '請選擇將來的時間', '请选择将来的时间') });
}

/** What staff do to one lesson. Its cancellation and its tutor can be put right afterwards, for the record of hours. */
@Injectable()
export class Lessons {
  constructor(
    private readonly database: Database,
    private readonly gate: Gate,
    private readonly fit: TutorFit,
    private readonly rooms: Rooms,
    private readonly store: LessonStore,
    private readonly planner: LessonPlanner,
    private readonly clock: Clock,
  ) {}

  /** Cancelling again can change what it gives. */
  cancel(lessonId: string, { note = null, compensation }: CancelLessonBody): Promise<RevisedLesson> {
    return this.revise(lessonId, async (lesson) => {
      const isRepeat = lesson.cancelledBy === 'staff';
      if (!isRepeat || compensation !== undefined)
        await this.database.run(
          db
            .updateTable('lessons')
            .set({ compensation: compensation ?? null })
            .where('id', '=', lessonId),
        );
      return isRepeat ? lesson : { ...lesson, cancelledBy: 'staff', note };
    });
  }

  restore(lessonId: string, { note = null }: LessonNoteBody): Promise<RevisedLesson> {
    return this.revise(lessonId, (lesson, timetable) =>
      lesson.cancelledBy ? held({ ...lesson, note }, timetable) : lesson,
    );
  }

  move(lessonId: string, body: LessonTimeBody): Promise<RevisedLesson> {
    return this.revise(lessonId, async (lesson, timetable) => {
      if (lesson.startsAt <= timetable.now && !lesson.cancelledBy) {
        throw conflict(
          'lesson_begun',
          say(
            'This lesson has begun. If it did not take place, cancel it and then move it.',
            '這堂課已經開始。如果沒有上課，請先取消，然後才調堂。',
            '这节课已经开始。如果没有上课，请先取消，然后再调课。',
          ),
        );
      }
      const { lessonMinutes = weeklyTimeOf(lesson, timetable.timeZone).lessonMinutes, note = lesson.note } = body;
      const movedFrom = lesson.movedFrom ?? lesson.startsAt;
      const placed = await this.inRoom(lesson, body.roomId, timetable);
      return held({ ...placed, ...chosenSpan(body, lessonMinutes, timetable), movedFrom, note }, timetable);
    });
  }

  /** Naming the class's own tutor ends the substitution. A cancelled lesson may get one so that it can be restored. */
  substitute(lessonId: string, { tutorId, note }: SubstituteBody): Promise<RevisedLesson> {
    return this.revise(lessonId, async (lesson, { pattern }) => {
      if (tutorId === lesson.tutorId) return lesson;
      await this.refuseUnfit(tutorId, lesson.classId);
      await this.database.run(db.deleteFrom('cover_requests').where('lessonId', '=', lessonId));
      return {
        ...lesson,
        tutorId,
        hasSubstitute: tutorId !== pattern.tutorId,
        note: note === undefined ? lesson.note : note,
      };
    });
  }

  /** Naming the class's own room makes it follow the class again. Going online may take it out of a closure. */
  changeRoom(lessonId: string, { roomId, note }: LessonRoomBody): Promise<RevisedLesson> {
    return this.revise(lessonId, (lesson, timetable) =>
      roomId === lesson.roomId
        ? lesson
        : this.inRoom({ ...lesson, note: note === undefined ? lesson.note : note }, roomId, timetable),
    );
  }

  addMakeUp(classId: string, body: MakeUpBody): Promise<RevisedLesson> {
    return this.gate.pass({ classIds: [classId] }, async () => {
      const timetable = found((await this.planner.lockTimetables([classId]))[0], 'Class');
      const { pattern } = timetable;
      const span = chosenSpan(body, body.lessonMinutes ?? pattern.lessonMinutes, timetable);
      const lesson = await this.inRoom(newLesson(pattern, MAKE_UP, span), body.roomId, timetable);
      const tutorId = body.tutorId ?? pattern.tutorId;
      const hasSubstitute = tutorId !== pattern.tutorId;
      if (tutorId && hasSubstitute) await this.refuseUnfit(tutorId, classId);
      const added = await this.save(
        held({ ...lesson, tutorId, hasSubstitute, note: body.note ?? null }, timetable),
        timetable,
      );
      if (body.replacesId) await this.replace(lesson, body.replacesId);
      return added;
    });
  }

  private async replace({ id, classId }: PlannedLesson, replacesId: string): Promise<void> {
    const open = db
      .selectFrom('cancelled_lessons')
      .where((eb) => eb.and({ lessonId: replacesId, classId, isReplaced: false }));
    if (!(await this.database.row(open))) {
      throw invalid({
        replacesId: say(
          'Choose a cancelled lesson of this class that has no make-up yet',
          '請選擇這一班已取消而未有補課的課堂',
          '请选择这个班已取消且还没有补课的课',
        ),
      });
    }
    await this.database.run(db.updateTable('lessons').set({ replacesId }).where('id', '=', id));
  }

  private revise(lessonId: string, edit: Edit): Promise<RevisedLesson> {
    return this.gate.pass({ lessonIds: [lessonId] }, async () => {
      const before = found((await this.store.lessons((eb) => eb('id', '=', lessonId)))[0], 'Lesson');
      const since = before.startsAt < this.clock.now() ? before.startsAt : undefined;
      const timetable = found((await this.planner.lockTimetables([before.classId], since))[0], 'Class');
      const after = followingClosures(asItShouldBe(timetable, await edit(before, timetable)), timetable.closures);
      if (before.cancelledBy === 'timetable' || after.cancelledBy === 'timetable') {
        throw conflict(
          'lesson_dropped',
          say(
            'This lesson is no longer on the timetable of its class',
            '這堂課已不在該班的時間表上',
            '这节课已不在该班的课表上',
          ),
        );
      }
      return this.save(after, timetable);
    });
  }

  private async save(lesson: PlannedLesson, { closures }: Timetable): Promise<RevisedLesson> {
    await this.store.save([lesson]);
    return {
      lessonId: lesson.id,
      heldDespite: lesson.cancelledBy ? [] : closuresOver(lesson, closures).map(({ name }) => name),
    };
  }

  private async inRoom(
    lesson: PlannedLesson,
    roomId: string | null | undefined,
    { pattern }: Timetable,
  ): Promise<PlannedLesson> {
    if (roomId === undefined || roomId === lesson.roomId) return lesson;
    const hasOwnRoom = roomId !== pattern.roomId;
    if (roomId && hasOwnRoom) await this.rooms.refuseUnusable(roomId);
    return { ...lesson, roomId, hasOwnRoom };
  }

  private async refuseUnfit(tutorId: string, classId: string): Promise<void> {
    const { language } = await this.database.one(
      db
        .selectFrom('classes as c')
        .innerJoin('class_types as t', 't.id', 'c.classTypeId')
        .select('t.language')
        .where('c.id', '=', classId),
    );
    await this.fit.refuseUnfit(tutorId, language);
  }
}
