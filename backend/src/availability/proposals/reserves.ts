import { Injectable } from '@nestjs/common';
import { Offers } from '../../classes/enrollments/offers.ts';
import { Seats } from '../../classes/seats/seats.ts';
import { ClassLifecycle } from '../../classes/lifecycle/class-lifecycle.ts';
import { Clock, DAY } from '../../platform/clock.ts';
import { Database } from '../../platform/database/database.ts';
import { sql } from '../../platform/database/sql.ts';
import type { RecordedEvent } from '../../platform/events/events.ts';
import { OnEvents, Sweep } from '../../platform/events/handlers.ts';
import { boardOf, type Cohort } from '../pool/pool.ts';
import { Pools } from '../pool/pools.ts';
import { Requests } from '../requests/requests.ts';
import { ProposalStore } from './proposal-store.ts';

const LONGEST_PENDING = 7 * DAY;

const IS_FORMING = sql`(c.status = 'pending' and exists (select from enrollments where class_id = c.id and source = 'proposal'))`;

type SeatFreed = RecordedEvent<'enrollment.declined' | 'enrollment.expired' | 'enrollment.left'>;

/** What follows an offer that is not taken up: the next learner who fits, or the end of a class that cannot start. */
@Injectable()
export class Reserves {
  constructor(
    private readonly database: Database,
    private readonly store: ProposalStore,
    private readonly pools: Pools,
    private readonly requests: Requests,
    private readonly seats: Seats,
    private readonly offers: Offers,
    private readonly lifecycle: ClassLifecycle,
    private readonly clock: Clock,
  ) {}

  @OnEvents({
    name: 'proposals.offer-to-reserve',
    queue: 'housekeeping',
    events: ['enrollment.declined', 'enrollment.expired', 'enrollment.left'],
  })
  async refill({ name, payload: { classId, source } }: SeatFreed): Promise<void> {
    const wasProposedSeat = source === 'proposal' && name !== 'enrollment.left';
    const cohort = await this.database.row<Cohort>(sql`
      select c.class_type_id as course, c.track from classes c
      where c.id = ${classId} and (${IS_FORMING} or (c.status = 'active' and ${wasProposedSeat}))`);
    if (!cohort) return;
    await this.store.lock();
    await this.requests.pauseUnanswered();
    const { status } = await this.seats.lockClass(classId);
    const { enrolled, offered, minSize } = await this.seats.count(classId);
    let lacking = status === 'pending' ? minSize - enrolled - offered : 0;

    const reserves = await this.reservesFor(classId, cohort, lacking > 0);
    if (reserves.length >= lacking) {
      for (const learnerId of reserves) {
        const outcome = await this.offers.offer(classId, learnerId, 'proposal');
        if ('enrollment' in outcome && --lacking <= 0) return;
      }
    }
    if (lacking > 0) await this.lifecycle.dissolve(classId);
  }

  @Sweep({ name: 'proposals.dissolve-overdue', queue: 'housekeeping', everyMinutes: 5 })
  async dissolveOverdue(): Promise<void> {
    const overdue = await this.database.rows<{ id: string }>(sql`
      select c.id from classes c
      where c.ended_at is null and c.created_at <= ${this.clock.in(-LONGEST_PENDING)} and ${IS_FORMING}`);
    for (const { id } of overdue) await this.lifecycle.dissolve(id);
  }

  /** Learners who fit, longest wait first. Those in another proposal come last, and only to save a class. */
  private async reservesFor(classId: string, cohort: Cohort, isAtStake: boolean): Promise<string[]> {
    const pool = await this.pools.load([cohort]);
    const board = boardOf(pool);
    const open = board.openClasses.get(classId);
    if (!open) return [];

    const fitting = pool.requests.filter(
      (request) =>
        request.course === cohort.course &&
        request.track === cohort.track &&
        request.isContactable &&
        board.suits(request, open, board.placed.get(request.id)) &&
        !board.isKeptOut(request, open),
    );
    const { free = [], elsewhere = [] } = Object.groupBy(fitting, ({ id }) =>
      board.placed.has(id) && board.placed.get(id)?.openClass !== classId ? 'elsewhere' : 'free',
    );
    return [...free, ...(isAtStake ? elsewhere : [])].map(({ student }) => student);
  }
}
