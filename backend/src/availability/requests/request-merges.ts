import { Injectable } from '@nestjs/common';
import { difference } from 'es-toolkit/array';
import { sql } from 'kysely';
import { sortMarks } from '../../contract/marks.ts';
import { Database } from '../../platform/database/database.ts';
import { arrayOf } from '../../platform/database/queries.ts';
import type { RecordedEvent } from '../../platform/events/events.ts';
import { OnEvents } from '../../platform/events/handlers.ts';
import { db } from '../tables.ts';
import { RequestStates } from './request-states.ts';

const REQUESTS = db.updateTable('availability_requests');

/** Requests follow a learner or a family that is merged into another. */
@Injectable()
export class RequestMerges {
  constructor(
    private readonly database: Database,
    private readonly states: RequestStates,
  ) {}

  @OnEvents({
    name: 'requests.follow-merged-learner',
    queue: 'housekeeping',
    events: ['learner.merged'],
    joinsChange: true,
  })
  async followLearner({ payload: { learnerId, duplicateId } }: RecordedEvent<'learner.merged'>): Promise<void> {
    const both = [learnerId, duplicateId];
    const open = await this.database.rows(
      db
        .selectFrom('availability_requests')
        .select(['id', 'classTypeId', 'marks', 'ifNeeded', 'withSiblings', 'gridLastMinute'])
        .where('learnerId', 'in', both)
        .where('closedAt', 'is', null)
        .orderBy('submittedAt'),
    );
    // Of two requests for one class type, the older keeps its place in line and takes the other's times too.
    for (const [older, newer] of Map.groupBy(open, ({ classTypeId }) => classTypeId).values()) {
      if (!older || !newer) continue;
      await this.states.withdraw((eb) => eb('id', '=', newer.id), 'moved');
      const marks = sortMarks([...older.marks, ...newer.marks]);
      await this.database.run(
        REQUESTS.set({
          marks,
          ifNeeded: difference(
            marks,
            [older, newer].flatMap((one) => difference(one.marks, one.ifNeeded)),
          ),
          withSiblings: older.withSiblings || newer.withSiblings,
          gridLastMinute: Math.max(older.gridLastMinute, newer.gridLastMinute),
        }).where('id', '=', older.id),
      );
    }
    // A seat that the other record had before a request was made is no answer to that request.
    await this.database.run(
      REQUESTS.set((eb) => {
        const earlier = eb
          .selectFrom('enrollments as e')
          .select('e.id')
          .where('e.learnerId', 'in', both)
          .whereRef((inner) => inner.fn.coalesce('e.offeredAt', 'e.enrolledAt'), '<', 'submittedAt');
        return { learnerId, earlierEnrollments: sql`${eb.ref('earlierEnrollments')} || ${arrayOf(earlier)}` };
      }).where('learnerId', 'in', both),
    );
  }

  @OnEvents({
    name: 'requests.follow-merged-account',
    queue: 'housekeeping',
    events: ['account.merged'],
    joinsChange: true,
  })
  async followAccount({ payload: { userId, duplicateId } }: RecordedEvent<'account.merged'>): Promise<void> {
    await this.database.run(REQUESTS.set({ formerUserId: userId }).where('formerUserId', '=', duplicateId));
  }
}
