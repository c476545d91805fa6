import { EntityManager } from '@mikro-orm/postgresql';
import { Injectable } from '@nestjs/common';
import type { CancelReason } from '../../contract/choices.ts';
import { Clock, DAY } from '../../platform/clock.ts';
import { Database } from '../../platform/database/database.ts';
import { eachApart } from '../../platform/events/each-apart.ts';
import { Sweep } from '../../platform/events/handlers.ts';
import { Outbox } from '../../platform/events/outbox.ts';
import { conflict, found } from '../../platform/http/problem.ts';
import { addDays } from '../../platform/school-time.ts';
import { Settings } from '../../platform/settings/settings.ts';
import { say } from '../../platform/wording.ts';
import { WeeklyClass } from '../catalog/class.entity.ts';
import { Gate } from '../gate/gate.ts';
import { GUESTS } from '../guests/guest-seats.ts';
import { LessonPlanner } from '../lessons/lesson-planner.ts';
import { Seats } from '../seats/seats.ts';
import { db } from '../tables.ts';

/** Every change of a class's status. */
@Injectable()
export class ClassLifecycle {
  constructor(
    private readonly em: EntityManager,
    private readonly database: Database,
    private readonly gate: Gate,
    private readonly seats: Seats,
    private readonly planner: LessonPlanner,
    private readonly settings: Settings,
    private readonly outbox: Outbox,
    private readonly clock: Clock,
  ) {}

  async lock(classId: string): Promise<WeeklyClass> {
    await this.seats.lockClass(classId);
    return found(await this.em.findOne(WeeklyClass, classId, { refresh: true }), 'Class');
  }

  async lockLive(classId: string): Promise<WeeklyClass> {
    const weekly = await this.lock(classId);
    if (!weekly.endedAt) return weekly;
    throw conflict(
      'class_ended',
      say(`Cannot edit ${weekly.status} classes`, '不能修改已取消或已完結的班', '不能修改已取消或已结束的班'),
    );
  }

  /** Starts a pending class once enough learners have accepted. */
  activateIfReady(classId: string): Promise<void> {
    return this.gate.pass({ classIds: [classId] }, async () => {
      if ((await this.seats.lockClass(classId)).status !== 'pending') return;
      const { enrolled, minSize } = await this.seats.count(classId);
      if (enrolled < minSize) return;
      this.setStatus(await this.lock(classId), 'active');
      // A learner's yes must not fail because the tutor has since taken a single lesson at this hour.
      await this.planner.replanUnattended([classId]);
      await this.outbox.record('class.activated', { classId });
    });
  }

  cancel(classId: string, reason: CancelReason): Promise<void> {
    return this.gate.pass({ classIds: [classId] }, async () => {
      const weekly = await this.lockLive(classId);
      const wasPending = weekly.status === 'pending';
      await this.end(weekly, 'cancelled', reason);
      // Or those who left by themselves would pay again for lessons that a reactivation brings back.
      const today = await this.settings.today();
      await this.database.run(
        db
          .updateTable('enrollments')
          .set({ paysUntil: today })
          .where('classId', '=', weekly.id)
          .where('paysUntil', '>', today),
      );
      await this.outbox.record('class.cancelled', { classId, reason, wasPending });
    });
  }

  /** Calls off a class that is still pending, and does nothing to any other. */
  dissolve(classId: string): Promise<void> {
    return this.gate.pass({ classIds: [classId] }, async () => {
      const weekly = await this.lock(classId);
      if (weekly.status !== 'pending') return;
      await this.end(weekly, 'dissolved', 'Insufficient enrollment');
      await this.outbox.record('class.dissolved', { classId });
    });
  }

  /** Reopens a cancelled class with nobody in it, so it no longer takes in the members of the term before. */
  reactivate(classId: string): Promise<void> {
    return this.gate.pass({ classIds: [classId] }, async () => {
      const weekly = await this.lock(classId);
      if (weekly.status !== 'cancelled') {
        throw conflict(
          'class_not_cancelled',
          say('Only a cancelled class can be reactivated', '只有已取消的班才可重新開放', '只有已取消的班才能重新开放'),
        );
      }
      if (weekly.copiedFromId && (await this.isCopied(weekly.copiedFromId))) weekly.copiedFromId = null;
      weekly.renewal = null;
      this.setStatus(weekly, 'active');
      await this.planner.replan([classId]);
      if (!(await this.seats.hasLessonsLeft(classId))) {
        throw conflict(
          'class_over',
          say(
            'The last date of this class has passed. Duplicate it instead.',
            '這一班已過最後上課日期，請改為複製。',
            '这个班已过最后上课日期，请改为复制。',
          ),
        );
      }
      await this.outbox.record('class.reactivated', { classId });
    });
  }

