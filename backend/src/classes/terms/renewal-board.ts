import { Injectable } from '@nestjs/common';
import { sumBy } from 'es-toolkit/math';
import type { InferResult } from 'kysely';
import type { List, PageQuery } from '../../contract/fields.ts';
import type {
  RenewalAnswer,
  RenewalBody,
  RenewalsQuery,
  RenewalView,
  TermChanges,
  TermView,
} from '../../contract/terms.ts';
import { scheduleOf } from '../../contract/week.ts';
import { dateWords } from '../../contract/wording.ts';
import { Clock } from '../../platform/clock.ts';
import { Database } from '../../platform/database/database.ts';
import { anyOf } from '../../platform/database/queries.ts';
import { Outbox } from '../../platform/events/outbox.ts';
import { found, invalid, refusal } from '../../platform/http/problem.ts';
import { matchesName } from '../../platform/names.ts';
import { Settings } from '../../platform/settings/settings.ts';
import { currentLocale, say } from '../../platform/wording.ts';
import { Enrollments } from '../enrollments/enrollments.ts';
import { Offers } from '../enrollments/offers.ts';
import { Gate } from '../gate/gate.ts';
import type { Pair } from '../seats/claim.ts';
import { enrollmentRows, eventOf } from '../seats/enrollment-rows.ts';
import { Seats } from '../seats/seats.ts';
import { db } from '../tables.ts';
import { Renewals } from './renewals.ts';

const ENTRIES = db
  .selectFrom('renewals as r')
  .innerJoin('learners as l', 'l.id', 'r.learnerId')
  .innerJoin('users as u', 'u.id', 'l.userId')
  .where('u.isClosed', '=', false);

/** A family's learners are together, since one call settles them all. */
const BOARD = ENTRIES.innerJoin('classes as c', 'c.id', 'r.classId')
  .innerJoin('class_types as t', 't.id', 'c.classTypeId')
  .select(['r.classId', 't.name as classTypeName', 'c.name as className', 'c.track', 'c.meetings'])
  .select(['r.learnerId', 'l.name', 'u.name as accountName', 'u.phone'])
  .select(['r.answer', 'r.enrollmentId', 'r.status', 'r.isUnreached'])
  .orderBy('u.name')
  .orderBy('u.id')
  .orderBy('l.name')
  .orderBy('c.weekday')
  .orderBy('c.id');

const TERMS = db
  .selectFrom('terms')
  .innerJoin('classes as c', (on) => on.onRef('c.termId', '=', 'terms.id').on('c.status', '<>', 'cancelled'))
  .selectAll('terms')
  .select((eb) => [eb.fn.countAll<number>().as('classCount'), eb.fn.max('c.holdUntil').as('holdUntil')])
  .groupBy('terms.id')
  .orderBy('terms.firstDate', 'desc')
  .orderBy('terms.name');

/** Terms, with who has said yes, who no and who nothing. */
@Injectable()
export class RenewalBoard {
  constructor(
    private readonly database: Database,
    private readonly gate: Gate,
    private readonly seats: Seats,
    private readonly offers: Offers,
    private readonly enrollments: Enrollments,
    private readonly renewals: Renewals,
    private readonly settings: Settings,
    private readonly outbox: Outbox,
    private readonly clock: Clock,
  ) {}

  /** The latest first. One without a class is left out. */
  async terms(paging: PageQuery, termId?: string): Promise<List<TermView>> {
    const { items, total } = await this.database.page(termId ? TERMS.where('terms.id', '=', termId) : TERMS, paging);
    const counts = await this.database.rows(
      ENTRIES.select((eb) => ['r.termId', 'r.answer', 'r.isUnreached', eb.fn.countAll<number>().as('count')])
        .where('r.termId', '=', anyOf(items.map(({ id }) => id)))
        .groupBy(['r.termId', 'r.answer', 'r.isUnreached']),
    );
    const terms = items.map((term) => {
      const own = counts.filter((row) => row.termId === term.id);
      const saying = (answer: RenewalAnswer): number => sumBy(own, (row) => (row.answer === answer ? row.count : 0));
      const answers = { silent: saying('silent'), no_seat: saying('no_seat'), yes: saying('yes'), no: saying('no') };
      return { ...term, answers, unreached: sumBy(own, (row) => (row.isUnreached ? row.count : 0)) };
    });
    return { items: terms, total };
  }

  async term(termId: string): Promise<TermView> {
    return found((await this.terms({ limit: 2, offset: 0 }, termId)).items[0], 'Term');
  }

