import { Injectable } from '@nestjs/common';
import { ClassTypes } from '../../classes/catalog/class-types.ts';
import type { StaffAvailabilityBody } from '../../contract/availability.ts';
import type { WaitingReason } from '../../contract/forming.ts';
import { goalFault } from '../../contract/goals.ts';
import { NO_GOAL, trackOf, type AgeBand, type Track } from '../../contract/tracks.ts';
import { sortMarks, type Mark } from '../../contract/week.ts';
import { Clock } from '../../platform/clock.ts';
import { Database } from '../../platform/database/database.ts';
import { allOf, sql, type Sql } from '../../platform/database/sql.ts';
import type { EventPayloads, RecordedEvent } from '../../platform/events/events.ts';
import { OnEvents, Sweep } from '../../platform/events/handlers.ts';
import { Outbox } from '../../platform/events/outbox.ts';
import { found, invalid, refusal } from '../../platform/http/problem.ts';
import type { RequestEvent, RequestSource } from '../events.ts';
import {
  ENROLLMENTS_SINCE,
  ENROLLMENTS_WITH_CLASS,
  EXPIRIES,
  REQUESTS,
  REQUEST_EVENT_COLUMNS,
  goalOf,
  requestsWhere,
  type RequestRow,
} from './request.queries.ts';

const EXPIRIES_THAT_PAUSE = 2;

export interface RequestEntry {
  learnerId: string;
  classTypeId: string;
  track: Track;
  marks: readonly Mark[];
}

/** Every change of an availability request. Where a method takes an `ownerId`, another family's is not found. */
@Injectable()
export class Requests {
  constructor(
    private readonly database: Database,
    private readonly classTypes: ClassTypes,
    private readonly outbox: Outbox,
    private readonly clock: Clock,
  ) {}

  /** Makes the learner's request for this class type, or edits the open one and keeps its date. */
  submit(body: StaffAvailabilityBody, ownerId?: string): Promise<{ requestId: string; isNew: boolean }> {
    const { classTypeId, learnerId, availabilities: marks, cantoneseLevel = null, ...mandarinGoal } = body;
    return this.database.transaction(async () => {
      const { language, isActive } = await this.classTypes.view(classTypeId);
      const fault = goalFault(language, body);
      if (fault) throw invalid({ [fault.field]: fault.message });
      const learner = await this.database.row<{ ageBand: AgeBand }>(sql`
        select l.age_band as "ageBand" from learners l join users u on u.id = l.user_id
        where l.id = ${learnerId} and u.closed_at is null and ${allOf(ownerId && sql`u.id = ${ownerId}`)}
        for no key update of l`);
      const { ageBand } = found(learner, 'Learner');
      const goal = { ...NO_GOAL, ...(language === 'cantonese' ? { cantoneseLevel } : mandarinGoal) };

      const same = sql`r.learner_id = ${learnerId} and r.class_type_id = ${classTypeId} and r.closed_at is null`;

      const entry = { learnerId, classTypeId, marks, track: trackOf(goal, ageBand) };
      const { added } = await this.storeAll([entry], ownerId ? 'own' : 'staff');
      if (added > 0 && !isActive) throw refusal('class_type_archived', undefined, 'classTypeId');
      await this.unpause(same);
      const { id } = await this.database.one<{ id: string }>(sql`select id from availability_requests r where ${same}`);
      return { requestId: id, isNew: added > 0 };
    });
  }

