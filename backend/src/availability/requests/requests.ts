import { Injectable } from '@nestjs/common';
import { ClassTypes } from '../../classes/catalog/class-types.ts';
import { Offers } from '../../classes/enrollments/offers.ts';
import type { StaffAvailabilityBody, WithdrawQuery } from '../../contract/availability.ts';
import { isForAge, type AgeBand } from '../../contract/tracks.ts';
import { Clock } from '../../platform/clock.ts';
import { Database } from '../../platform/database/database.ts';
import type { EventPayloads } from '../../platform/events/events.ts';
import { Outbox } from '../../platform/events/outbox.ts';
import { found, invalid, notFound, refusal } from '../../platform/http/problem.ts';
import { Settings } from '../../platform/settings/settings.ts';
import type { RequestSource } from '../events.ts';
import { db } from '../tables.ts';
import { isAmong, upsertOf, type RequestEntry } from './request-entries.ts';
import { requestRows, type RequestRow } from './request-rows.ts';
import { RequestStates } from './request-states.ts';
import { wantedTrack } from './wanted-track.ts';

export type { RequestEntry };

export interface Submitted {
  requestId: string;
  isNew: boolean;
  isChanged: boolean;
}

/** What families and staff do to requests. Where a method takes an `ownerId`, another family's is not found. */
@Injectable()
export class Requests {
  constructor(
    private readonly database: Database,
    private readonly classTypes: ClassTypes,
    private readonly offers: Offers,
    private readonly states: RequestStates,
    private readonly settings: Settings,
    private readonly outbox: Outbox,
    private readonly clock: Clock,
  ) {}

  /** Makes the learner's request for this class type, or edits the open one and keeps its date. */
  submit(body: StaffAvailabilityBody, ownerId?: string): Promise<Submitted> {
    const { classTypeId, learnerId, replacesId, availabilities, ifNeeded = [], withSiblings = false } = body;
    return this.database.transaction(async () => {
      const type = await this.classTypes.hold(classTypeId);
      const { ageBand, userId } = found(await this.lockLearner(learnerId), 'Learner');
      if (ownerId && ownerId !== userId) throw notFound('Learner');

      const open = db
        .selectFrom('availability_requests')
        .select(['id', 'marks', 'track'])
        .where((eb) => eb.and({ learnerId, classTypeId }))
        .where('closedAt', 'is', null);
      const [track, stored] = [wantedTrack(type, body, ageBand), await this.database.row(open)];
      // Staff may know better, and what they chose stands.
      const level = ownerId && track !== stored?.track && type.levels.find((each) => each.track === track);
      if (level && !isForAge(level, ageBand)) throw invalid({ track: 'level_for_other_ages' });
      await this.settings.checkMarks('ifNeeded', ifNeeded, stored?.marks);
      const grid = await this.settings.checkMarks('availabilities', availabilities, stored?.marks);

      const entry = {
        learnerId,
        classTypeId,
        track,
        marks: [...availabilities, ...ifNeeded],
        ifNeeded,
        withSiblings,
        ...grid,
      };
      const waitingSince = replacesId ? await this.giveUpFor(entry, await this.lock(replacesId, userId)) : undefined;
      const { added, edited } = await this.storeAll([entry], ownerId ? 'own' : 'staff', waitingSince);
      if (added > 0 && !type.isActive && !waitingSince) throw refusal('class_type_archived', undefined, 'classTypeId');
      const { id } = await this.database.one(open);
      await this.states.resume(id);
      return { requestId: id, isNew: added > 0, isChanged: added + edited > 0 };
    });
  }

  /**
   * Stores checked entries, at most one per learner and class type. One that is already stored changes nothing.
   * An import's events start no work, so its caller enqueues `matching.run` once.
   */
  storeAll(
    entries: readonly RequestEntry[],
    source: RequestSource,
    submittedAt = this.clock.now(),
  ): Promise<{ added: number; edited: number }> {
    return this.database.transaction(async () => {
      // Someone who is already in a running class is asking for another, and starts a new wait.
      await this.states.fulfil(isAmong(entries));
      const stored = await this.database.rows(upsertOf(entries, submittedAt));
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
    await this.storeAll([{ ...request, track, marks: [...request.marks, ...marks] }], source);
  }

  async read(requestId: string, ownerId?: string): Promise<RequestRow> {
    const request = found(await this.database.row(requestRows.where('request.id', '=', requestId)), 'Request');
    if (ownerId && ownerId !== request.userId) throw notFound('Request');
    return request;
  }

  /** A request is guarded by its learner's lock, as their seats are. */
  async lock(requestId: string, ownerId?: string): Promise<RequestRow> {
    await this.lockLearner((await this.read(requestId, ownerId)).learnerId);
    return this.read(requestId);
  }

  /** Undefined for one who was removed, or whose account is closed. */
  lockLearner(learnerId: string): Promise<{ ageBand: AgeBand; userId: string } | undefined> {
    return this.database.row(
      db
        .selectFrom('learners')
        .innerJoin('users', 'users.id', 'learners.userId')
        .select(['ageBand', 'userId'])
        .where('learners.id', '=', learnerId)
        .where('users.closedAt', 'is', null)
        .forNoKeyUpdate('learners'),
    );
  }

  /** A repeat changes nothing. An offer that is out stays open, unless it is declined too. */
  withdraw(requestId: string, { declineOffer }: WithdrawQuery, ownerId?: string): Promise<void> {
    return this.database.transaction(async () => {
      // Declining locks the class before the learner, so it comes first.
      const { status: before, enrollmentId } = await this.read(requestId, ownerId);
      if (declineOffer && before === 'offered' && enrollmentId) await this.offers.decline(enrollmentId, ownerId);
      const { status } = await this.lock(requestId);
      const closed = await this.states.withdraw((eb) => eb('id', '=', requestId), ownerId ? 'own_choice' : 'staff');
      if (closed === 0 && status !== 'withdrawn') throw refusal('request_closed');
    });
  }

  resume(requestId: string, ownerId?: string): Promise<void> {
    return this.database.transaction(async () => {
      const { status } = await this.lock(requestId, ownerId);
      if (status === 'withdrawn') throw refusal('request_closed');
      await this.states.resume(requestId);
    });
  }

  /** Withdraws a request that is moving to another of the family's learners, and gives the date that moves with it. */
  private async giveUpFor({ learnerId, classTypeId }: RequestEntry, request: RequestRow): Promise<Date | undefined> {
    if (request.classTypeId !== classTypeId) throw notFound('Request');
    if (request.learnerId === learnerId || request.status === 'withdrawn') return undefined;
    if (request.status === 'offered' || request.status === 'placed')
      throw refusal('request_has_spot', { learner: request.learnerName });
    await this.states.withdraw((eb) => eb('id', '=', request.id), 'moved');
    return request.submittedAt;
  }
}
