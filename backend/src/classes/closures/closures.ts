import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { CLOSURE_LIMITS, type ClosureBody, type ClosureChanges, type ClosureOutcome } from '../../contract/closures.ts';
import { Clock } from '../../platform/clock.ts';
import { Database } from '../../platform/database/database.ts';
import { sql } from '../../platform/database/sql.ts';
import type { RecordedEvent } from '../../platform/events/events.ts';
import { OnEvents } from '../../platform/events/handlers.ts';
import { Outbox } from '../../platform/events/outbox.ts';
import { conflict, found } from '../../platform/http/problem.ts';
import { Settings } from '../../platform/settings/settings.ts';
import type { LessonChange } from '../lessons/events.ts';
import { changesOf } from '../lessons/lesson-changes.ts';
import { LessonLists } from '../lists/lesson-lists.ts';
import { LessonPlanner } from '../lessons/lesson-planner.ts';
import { LessonStore } from '../lessons/lesson-store.ts';
import { followingClosures, revisionsOf } from '../lessons/plan-lessons.ts';
import { ClosureLists, FALLS_IN_CLOSURE } from './closure-lists.ts';
import { timesOf } from './closure-times.ts';

function countsOf(changes: LessonChange[]): Pick<ClosureOutcome, 'cancelled' | 'restored'> {
  const cancelled = changes.filter(({ after }) => after.isCancelled).length;
  return { cancelled, restored: changes.length - cancelled };
}

/** A closure cancels every lesson that it overlaps, past ones too: a typhoon is often entered afterwards. */
@Injectable()
export class Closures {
  constructor(
    private readonly database: Database,
    private readonly store: LessonStore,
    private readonly planner: LessonPlanner,
    private readonly lists: ClosureLists,
    private readonly lessonLists: LessonLists,
    private readonly settings: Settings,
    private readonly outbox: Outbox,
    private readonly clock: Clock,
  ) {}

  /** However many there are, each person is told once. */
  add(bodies: ClosureBody[]): Promise<ClosureOutcome> {
    return this.database.transaction(async () => {
      const added = bodies.map((body) => ({ id: randomUUID(), body }));
      const closureIds = added.map(({ id }) => id);
      const changes = await this.follow(closureIds, async () => {
        const { timeZone } = await this.settings.read();
        for (const { id, body } of added) await this.write(id, body, timeZone);
      });
      return this.announce('closure.added', closureIds, changes);
    });
  }

  change(closureId: string, fields: ClosureChanges): Promise<ClosureOutcome> {
    return this.database.transaction(async () => {
      const changes = await this.follow([closureId], async () => {
        const body = { ...(await this.lists.one(closureId)), ...fields };
        await this.write(closureId, body, (await this.settings.read()).timeZone);
      });
      return this.announce('closure.changed', [closureId], changes);
    });
  }

  /** Its lessons take place again, except those that are cancelled for another reason as well. */
  remove(closureId: string): Promise<ClosureOutcome> {
    return this.database.transaction(async () => {
      const changes = await this.follow([closureId], async () => {
        found(await this.database.row(sql`delete from closures where id = ${closureId} returning id`), 'Closure');
      });
      return this.announce('closure.removed', [closureId], changes);
    });
  }

  setOptOut(closureId: string, classId: string, isOptedOut: boolean): Promise<ClosureOutcome> {
    return this.database.transaction(async () => {
      let rowsChanged = 0;
      const changes = await this.follow([closureId], async () => {
        await this.lists.one(closureId);
        found(await this.database.row(sql`select from classes where id = ${classId} for key share`), 'Class');
        rowsChanged = await this.database.run(
          isOptedOut
            ? sql`insert into closure_opt_outs (closure_id, class_id) values (${closureId}, ${classId}) on conflict do nothing`
            : sql`delete from closure_opt_outs where closure_id = ${closureId} and class_id = ${classId}`,
        );
      });
      const event = isOptedOut ? 'closure.opted_out' : 'closure.opted_in';
      if (rowsChanged > 0) await this.outbox.record(event, { classId, closureIds: [closureId], changes });
      return this.outcome([closureId], changes);
    });
  }

