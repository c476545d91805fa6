import { Injectable } from '@nestjs/common';
import { sortBy, uniq, uniqBy } from 'es-toolkit/array';
import { Database } from '../../platform/database/database.ts';
import { insertAll } from '../../platform/database/queries.ts';
import type { RecordedEvent } from '../../platform/events/events.ts';
import { OnEvents } from '../../platform/events/handlers.ts';
import { Settings } from '../../platform/settings/settings.ts';
import { Gate } from '../gate/gate.ts';
import { hasDates, Seats } from '../seats/seats.ts';
import { db } from '../tables.ts';
import { DatedSeats } from './dated-seats.ts';
import { Offers } from './offers.ts';

const BEST_PLACE_FIRST: string[] = ['enrolled', 'offered', 'waitlisted'];
/** Where both records were on one register, one was marked and the other seemed to be away. */
const TRUEST_MARK_FIRST = ['present', 'late', 'excused', 'absent'] as const;

/** Places and marks follow a learner who is merged into another. The gate refuses a merge that makes a clash. */
@Injectable()
export class EnrollmentMerges {
  constructor(
    private readonly database: Database,
    private readonly gate: Gate,
    private readonly seats: Seats,
    private readonly offers: Offers,
    private readonly dated: DatedSeats,
    private readonly settings: Settings,
  ) {}

  @OnEvents({
    name: 'enrollments.follow-merged-learner',
    queue: 'housekeeping',
    events: ['learner.merged'],
    joinsChange: true,
  })
  async follow({ payload: { learnerId, duplicateId } }: RecordedEvent<'learner.merged'>): Promise<void> {
    const both = [learnerId, duplicateId];
    const places = db.selectFrom('enrollments').select('classId').where('learnerId', '=', duplicateId);
    const classIds = uniq((await this.database.rows(places)).map(({ classId }) => classId));
    await this.gate.pass({ classIds }, async () => {
      for (const classId of classIds) {
        await this.endSecondPlace(classId, both);
        await this.joinOverlaps(classId, both);
      }
      await this.database.run(db.updateTable('enrollments').set({ learnerId }).where('learnerId', '=', duplicateId));
      await this.moveMarks(learnerId, duplicateId);
      for (const classId of classIds) await this.offers.offerFreeSeats(classId);
    });
  }

  /** It records no leaving, since nobody has left. The seat that stays covers the dates of both. */
  private async endSecondPlace(classId: string, learnerIds: string[]): Promise<void> {
    const live = await this.database.rows(
      db
        .selectFrom('enrollments')
        .select(['id', 'status', 'place', 'startsOn', 'endsOn'])
        .where('classId', '=', classId)
        .where('learnerId', 'in', learnerIds)
        .where('endedAt', 'is', null),
    );
    const [first, second] = sortBy(live, [({ status }) => BEST_PLACE_FIRST.indexOf(status), 'place']);
    if (!first || !second) return;
    await this.seats.end([second.id], 'left');
    if (second.status !== 'enrolled' || !(hasDates(first) || hasDates(second))) return;
    const both = [first, second];
    const today = await this.settings.today();
    const [earliest] = sortBy(both, [({ startsOn }) => startsOn ?? today]);
    const endsOn = both.every((seat) => seat.endsOn) ? sortBy(both, ['endsOn']).at(-1)?.endsOn : null;
    await this.dated.change(first.id, { startsOn: earliest?.startsOn, endsOn });
  }

  /** Memberships that overlap become one that covers both, or past registers would list the learner twice. */
  private async joinOverlaps(classId: string, learnerIds: string[]): Promise<void> {
    const [latest, ...earlier] = await this.database.rows(
      db
        .selectFrom('enrollments')
        .select(['id', 'enrolledAt', 'endedAt'])
        .where('classId', '=', classId)
        .where('learnerId', 'in', learnerIds)
        .where('enrolledAt', 'is not', null)
        .where('startsOn', 'is', null)
        .orderBy('endedAt', (by) => by.desc().nullsFirst())
        .$narrowType<{ enrolledAt: Date }>(),
    );
    const start = (id: string, enrolledAt: Date | null): Promise<number> =>
      this.database.run(db.updateTable('enrollments').set({ enrolledAt }).where('id', '=', id));
    let covering = latest;
    for (const membership of earlier) {
      if (covering && membership.endedAt && membership.endedAt >= covering.enrolledAt) {
        if (membership.enrolledAt < covering.enrolledAt) covering.enrolledAt = membership.enrolledAt;
        await start(covering.id, covering.enrolledAt);
        await start(membership.id, null);
      } else covering = membership;
    }
  }

  private async moveMarks(learnerId: string, duplicateId: string): Promise<void> {
    const marks = await this.database.rows(
      db.deleteFrom('attendance').where('learnerId', 'in', [learnerId, duplicateId]).returningAll(),
    );
    const truest = uniqBy(
      sortBy(marks, [({ status }) => TRUEST_MARK_FIRST.indexOf(status)]),
      ({ lessonId }) => lessonId,
    );
    if (truest.length > 0)
      await this.database.run(
        insertAll(
          db,
          'attendance',
          truest.map((mark) => ({ ...mark, learnerId })),
        ),
      );
  }
}