  /** Lessons that a tutor has taught are the record of their hours, so they go only when staff say so. */
  remove(classId: string, withPastLessons = false): Promise<void> {
    return this.gate.pass({ classIds: [classId] }, async () => {
      await this.seats.lockClass(classId);
      const joined = db.selectFrom('enrollments').select('id').where('classId', '=', classId).limit(1);
      const visited = GUESTS.where('lesson.classId', '=', classId).limit(1);
      if ((await this.database.row(joined)) || (await this.database.row(visited))) {
        throw conflict(
          'class_in_use',
          say(
            'People have joined this class, so it can be cancelled but not deleted',
            '曾有學生報讀這一班，因此只可取消，不可刪除',
            '曾有学生报名这个班，因此只能取消，不能删除',
          ),
        );
      }
      const taught = await this.database.count(
        db
          .selectFrom('lessons')
          .select('id')
          .where('classId', '=', classId)
          .where('cancelledBy', 'is', null)
          .where('tutorId', 'is not', null)
          .where('startsAt', '<=', this.clock.now()),
      );
      if (taught > 0 && !withPastLessons) {
        throw conflict(
          'class_has_hours',
          say(
            `Deleting this class would take ${taught} past ${taught === 1 ? 'lesson' : 'lessons'} out of its tutor’s hours. Cancel it to keep them.`,
            `刪除這一班會從導師的時數中扣除 ${taught} 堂已上的課。如要保留，請改為取消這一班。`,
            `删除这个班会从老师的课时中扣除 ${taught} 节已上的课。如要保留，请改为取消这个班。`,
          ),
        );
      }
      await this.em.nativeDelete(WeeklyClass, classId);
      await this.outbox.record('class.deleted', { classId });
    });
  }

  /**
   * A class is over once its last week has come and no lesson, make-ups included, is still to end. After a lesson
   * that was called off it waits a week, so that staff can undo that or add a make-up.
   */
  @Sweep({ name: 'classes.complete', queue: 'housekeeping', everyMinutes: 5 })
  async completeFinished(): Promise<void> {
    const today = await this.settings.today();
    const finished = db
      .selectFrom('classes as c')
      .select('id')
      .where('endedAt', 'is', null)
      .where('status', '=', 'active')
      .where('lastDate', '<', addDays(today, 7))
      .where((eb) => {
        const lessons = eb.selectFrom('lessons').select('id').whereRef('classId', '=', 'c.id');
        const held = lessons.where('cancelledBy', 'is', null);
        const calledOff = lessons.where('cancelledBy', 'in', ['staff', 'closure']);
        return eb.and([
          eb('lastDate', '<', today).or(eb.exists(held)),
          eb.not(eb.exists(held.where('endsAt', '>', this.clock.now()))),
          eb.not(eb.exists(calledOff.where('endsAt', '>', this.clock.in(-7 * DAY)))),
        ]);
      });
    await eachApart(await this.database.rows(finished), ({ id }) =>
      this.gate.pass({ classIds: [id] }, async () => {
        if (!(await this.database.row(finished.where('id', '=', id)))) return;
        await this.end(await this.lock(id), 'completed');
        await this.outbox.record('class.completed', { classId: id });
      }),
    );
  }

  private async end(
    weekly: WeeklyClass,
    cause: 'cancelled' | 'dissolved' | 'completed',
    reason?: CancelReason,
  ): Promise<void> {
    this.setStatus(weekly, cause === 'completed' ? cause : 'cancelled', reason);
    await this.planner.replan([weekly.id]);
    await this.seats.endWithClass(weekly.id, cause);
  }

  private async isCopied(classId: string): Promise<boolean> {
    const copies = db
      .selectFrom('classes')
      .select('id')
      .where('copiedFromId', '=', classId)
      .where('status', '<>', 'cancelled');
    return Boolean(await this.database.row(copies));
  }

  private setStatus(
    weekly: WeeklyClass,
    status: WeeklyClass['status'],
    cancelReason: CancelReason | null = null,
  ): void {
    const endedAt = status === 'active' ? null : this.clock.now();
    Object.assign(weekly, { status, cancelReason, endedAt, version: weekly.version + 1 });
  }
}