  /** Classes keep their day and time, and holidays their dates. What staff placed at an instant stays at that instant. */
  @OnEvents({ name: 'lessons.follow-time-zone', queue: 'housekeeping', events: ['settings.changed'] })
  async followTimeZone({ payload }: RecordedEvent<'settings.changed'>): Promise<void> {
    if (!payload.fields.includes('timeZone')) return;
    await this.store.lockClosures();
    const { timeZone } = await this.settings.read();
    const wholeDays = await this.database.rows<{ id: string; firstDate: string; lastDate: string }>(sql`
      select id, first_date as "firstDate", last_date as "lastDate" from closures where first_date is not null`);
    for (const closure of wholeDays) {
      const { startsAt, endsAt } = timesOf(closure, timeZone);
      await this.database.run(
        sql`update closures set starts_at = ${startsAt}, ends_at = ${endsAt} where id = ${closure.id}`,
      );
    }
    const classes = await this.database.rows<{ id: string }>(sql`select id from classes where status = 'active'`);
    await this.planner.replanAll(
      classes.map(({ id }) => id),
      'unassign',
    );
  }

  private async write(id: string, body: ClosureBody, timeZone: string): Promise<void> {
    const { startsAt, endsAt, firstDate, lastDate } = timesOf(body, timeZone);
    const twin = sql`select from closures where id <> ${id} and name = ${body.name} and starts_at = ${startsAt} and ends_at = ${endsAt}`;
    if (await this.database.row(twin)) throw conflict('closure_exists', `${body.name} has already been added`, 'name');
    await this.database.run(sql`
      insert into closures (id, name, starts_at, ends_at, first_date, last_date, created_at)
      values (${id}, ${body.name}, ${startsAt}, ${endsAt}, ${firstDate}, ${lastDate}, ${this.clock.now()})
      on conflict (id) do update set name = excluded.name, starts_at = excluded.starts_at, ends_at = excluded.ends_at,
        first_date = excluded.first_date, last_date = excluded.last_date`);
  }

  /** Makes an edit to some closures, then revises the lessons that they held before it and those that they cover now. */
  private async follow(closureIds: string[], edit: () => Promise<void>): Promise<LessonChange[]> {
    await this.store.lockClosures();
    const heldBefore = await this.store.lessons(sql`closure_id = any(${closureIds})`);
    await edit();
    const coveredNow = await this.store.lessons(sql`
      cancelled_by is null and id in (
        select lesson.id from closures closure join lessons lesson on ${FALLS_IN_CLOSURE} where closure.id = any(${closureIds})
      )`);
    const closures = await this.store.closures(new Date(0));
    const revisions = [...heldBefore, ...coveredNow].flatMap((lesson) =>
      revisionsOf(lesson, followingClosures(lesson, closures)),
    );
    await this.store.save(revisions);
    return changesOf(revisions, this.clock.now());
  }

  private async announce(
    event: 'closure.added' | 'closure.changed' | 'closure.removed',
    closureIds: string[],
    changes: LessonChange[],
  ): Promise<ClosureOutcome> {
    await this.outbox.record(event, { closureIds, changes });
    await this.outbox.recordAll(
      'closure.applied',
      [...Map.groupBy(changes, ({ classId }) => classId)].map(([classId, own]) => ({
        classId,
        closureNames: [...new Set(own.flatMap(({ before, after }) => after.closureName ?? before?.closureName ?? []))],
        ...countsOf(own),
      })),
    );
    return this.outcome(closureIds, changes);
  }

  private async outcome(closureIds: string[], changes: LessonChange[]): Promise<ClosureOutcome> {
    const shown = changes.slice(0, CLOSURE_LIMITS.lessonsShown).map(({ lessonId }) => lessonId);
    return {
      closures: await this.lists.some(closureIds),
      ...countsOf(changes),
      lessons: await this.lessonLists.some(shown),
      audience: await this.lessonLists.audience(changes),
    };
  }
}
