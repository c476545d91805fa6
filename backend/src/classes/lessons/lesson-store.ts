import { Injectable } from '@nestjs/common';
import { Clock } from '../../platform/clock.ts';
import { Database } from '../../platform/database/database.ts';
import { sql, type Sql } from '../../platform/database/sql.ts';
import { Outbox } from '../../platform/events/outbox.ts';
import { conflict, type Problem } from '../../platform/http/problem.ts';
import { Settings } from '../../platform/settings/settings.ts';
import { changesOf } from './lesson-changes.ts';
import { lessonLabel, tutorClashes } from './lesson-clashes.ts';
import type { ClosedSpan, PlannedLesson, Revision } from './plan-lessons.ts';

/** What happens when a tutor's hour is taken. Work that nobody is waiting on goes ahead, and leaves that lesson without one. */
export type OnTutorClash = 'refuse' | 'unassign';

const CLOSURES_LOCK = sql`hashtextextended('closures', 0)`;

/** The one writer of lessons, for use inside a transaction. */
@Injectable()
export class LessonStore {
  constructor(
    private readonly database: Database,
    private readonly settings: Settings,
    private readonly outbox: Outbox,
    private readonly clock: Clock,
  ) {}

  /** Waits for all planning in progress and keeps more from starting, so that no new lesson slips past a new closure. */
  async lockClosures(): Promise<void> {
    await this.database.run(sql`select pg_advisory_xact_lock(${CLOSURES_LOCK})`);
  }

  /** Closures cannot change until the transaction ends. Call it before reading lessons that will be revised. */
  async holdClosures(): Promise<void> {
    await this.database.run(sql`select pg_advisory_xact_lock_shared(${CLOSURES_LOCK})`);
  }

  closures(since: Date): Promise<ClosedSpan[]> {
    return this.database.rows<ClosedSpan>(sql`
      select id, name, starts_at as "startsAt", ends_at as "endsAt",
        array(select class_id from closure_opt_outs where closure_id = closures.id) as "optedOutClassIds"
      from closures where ends_at > ${since} order by starts_at, id`);
  }

  lessons(filter: Sql): Promise<PlannedLesson[]> {
    return this.database.rows<PlannedLesson>(sql`
      select id, class_id as "classId", week, starts_at as "startsAt", ends_at as "endsAt", tutor_id as "tutorId",
        cancelled_by as "cancelledBy", closure_id as "closureId",
        (select name from closures where id = closure_id) as "closureName", moved_from as "movedFrom",
        has_substitute as "hasSubstitute", despite_closures as "despiteClosures", note
      from lessons where ${filter}`);
  }

  async save(revisions: Revision[], onClash: OnTutorClash = 'refuse'): Promise<void> {
    if (revisions.length === 0) return;
    const clashes = await this.clashesIn(revisions);
    const [inTheWay] = clashes.values();
    if (inTheWay && onClash === 'refuse') throw await this.refusalFor(inTheWay);

    const unassigned = (lesson: PlannedLesson): PlannedLesson => ({ ...lesson, tutorId: null, hasSubstitute: true });
    // The constraint looks at each row in turn, and would trip over a lesson that is about to move out of the way.
    const stored = revisions.flatMap(({ before }) => (before?.tutorId ? [before.id] : []));
    if (stored.length > 0) await this.database.run(sql`update lessons set tutor_id = null where id = any(${stored})`);
    await this.write(revisions.map(({ after }) => (clashes.has(after) ? unassigned(after) : after)));

    const losses = [...clashes.keys()].map((before) => ({ before, after: unassigned(before) }));
    await this.outbox.recordAll(
      'lesson.tutor_changed',
      changesOf(losses, this.clock.now()).map((change) => ({
        classId: change.classId,
        lessonId: change.lessonId,
        changes: [change],
      })),
    );
  }

  /** The tutors stay locked, so that nothing else can take their hours meanwhile. */
  private async clashesIn(revisions: Revision[]): Promise<Map<PlannedLesson, PlannedLesson>> {
    const wanted = revisions.map(({ after }) => after).filter(({ tutorId, cancelledBy }) => tutorId && !cancelledBy);
    if (wanted.length === 0) return new Map();
    const tutorIds = [...new Set(wanted.map(({ tutorId }) => tutorId))];
    const earliest = new Date(wanted.reduce((first, { startsAt }) => Math.min(first, startsAt.getTime()), Infinity));
    await this.database.run(sql`select from tutors where id = any(${tutorIds}) order by id for no key update`);
    const held = await this.lessons(sql`
      tutor_id = any(${tutorIds}) and cancelled_by is null and starts_at > ${earliest}::timestamptz - interval '1 day'`);
    const revised = new Set(revisions.map(({ after }) => after.id));
    return tutorClashes(
      wanted,
      held.filter(({ id }) => !revised.has(id)),
    );
  }

  private async refusalFor({ classId, tutorId, startsAt }: PlannedLesson): Promise<Problem> {
    const { tutorName, className } = await this.database.one<{ tutorName: string; className: string }>(sql`
      select (select name from tutors where id = ${tutorId}) as "tutorName", t.name as "className"
      from classes c join class_types t on t.id = c.class_type_id where c.id = ${classId}`);
    const when = lessonLabel(startsAt, (await this.settings.read()).timeZone);
    const sentence = `${tutorName} already teaches ${className} on ${when}. Move that lesson or give it to another tutor first.`;
    return conflict('tutor_clash', sentence, 'tutorId');
  }

  private async write(lessons: PlannedLesson[]): Promise<void> {
    await this.database.run(sql`
      insert into lessons (id, class_id, week, starts_at, ends_at, tutor_id, cancelled_by, closure_id, moved_from,
        has_substitute, despite_closures, note, changed_at)
      select *, ${this.clock.now()}::timestamptz from jsonb_to_recordset(${JSON.stringify(lessons)}) as planned (
        id uuid, "classId" uuid, week date, "startsAt" timestamptz, "endsAt" timestamptz, "tutorId" uuid, "cancelledBy" text,
        "closureId" uuid, "movedFrom" timestamptz, "hasSubstitute" boolean, "despiteClosures" text[], note text
      )
      on conflict (id) do update set starts_at = excluded.starts_at, ends_at = excluded.ends_at, tutor_id = excluded.tutor_id,
        cancelled_by = excluded.cancelled_by, closure_id = excluded.closure_id, moved_from = excluded.moved_from,
        has_substitute = excluded.has_substitute, despite_closures = excluded.despite_closures, note = excluded.note,
        changed_at = excluded.changed_at, sequence = lessons.sequence + 1`);
  }
}
