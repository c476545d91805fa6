import { EntityManager } from '@mikro-orm/postgresql';
import { Injectable } from '@nestjs/common';
import type { CancelReason } from '../../contract/choices.ts';
import { Clock, DAY } from '../../platform/clock.ts';
import { Database } from '../../platform/database/database.ts';
import { sql } from '../../platform/database/sql.ts';
import { Sweep } from '../../platform/events/handlers.ts';
import { Outbox } from '../../platform/events/outbox.ts';
import { conflict, found } from '../../platform/http/problem.ts';
import { addDays, schoolMoment } from '../../platform/school-time.ts';
import { Settings } from '../../platform/settings/settings.ts';
import { Seats } from '../seats/seats.ts';
import { LessonPlanner } from '../lessons/lesson-planner.ts';
import type { OnTutorClash } from '../lessons/lesson-store.ts';
import { refuseTutorClash } from '../timetable/clashes.ts';
import { WeeklyClass } from '../catalog/class.entity.ts';

/** Every change of a class's status. */
@Injectable()
export class ClassLifecycle {
  constructor(
    private readonly em: EntityManager,
    private readonly database: Database,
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
    if (weekly.endedAt) throw conflict('class_ended', `Cannot edit ${weekly.status} classes`);
    return weekly;
  }

  /** Starts a pending class once enough learners have accepted. */
  activateIfReady(classId: string): Promise<void> {
    return this.database.transaction(async () => {
      const { status } = await this.seats.lockClass(classId);
      if (status !== 'pending') return;
      const { enrolled, minSize } = await this.seats.count(classId);
      if (enrolled < minSize) return;
      // A learner's yes must not fail because the tutor has since taken a single lesson at this hour.
      await this.setStatus(await this.lock(classId), { status: 'active' }, 'unassign');
      await this.outbox.record('class.activated', { classId });
    });
  }

  cancel(classId: string, reason: CancelReason): Promise<void> {
    return this.database.transaction(async () => {
      await this.setStatus(await this.lockLive(classId), { status: 'cancelled', cancelReason: reason });
      await this.seats.endWithClass(classId, 'cancelled');
      await this.outbox.record('class.cancelled', { classId, reason });
    });
  }

  /** Calls off a class that is still pending, and does nothing to any other. */
  dissolve(classId: string): Promise<void> {
    return this.database.transaction(async () => {
      const weekly = await this.lock(classId);
      if (weekly.status !== 'pending') return;
      await this.setStatus(weekly, { status: 'cancelled', cancelReason: 'Insufficient enrollment' });
      await this.seats.endWithClass(classId, 'dissolved');
      await this.outbox.record('class.dissolved', { classId });
    });
  }

  /** Reopens a cancelled class with nobody in it. */
  reactivate(classId: string): Promise<void> {
    return this.database.transaction(async () => {
      const weekly = await this.lock(classId);
      if (weekly.status !== 'cancelled')
        throw conflict('class_not_cancelled', 'Only a cancelled class can be reactivated');
      if (weekly.lastDate && weekly.lastDate < (await this.today())) {
        throw conflict('class_over', 'The last date of this class has passed. Duplicate it instead.');
      }
      await refuseTutorClash(this.database, classId);
      await this.setStatus(weekly, { status: 'active' });
      await this.outbox.record('class.reactivated', { classId });
    });
  }

  remove(classId: string): Promise<void> {
    return this.database.transaction(async () => {
      await this.seats.lockClass(classId);
      if (await this.database.row(sql`select from enrollments where class_id = ${classId} limit 1`)) {
        throw conflict('class_in_use', 'People have joined this class, so it can be cancelled but not deleted');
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
    const today = await this.today();
    const finished = sql`
      select c.id from classes c
      where c.ended_at is null and c.status = 'active' and c.last_date < ${addDays(today, 7)}
        and (c.last_date < ${today} or exists (select from lessons where class_id = c.id and cancelled_by is null))
        and not exists (
          select from lessons where class_id = c.id and (
            cancelled_by is null and ends_at > ${this.clock.now()}
            or cancelled_by in ('staff', 'closure') and ends_at > ${this.clock.in(-7 * DAY)}
          )
        )`;
    for (const { id } of await this.database.rows<{ id: string }>(finished)) {
      await this.database.transaction(async () => {
        const weekly = await this.lock(id);
        if (!(await this.database.row(sql`${finished} and c.id = ${id}`))) return;
        await this.setStatus(weekly, { status: 'completed' });
        await this.seats.endWithClass(id, 'completed');
        await this.outbox.record('class.completed', { classId: id });
      });
    }
  }

  private async setStatus(
    weekly: WeeklyClass,
    { status, cancelReason = null }: { status: WeeklyClass['status']; cancelReason?: CancelReason | null },
    onClash: OnTutorClash = 'refuse',
  ): Promise<void> {
    const endedAt = status === 'active' ? null : this.clock.now();
    Object.assign(weekly, { status, cancelReason, endedAt, version: weekly.version + 1 });
    await this.planner.replan(weekly.id, onClash);
  }

  private async today(): Promise<string> {
    return schoolMoment(this.clock.now(), (await this.settings.read()).timeZone).date;
  }
}