  /**
   * Stores checked entries, at most one per learner and class type. One that is already stored changes nothing.
   * An import's events start no work, so its caller enqueues `matching.run` once.
   */
  storeAll(entries: readonly RequestEntry[], source: RequestSource): Promise<{ added: number; edited: number }> {
    const rows = JSON.stringify(entries.map((entry) => ({ ...entry, marks: sortMarks(entry.marks) })));
    const given = sql`jsonb_to_recordset(${rows}) as entry ("learnerId" uuid, "classTypeId" uuid, track text, marks text[])`;
    return this.database.transaction(async () => {
      // Someone who is already in a running class is asking for another, and starts a new wait.
      await this.fulfil(
        sql`r.closed_at is null and (r.learner_id, r.class_type_id) in (select "learnerId", "classTypeId" from ${given})`,
      );
      const stored = await this.database.rows<RequestEvent & { isNew: boolean }>(sql`
        insert into availability_requests as r (learner_id, class_type_id, track, marks, state, submitted_at, earlier_enrollments)
        select "learnerId", "classTypeId", track, marks, 'open', ${this.clock.now()}, array(
          select e.id from ${ENROLLMENTS_WITH_CLASS}
          where e.learner_id = "learnerId" and c.class_type_id = "classTypeId" and e.status <> 'waitlisted'
        )
        from ${given}
        on conflict (learner_id, class_type_id) where closed_at is null do update
          set track = excluded.track, marks = excluded.marks
          where (r.track, r.marks) <> (excluded.track, excluded.marks)
        returning ${REQUEST_EVENT_COLUMNS}, xmax = 0 as "isNew"`);
      const eventsOf = (wanted: boolean): EventPayloads['request.edited'][] =>
        stored.flatMap(({ isNew, ...event }) => (isNew === wanted ? [{ ...event, source }] : []));
      const [added, edited] = [eventsOf(true), eventsOf(false)];
      if (source === 'import') {
        await this.outbox.recordAll('request.imported', stored);
      } else {
        await this.outbox.recordAll('request.submitted', added);
        await this.outbox.recordAll('request.edited', edited);
      }
      return { added: added.length, edited: edited.length };
    });
  }

  /** Adds times to a locked request, or moves it to another level. */
  async widen(
    request: RequestRow,
    { marks = [], track = request.track }: Partial<RequestEntry>,
    source: RequestSource,
  ): Promise<void> {
    const { learnerId, classTypeId, availabilities } = request;
    await this.storeAll([{ learnerId, classTypeId, track, marks: [...availabilities, ...marks] }], source);
  }

  async read(requestId: string, ownerId?: string): Promise<RequestRow> {
    const query = requestsWhere(allOf(sql`r.id = ${requestId}`, ownerId && sql`l.user_id = ${ownerId}`));
    return found(await this.database.row<RequestRow>(query), 'Request');
  }

  /** A request is guarded by its learner's lock, as their seats are. */
  async lock(requestId: string, ownerId?: string): Promise<RequestRow> {
    await this.lockLearner((await this.read(requestId, ownerId)).learnerId);
    return this.read(requestId);
  }

  /** A repeat changes nothing. An offer that is out stays open. */
  withdraw(requestId: string, ownerId?: string): Promise<void> {
    return this.database.transaction(async () => {
      const { status } = await this.lock(requestId, ownerId);
      const closed = await this.close(sql`r.id = ${requestId}`, ownerId ? 'own_choice' : 'staff');
      if (closed === 0 && status !== 'withdrawn') throw refusal('request_closed');
    });
  }

  resume(requestId: string, ownerId?: string): Promise<void> {
    return this.database.transaction(async () => {
      const { status } = await this.lock(requestId, ownerId);
      if (status === 'withdrawn') throw refusal('request_closed');
      await this.unpause(sql`r.id = ${requestId}`);
    });
  }

  /** Call it before offering seats, so that nobody who has let two offers expire gets a third. */
  async pauseUnanswered(): Promise<void> {
    const paused = await this.database.rows<RequestEvent>(sql`
      update availability_requests r set state = 'paused'
      where r.state = 'open' and r.learner_id in (select learner_id from enrollments where status = 'expired')
        and ${EXPIRIES} - r.forgiven_expiries >= ${EXPIRIES_THAT_PAUSE}
      returning ${REQUEST_EVENT_COLUMNS}`);
    await this.outbox.recordAll('request.paused', paused);
  }

