import { Injectable } from '@nestjs/common';
import { Offers } from '../../classes/enrollments/offers.ts';
import { ClassLifecycle } from '../../classes/lifecycle/class-lifecycle.ts';
import { Seats } from '../../classes/seats/seats.ts';
import type { EnrollmentSource } from '../../contract/choices.ts';
import { Clock, DAY } from '../../platform/clock.ts';
import { Database } from '../../platform/database/database.ts';
import { eachApart } from '../../platform/events/each-apart.ts';
import type { RecordedEvent } from '../../platform/events/events.ts';
import { OnEvents, Sweep } from '../../platform/events/handlers.ts';
import { boardOf, type CourseTrack } from '../pool/pool.ts';
import { Pools } from '../pool/pools.ts';
import { nextInLine } from '../pool/waitlists.ts';
import { RequestStates } from '../requests/request-states.ts';
import { db } from '../tables.ts';
import { ProposalStore } from './proposal-store.ts';

const LONGEST_PENDING = 7 * DAY;

/** Live classes that were filled from here: by a proposal, or from a near miss. */
const FORMED_CLASSES = db
  .selectFrom('classes as c')
  .leftJoin('near_miss_classes as opened', 'opened.classId', 'c.id')
  .where('c.endedAt', 'is', null)
  .where((eb) =>
    eb('opened.classId', 'is not', null).or(
      eb.exists(eb.selectFrom('enrollments').whereRef('classId', '=', 'c.id').where('source', '=', 'proposal')),
    ),
  );

type SeatFreed = RecordedEvent<'enrollment.declined' | 'enrollment.expired' | 'enrollment.left'>;

interface Reserve {
  learnerId: string;
  source: EnrollmentSource;
}

/** What follows an offer that is not taken up: the next learner who fits, or the end of a class that cannot start. */
@Injectable()
export class Reserves {
  constructor(
    private readonly database: Database,
    private readonly store: ProposalStore,
    private readonly pools: Pools,
    private readonly states: RequestStates,
    private readonly seats: Seats,
    private readonly offers: Offers,
    private readonly lifecycle: ClassLifecycle,
    private readonly clock: Clock,
  ) {}

  @OnEvents({
    name: 'proposals.offer-to-reserve',
    queue: 'housekeeping',
    events: ['enrollment.declined', 'enrollment.expired', 'enrollment.left'],
    joinsChange: true,
  })
  async refill({ name, payload: { classId, source } }: SeatFreed): Promise<void> {
    const formed = await this.database.row(
      FORMED_CLASSES.innerJoin('class_seats as seats', 'seats.classId', 'c.id')
        .select(['c.classTypeId as course', 'c.track', 'c.status', 'seats.minSize'])
        .select(['opened.classId as openedId', 'opened.fullClassId'])
        .where('c.id', '=', classId),
    );
    if (!formed) return;
    const { course, track, minSize, openedId, fullClassId } = formed;
    const wasOurOffer = name !== 'enrollment.left' && source === (fullClassId ? 'waitlist' : 'proposal');
    if (formed.status === 'pending' || wasOurOffer) {
      await this.store.lock();
      await this.states.pauseUnanswered();
      const { status } = await this.seats.lockClass(classId);
      const lacking = status === 'pending' ? minSize - (await this.seatsHeld(classId)) : 0;
      const reserves = [
        ...(fullClassId ? await this.fromWaitlist(fullClassId) : []),
        ...(track ? await this.fromPool(classId, { course, track }, lacking > 0) : []),
      ];
      if (!(await this.offerTo(reserves, classId, lacking))) return this.lifecycle.dissolve(classId);
    }
    if (openedId && !fullClassId) await this.callOffIfDeserted(classId);
  }

  @Sweep({ name: 'proposals.dissolve-overdue', queue: 'housekeeping', everyMinutes: 5 })
  async dissolveOverdue(): Promise<void> {
    const overdue = await this.database.rows(
      FORMED_CLASSES.select('c.id')
        .where('c.status', '=', 'pending')
        .where('c.createdAt', '<=', this.clock.in(-LONGEST_PENDING)),
    );
    await eachApart(overdue, ({ id }) => this.lifecycle.dissolve(id));
  }

  /** Offers one seat, or as many as are lacking, and says whether none is lacking then. */
  private async offerTo(reserves: readonly Reserve[], classId: string, lacking: number): Promise<boolean> {
    if (reserves.length < lacking) return false;
    let offered = 0;
    for (const { learnerId, source } of reserves) {
      const outcome = await this.offers.offer(classId, learnerId, source);
      if ('enrollment' in outcome && ++offered >= lacking) break;
    }
    return offered >= lacking;
  }

  /** A class that was opened below its minimum runs for whoever comes, but not for nobody. */
  private async callOffIfDeserted(classId: string): Promise<void> {
    const taught = db
      .selectFrom('lesson_roster')
      .select('lessonId')
      .where('classId', '=', classId)
      .where('startsAt', '<=', this.clock.now());
    await this.seats.lockClass(classId);
    if ((await this.seatsHeld(classId)) > 0 || (await this.database.row(taught.limit(1)))) return;
    await this.lifecycle.cancel(classId, 'Insufficient enrollment');
  }

  private seatsHeld(classId: string): Promise<number> {
    return this.database.count(db.selectFrom('held_seats').select('enrollmentId').where('classId', '=', classId));
  }

  private async fromWaitlist(fullClassId: string): Promise<Reserve[]> {
    const queue = await this.database.rows(nextInLine(fullClassId, this.clock.now()));
    return queue.map(({ learnerId }) => ({ learnerId, source: 'waitlist' }));
  }

  /** Learners who fit, longest wait first. Those in another proposal come last, and only to save a class. */
  private async fromPool(classId: string, { course, track }: CourseTrack, isAtStake: boolean): Promise<Reserve[]> {
    const pool = await this.pools.load([{ course, track }]);
    const board = boardOf(pool);
    const open = board.openClasses.get(classId);
    if (!open) return [];

    const fitting = pool.requests.filter(
      (request) =>
        request.course === course &&
        request.track === track &&
        request.isInvited &&
        board.suits(request, open, board.placed.get(request.id)) &&
        !board.isKeptOut(request, open),
    );
    const { free = [], elsewhere = [] } = Object.groupBy(fitting, ({ id }) =>
      board.placed.has(id) && board.placed.get(id)?.openClass !== classId ? 'elsewhere' : 'free',
    );
    return [...free, ...(isAtStake ? elsewhere : [])].map(({ student }) => ({
      learnerId: student,
      source: 'proposal',
    }));
  }
}
