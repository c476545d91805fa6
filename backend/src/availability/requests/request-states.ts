import { Injectable } from '@nestjs/common';
import type { AliasableExpression, Expression, ExpressionBuilder, SqlBool, UpdateObject } from 'kysely';
import { Clock } from '../../platform/clock.ts';
import { Database } from '../../platform/database/database.ts';
import type { EventPayloads } from '../../platform/events/events.ts';
import { Outbox } from '../../platform/events/outbox.ts';
import type { RequestEvent } from '../events.ts';
import { db, type Tables } from '../tables.ts';

const EXPIRIES_THAT_PAUSE = 2;

type Request = ExpressionBuilder<Tables, 'availability_requests'>;
export type Which = (request: Request) => Expression<SqlBool>;

export function userOf(request: Request): AliasableExpression<string> {
  const ofLearner = request
    .selectFrom('learners')
    .select('userId')
    .whereRef('learners.id', '=', 'availability_requests.learnerId');
  return request.fn.coalesce(ofLearner, 'formerUserId').$notNull();
}

function expiriesOf(request: Request): Expression<number> {
  return request
    .selectFrom('request_enrollments as had')
    .select((eb) => eb.fn.countAll<number>().as('expiries'))
    .whereRef('had.requestId', '=', 'availability_requests.id')
    .where('had.status', '=', 'expired')
    .$asScalar();
}

/** The steps between open, paused, withdrawn and fulfilled, each with its event. Call them in a transaction. */
@Injectable()
export class RequestStates {
  constructor(
    private readonly database: Database,
    private readonly outbox: Outbox,
    private readonly clock: Clock,
  ) {}

  /** Gives the number that were still open. */
  async withdraw(which: Which, cause: EventPayloads['request.withdrawn']['cause']): Promise<number> {
    const closed = await this.change(which, () => ({ state: 'withdrawn', closedAt: this.clock.now() }));
    await this.outbox.recordAll(
      'request.withdrawn',
      closed.map((event) => ({ ...event, cause })),
    );
    return closed.length;
  }

  /** Call it before offering seats, so that nobody who has let two offers expire gets a third. */
  async pauseUnanswered(): Promise<void> {
    const everExpired = db.selectFrom('enrollments').select('learnerId').where('status', '=', 'expired');
    const paused = await this.change(
      (eb) =>
        eb.and([
          eb('state', '=', 'open'),
          eb('learnerId', 'in', everExpired),
          eb(expiriesOf(eb), '>=', eb('forgivenExpiries', '+', EXPIRIES_THAT_PAUSE)),
        ]),
      () => ({ state: 'paused' }),
    );
    await this.outbox.recordAll('request.paused', paused);
  }

  async resume(requestId: string): Promise<void> {
    const resumed = await this.change(
      (eb) => eb.and({ id: requestId, state: 'paused' }),
      (eb) => ({ state: 'open', forgivenExpiries: expiriesOf(eb) }),
    );
    await this.outbox.recordAll('request.resumed', resumed);
  }

  /** Closes those whose learner has a seat in a running class; with `begunBy`, only once it has given them a lesson. */
  async fulfil(which: Which, begunBy?: Date): Promise<void> {
    const isSeated: Which = (request) =>
      request.exists(
        request
          .selectFrom('request_enrollments as had')
          .innerJoin('classes', 'classes.id', 'had.classId')
          .whereRef('had.requestId', '=', 'availability_requests.id')
          .where('had.status', '=', 'enrolled')
          .where('classes.status', '<>', 'pending')
          .$call((seats) =>
            begunBy
              ? seats.where((eb) =>
                  eb.exists(
                    eb
                      .selectFrom('lesson_roster as lesson')
                      .whereRef('lesson.classId', '=', 'had.classId')
                      .whereRef('lesson.enrollmentId', '=', 'had.enrollmentId')
                      .where('lesson.isCancelled', '=', false)
                      .where('lesson.startsAt', '<=', begunBy),
                  ),
                )
              : seats,
          ),
      );
    const fulfilled = await this.change(
      (eb) => eb.and([which(eb), isSeated(eb)]),
      () => ({ state: 'fulfilled', closedAt: this.clock.now() }),
    );
    await this.outbox.recordAll('request.fulfilled', fulfilled);
  }

  private change(
    which: Which,
    changes: (request: Request) => UpdateObject<Tables, 'availability_requests'>,
  ): Promise<RequestEvent[]> {
    return this.database.rows(
      db
        .updateTable('availability_requests')
        .set(changes)
        .where('closedAt', 'is', null)
        .where(which)
        .returning((eb) => ['id as requestId', 'classTypeId', 'learnerId', userOf(eb).as('userId')]),
    );
  }
}
