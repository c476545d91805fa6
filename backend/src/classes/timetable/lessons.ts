import { Injectable } from '@nestjs/common';
import type {
  LessonNoteBody,
  LessonOutcome,
  LessonTimeBody,
  MakeUpBody,
  SubstituteBody,
} from '../../contract/lessons.ts';
import { capitalise, type Language } from '../../contract/tracks.ts';
import { minuteOf } from '../../contract/week.ts';
import { Clock, MINUTE } from '../../platform/clock.ts';
import { Database } from '../../platform/database/database.ts';
import { sql } from '../../platform/database/sql.ts';
import { Outbox } from '../../platform/events/outbox.ts';
import { conflict, found, invalid } from '../../platform/http/problem.ts';
import type { LessonEventName } from '../lessons/events.ts';
import { changesOf } from '../lessons/lesson-changes.ts';
import { refuseBusy } from '../lessons/lesson-clashes.ts';
import { LessonLists } from '../lists/lesson-lists.ts';
import { LessonPlanner } from '../lessons/lesson-planner.ts';
import { LessonStore } from '../lessons/lesson-store.ts';
import {
  asItShouldBe,
  closuresOver,
  followingClosures,
  newLesson,
  revisionsOf,
  spanOf,
  type PlannedLesson,
  type Revision,
  type Span,
  type Timetable,
} from '../lessons/plan-lessons.ts';

type OneLessonEvent = Extract<LessonEventName, `lesson.${string}`>;
type Edit = (lesson: PlannedLesson, timetable: Timetable) => PlannedLesson | Promise<PlannedLesson>;

/** Staff who put a lesson into a closure mean it. A closure that comes later still cancels it. */
function held(lesson: PlannedLesson, { closures }: Timetable): PlannedLesson {
  const despite = closuresOver(lesson, closures).map(({ id }) => id);
  return { ...lesson, cancelledBy: null, despiteClosures: despite.length > 0 ? despite : null };
}

function chosenSpan({ date, time }: LessonTimeBody, minutes: number, { pattern, now, timeZone }: Timetable): Span {
  if (!pattern.isActive) throw conflict('class_not_active', 'Only an active class can have a lesson added or moved');
  const span = spanOf(date, minuteOf(time), minutes, timeZone);
  if (span.startsAt <= now) throw invalid({ date: 'Choose a time that is still to come' });
  return span;
}

/** What staff do to one lesson. Its cancellation and its tutor can be put right afterwards, for the record of hours. */
@Injectable()
export class Lessons {
  constructor(
    private readonly database: Database,
    private readonly store: LessonStore,
    private readonly planner: LessonPlanner,
    private readonly lists: LessonLists,
    private readonly outbox: Outbox,
    private readonly clock: Clock,
  ) {}

  cancel(lessonId: string, { note = null }: LessonNoteBody): Promise<LessonOutcome> {
    return this.revise('lesson.cancelled', lessonId, (lesson) =>
      lesson.cancelledBy === 'staff' ? lesson : { ...lesson, cancelledBy: 'staff', note },
    );
  }

  restore(lessonId: string, { note = null }: LessonNoteBody): Promise<LessonOutcome> {
    return this.revise('lesson.restored', lessonId, (lesson, timetable) =>
      lesson.cancelledBy ? held({ ...lesson, note }, timetable) : lesson,
    );
  }

  move(lessonId: string, body: LessonTimeBody): Promise<LessonOutcome> {
    return this.revise('lesson.moved', lessonId, async (lesson, timetable) => {
      if (lesson.startsAt <= timetable.now && !lesson.cancelledBy)
        throw conflict('lesson_begun', 'This lesson has begun. If it did not take place, cancel it and then move it.');
      // Who was away at the old time says nothing about the new one.
      await this.database.run(sql`delete from attendance where lesson_id = ${lessonId}`);
      const minutes = body.lessonMinutes ?? (lesson.endsAt.getTime() - lesson.startsAt.getTime()) / MINUTE;
      const movedFrom = lesson.movedFrom ?? lesson.startsAt;
      return held(
        { ...lesson, ...chosenSpan(body, minutes, timetable), movedFrom, note: body.note ?? null },
        timetable,
      );
    });
  }