  /** Every request that is not named loses its reason. */
  async storeReasons(reasons: ReadonlyMap<string, WaitingReason>): Promise<void> {
    await this.database.run(sql`
      update availability_requests set reason = given.reason
      from availability_requests r
      left join unnest(${[...reasons.keys()]}::uuid[], ${[...reasons.values()]}::text[]) as given (id, reason) using (id)
      where availability_requests.id = r.id and r.state = 'open' and r.reason is distinct from given.reason`);
  }

  /** Until the first lesson a seat can still fall through; whoever leaves after it is not put back in the pool. */
  @Sweep({ name: 'requests.fulfil', queue: 'housekeeping', everyMinutes: 15 })
  async fulfilStarted(): Promise<void> {
    const hasBegun = sql`exists (
      select from lessons
      where class_id = c.id and cancelled_by is null and starts_at between e.enrolled_at and ${this.clock.now()})`;
    await this.database.transaction(() => this.fulfil(sql`r.closed_at is null`, hasBegun));
  }

  @OnEvents({ name: 'requests.withdraw-closed-account', queue: 'housekeeping', events: ['account.closed'] })
  async withdrawClosedAccount({ payload }: RecordedEvent<'account.closed'>): Promise<void> {
    await this.close(
      sql`r.learner_id in (select id from learners where user_id = ${payload.userId})`,
      'account_closed',
    );
  }

  @OnEvents({ name: 'requests.follow-age-band', queue: 'housekeeping', events: ['learner.changed'] })
  async followAgeBand({ payload: { learnerId, fields } }: RecordedEvent<'learner.changed'>): Promise<void> {
    if (!fields.includes('ageBand')) return;
    await this.lockLearner(learnerId);
    const open = await this.database.rows<{ id: string; track: Track; ageBand: AgeBand }>(sql`
      select r.id, r.track, l.age_band as "ageBand" from ${REQUESTS} where l.id = ${learnerId} and r.closed_at is null`);
    for (const { id, track, ageBand } of open) {
      await this.database.run(
        sql`update availability_requests set track = ${trackOf(goalOf(track), ageBand)} where id = ${id}`,
      );
    }
    if (open.length > 0) await this.outbox.enqueue('matching.run');
  }

  private async lockLearner(learnerId: string): Promise<void> {
    await this.database.run(sql`select from learners where id = ${learnerId} for no key update`);
  }

  private async close(which: Sql, cause: EventPayloads['request.withdrawn']['cause']): Promise<number> {
    const closed = await this.database.rows<RequestEvent>(sql`
      update availability_requests r set state = 'withdrawn', closed_at = ${this.clock.now()}
      where ${which} and r.closed_at is null returning ${REQUEST_EVENT_COLUMNS}`);
    await this.outbox.recordAll(
      'request.withdrawn',
      closed.map((event) => ({ ...event, cause })),
    );
    return closed.length;
  }

  private async unpause(which: Sql): Promise<void> {
    const resumed = await this.database.rows<RequestEvent>(sql`
      update availability_requests r set state = 'open', forgiven_expiries = ${EXPIRIES}
      where ${which} and r.state = 'paused' returning ${REQUEST_EVENT_COLUMNS}`);
    await this.outbox.recordAll('request.resumed', resumed);
  }

  private async fulfil(which: Sql, seatIs: Sql = sql`true`): Promise<void> {
    const fulfilled = await this.database.rows<RequestEvent>(sql`
      update availability_requests r set state = 'fulfilled', closed_at = ${this.clock.now()}
      where ${which} and exists (select ${ENROLLMENTS_SINCE} and e.status = 'enrolled' and c.status <> 'pending' and ${seatIs})
      returning ${REQUEST_EVENT_COLUMNS}`);
    await this.outbox.recordAll('request.fulfilled', fulfilled);
  }
}
