import { Injectable } from '@nestjs/common';
import { monthOf } from '../../contract/dates.ts';
import { monthWords } from '../../contract/wording.ts';
import { Clock, DAY } from '../../platform/clock.ts';
import { Database } from '../../platform/database/database.ts';
import type { RecordedEvent } from '../../platform/events/events.ts';
import { OnEvents, Sweep } from '../../platform/events/handlers.ts';
import { conflict, forbidden } from '../../platform/http/problem.ts';
import { Settings } from '../../platform/settings/settings.ts';
import { currentLocale, say } from '../../platform/wording.ts';
import { Books } from '../ledger/books.ts';
import { db } from '../tables.ts';

const KEEP_CLAIMS = 365 * DAY;

/** Keeps the books whole through what other modules do. */
@Injectable()
export class BookUpkeep {
  constructor(
    private readonly database: Database,
    private readonly books: Books,
    private readonly settings: Settings,
    private readonly clock: Clock,
  ) {}

  @OnEvents({
    name: 'books.follow-merged-account',
    queue: 'housekeeping',
    events: ['account.merged'],
    joinsChange: true,
  })
  followAccount({ payload: { userId, duplicateId } }: RecordedEvent<'account.merged'>): Promise<void> {
    return this.books.keep(async () => {
      const billed = db.updateTable('fees').where('userId', '=', duplicateId).where('household', 'is', null);
      await this.database.run(billed.set({ household: crypto.randomUUID() }));
      for (const table of ['payers', 'fees', 'payment_claims'] as const)
        await this.database.run(db.updateTable(table).set({ userId }).where('userId', '=', duplicateId));
    });
  }

  /** A month that both records were billed for is credited by the next run. */
  @OnEvents({
    name: 'books.follow-merged-learner',
    queue: 'housekeeping',
    events: ['learner.merged'],
    joinsChange: true,
  })
  followLearner({ payload: { learnerId, duplicateId } }: RecordedEvent<'learner.merged'>): Promise<void> {
    return this.books.keep(async () => {
      await this.database.run(db.updateTable('fees').set({ learnerId }).where('learnerId', '=', duplicateId));
      const discount = await this.database.row(
        db.deleteFrom('discounts').where('learnerId', '=', duplicateId).returningAll(),
      );
      if (discount)
        await this.database.run(
          db
            .insertInto('discounts')
            .values({ ...discount, learnerId })
            .onConflict((same) => same.doNothing()),
        );
    });
  }

  /** The ledger stays. */
  @OnEvents({ name: 'books.follow-closed-account', queue: 'housekeeping', events: ['account.closed'] })
  async followClosing({ payload: { userId } }: RecordedEvent<'account.closed'>): Promise<void> {
    const learners = db.selectFrom('learners').select('id').where('userId', '=', userId);
    await this.database.run(db.updateTable('discounts').set({ reason: '' }).where('learnerId', 'in', learners));
    await this.database.run(
      db.updateTable('payment_claims').set({ screenshot: null, mediaType: null }).where('userId', '=', userId),
    );
  }

  @OnEvents({
    name: 'books.guard-billed-months',
    queue: 'housekeeping',
    events: ['timetable.backdated'],
    joinsChange: true,
  })
  async refuseDeskBackdating({ payload: { since }, actorId }: RecordedEvent<'timetable.backdated'>): Promise<void> {
    const desk = db.selectFrom('users').select('id').where('id', '=', actorId).where('role', '=', 'desk');
    const billed = db.selectFrom('billed_months').select('month').union(db.selectFrom('fees').select('month'));
    const touched = db
      .selectFrom(billed.as('billed'))
      .select('month')
      .where('month', '>=', monthOf(since))
      .orderBy('month');
    const first = (await this.database.row(desk)) && (await this.database.row(touched.limit(1)));
    if (!first || `${first.month}-01` >= (await this.settings.today())) return;
    const month = monthWords(first.month, currentLocale());
    throw forbidden(
      say(
        `${month} has been billed, so only an admin can change its past days`,
        `${month}已發單，只有管理員可以更改已過去的日子`,
        `${month}已开单，只有管理员可以更改已过去的日子`,
      ),
    );
  }

  @OnEvents({ name: 'books.guard-currency', queue: 'housekeeping', events: ['settings.changed'], joinsChange: true })
  async refuseNewCurrency({ payload: { fields } }: RecordedEvent<'settings.changed'>): Promise<void> {
    if (
      !fields.includes('currency') ||
      !(await this.database.row(db.selectFrom('ledger_entries').select('id').limit(1)))
    )
      return;
    throw conflict(
      'currency_in_use',
      say('The ledger is already kept in its currency', '帳目已使用現有貨幣，不能更改', '账目已使用现有货币，不能更改'),
      'currency',
    );
  }

  /** Seven years after an account closes, its entries keep only their numbers and amounts. */
  @Sweep({ name: 'books.purge', queue: 'housekeeping', everyMinutes: 60 })
  async purge(): Promise<void> {
    const expired = db.selectFrom('expired_entries').select('entryId');
    await this.database.run(db.deleteFrom('ledger_texts').where('entryId', 'in', expired));
    await this.database.run(
      db.updateTable('bank_lines').set({ details: '' }).where('entryId', 'in', expired).where('details', '<>', ''),
    );
    await this.database.run(
      db
        .deleteFrom('payment_claims')
        .where('status', '<>', 'open')
        .where('createdAt', '<', this.clock.in(-KEEP_CLAIMS)),
    );
  }
}