  /** Naming the class's own tutor ends the substitution. A cancelled lesson may get one so that it can be restored. */
  substitute(lessonId: string, { tutorId, note = null }: SubstituteBody): Promise<LessonOutcome> {
    return this.revise('lesson.tutor_changed', lessonId, async (lesson, { pattern }) => {
      if (tutorId === lesson.tutorId) return lesson;
      await this.refuseUnfitTutor(tutorId, lesson.classId);
      return { ...lesson, tutorId, hasSubstitute: tutorId !== pattern.tutorId, note };
    });
  }

  addMakeUp(classId: string, body: MakeUpBody): Promise<LessonOutcome> {
    return this.database.transaction(async () => {
      const timetable = found((await this.planner.lockTimetables([classId]))[0], 'Class');
      const { pattern } = timetable;
      const lesson = newLesson(pattern, null, chosenSpan(body, body.lessonMinutes ?? pattern.lessonMinutes, timetable));
      const tutorId = body.tutorId ?? pattern.tutorId;
      const hasSubstitute = tutorId !== pattern.tutorId;
      if (tutorId && hasSubstitute) await this.refuseUnfitTutor(tutorId, classId);
      const after = held({ ...lesson, tutorId, hasSubstitute, note: body.note ?? null }, timetable);
      return this.apply('lesson.added', { before: null, after }, timetable);
    });
  }

  private revise(event: OneLessonEvent, lessonId: string, edit: Edit): Promise<LessonOutcome> {
    const read = async (): Promise<PlannedLesson> =>
      found((await this.store.lessons(sql`id = ${lessonId}`))[0], 'Lesson');
    return this.database.transaction(async () => {
      const { classId, startsAt } = await read();
      const since = startsAt < this.clock.now() ? startsAt : undefined;
      const timetable = found((await this.planner.lockTimetables([classId], since))[0], 'Class');
      const before = await read();
      const after = followingClosures(asItShouldBe(timetable, await edit(before, timetable)), timetable.closures);
      if (before.cancelledBy === 'timetable' || after.cancelledBy === 'timetable')
        throw conflict('lesson_dropped', 'This lesson is no longer on the timetable of its class');
      return this.apply(event, { before, after }, timetable);
    });
  }

  private async apply(event: OneLessonEvent, revision: Revision, timetable: Timetable): Promise<LessonOutcome> {
    const { before, after } = revision;
    const changes = changesOf([revision], timetable.now);
    if (changes.length > 0 && !after.cancelledBy && after.startsAt > timetable.now) {
      const forLearners = event !== 'lesson.tutor_changed';
      await refuseBusy(this.database, after, { timeZone: timetable.timeZone, forLearners });
    }
    await this.store.save(before ? revisionsOf(before, after) : [revision]);
    if (changes.length > 0) await this.outbox.record(event, { classId: after.classId, lessonId: after.id, changes });
    return {
      lesson: await this.lists.one(after.id),
      audience: await this.lists.audience(changes),
      heldDespite: after.cancelledBy ? [] : closuresOver(after, timetable.closures).map(({ name }) => name),
    };
  }

  private async refuseUnfitTutor(tutorId: string, classId: string): Promise<void> {
    const tutor = await this.database.row<{ name: string; isActive: boolean; language: Language; speaks: boolean }>(sql`
      select tutor.name, tutor.is_active as "isActive", t.language, t.language = any(tutor.languages) as speaks
      from tutors tutor, classes c join class_types t on t.id = c.class_type_id
      where tutor.id = ${tutorId} and c.id = ${classId}`);
    if (!tutor) throw invalid({ tutorId: 'Tutor not found' });
    if (!tutor.isActive) throw invalid({ tutorId: `${tutor.name} is no longer teaching` });
    if (!tutor.speaks) throw invalid({ tutorId: `${tutor.name} does not teach ${capitalise(tutor.language)}` });
  }
}