  /** No hold is ever shortened: its family has been given a deadline. */
  changeTerm(termId: string, { name, holdUntil }: TermChanges): Promise<TermView> {
    return this.database.transaction(async () => {
      const term = await this.term(termId);
      if (name) await this.database.run(db.updateTable('terms').set({ name }).where('id', '=', termId));
      if (holdUntil && holdUntil !== term.holdUntil) await this.extendHolds(term, holdUntil);
      await this.outbox.record('term.changed', { termId });
      return this.term(termId);
    });
  }

  async list({ termId, answer, isUnreached, q, ...paging }: RenewalsQuery): Promise<List<RenewalView>> {
    const chosen = BOARD.where((eb) =>
      eb.and({ 'r.termId': termId, 'r.answer': answer, 'r.isUnreached': isUnreached }),
    );
    const { items, total } = await this.database.page(
      q ? chosen.where((eb) => matchesName(eb.ref('l.searchKey'), q)) : chosen,
      paging,
    );
    return { items: await this.viewsOf(items), total };
  }

  /** Any answer can follow any other, so a slip is put right with one more click. */
  record({ classId, learnerId, answer }: RenewalBody): Promise<RenewalView> {
    const entry = BOARD.where((eb) => eb.and({ 'r.classId': classId, 'r.learnerId': learnerId }));
    return this.gate.pass({ classIds: [classId] }, async () => {
      const before = found(await this.database.row(entry), 'Renewal');
      const { enrollmentId, status } = before;
      const offerId = status === 'offered' ? enrollmentId : null;
      if (answer === 'told' && offerId && before.isUnreached) {
        await this.offers.startClock(offerId, true);
        await this.outbox.record('enrollment.told', eventOf(await this.seats.read(offerId)));
      }
      if (answer === 'yes') await (offerId ? this.offers.accept(offerId) : this.seatAgain(before));
      if (answer === 'no' && before.answer !== 'no') await this.recordNo(before);
      return found((await this.viewsOf(await this.database.rows(entry)))[0], 'Renewal');
    });
  }

  private async seatAgain({ classId, learnerId }: Pair): Promise<void> {
    const dates = await this.renewals.datesFor(classId, learnerId);
    const { enrollment } = await this.enrollments.join({ classId, learnerId, ...dates });
    if (enrollment.status === 'waitlisted') throw refusal('class_full');
  }

  /** Someone who has no place to give up gets a declined one, as the record of their answer. */
  private async recordNo({
    classId,
    learnerId,
    enrollmentId,
    status,
  }: InferResult<typeof BOARD>[number]): Promise<void> {
    if (enrollmentId && status !== 'expired') return void (await this.enrollments.leave(enrollmentId));
    const now = this.clock.now();
    const declined = {
      classId,
      learnerId,
      status: 'declined',
      source: 'renewal',
      createdAt: now,
      endedAt: now,
    } as const;
    const { id } = await this.database.one(db.insertInto('enrollments').values(declined).returning('id'));
    await this.outbox.record('enrollment.declined', eventOf(await this.seats.read(id)));
  }

  private async extendHolds(term: TermView, holdUntil: string): Promise<void> {
    const earliest = [term.holdUntil ?? '', await this.settings.today()].toSorted()[1] ?? '';
    if (holdUntil < earliest) {
      const day = dateWords(earliest, currentLocale());
      throw invalid({
        holdUntil: say(`Choose ${day} or later`, `請選擇${day}或之後的日期`, `请选择${day}或之后的日期`),
      });
    }
    const holding = await this.database.rows(
      db
        .updateTable('classes')
        .set({ holdUntil })
        .where('termId', '=', term.id)
        .where('renewal', '=', 'hold')
        .returning('id'),
    );
    const heldUntil = await this.renewals.endOf(holdUntil);
    const open = db
      .updateTable('enrollments')
      .where('classId', '=', anyOf(holding.map(({ id }) => id)))
      .where((eb) => eb.and({ status: 'offered', source: 'renewal' }));
    await this.database.run(open.set({ heldUntil }));
    await this.database.run(open.set({ offerExpiresAt: heldUntil }).where('offerExpiresAt', '<', heldUntil));
  }

  private async viewsOf(rows: InferResult<typeof BOARD>): Promise<RenewalView[]> {
    const ids = rows.flatMap(({ enrollmentId }) => enrollmentId ?? []);
    const places = await this.database.rows(enrollmentRows(this.clock.now()).where('e.id', '=', anyOf(ids)));
    const deadlines = new Map(places.map(({ enrollmentId, offerExpiresAt }) => [enrollmentId, offerExpiresAt]));
    return rows.map((row) => ({
      ...row,
      ...scheduleOf(row),
      id: `${row.classId}/${row.learnerId}`,
      offerExpiresAt: deadlines.get(row.enrollmentId ?? '')?.toISOString() ?? null,
    }));
  }
}
