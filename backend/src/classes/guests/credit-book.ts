import { Injectable } from '@nestjs/common';
import type { Expression, ExpressionBuilder, Insertable, SqlBool, Updateable } from 'kysely';
import { addDays } from '../../contract/dates.ts';
import { Clock } from '../../platform/clock.ts';
import { Database } from '../../platform/database/database.ts';
import { anyOf, insertAll } from '../../platform/database/queries.ts';
import { Outbox } from '../../platform/events/outbox.ts';
import { Settings } from '../../platform/settings/settings.ts';
import { db, type OwnTables, type Tables } from '../tables.ts';
import type { CreditEvent } from './events.ts';
import { lessonsFitting, listedOnly } from './open-lessons.ts';

type Row = OwnTables['credits'];
type CreditFilter = (eb: ExpressionBuilder<Tables, 'credits'>) => Expression<SqlBool>;
export type NewCredit = Pick<
  Insertable<Row>,
  'learnerId' | 'classTypeId' | 'track' | 'cause' | 'lessonId' | 'expiresOn'
>;

/** A credit that comes back because the school cancelled its lesson is of no use if it is about to expire. */
const DAYS_AFTER_RETURN = 14;

const EVENTS = db
  .selectFrom('credits')
  .innerJoin('learners as l', 'l.id', 'credits.learnerId')
  .select(['credits.id as creditId', 'credits.learnerId', 'l.userId', 'credits.classTypeId', 'credits.expiresOn']);

/** The one writer of credits, for use inside a transaction. */
@Injectable()
export class CreditBook {
  constructor(
    private readonly database: Database,
    private readonly settings: Settings,
    private readonly outbox: Outbox,
    private readonly clock: Clock,
  ) {}

  /** A learner who has one for that lesson already gets no other. */
  async grant(credits: NewCredit[]): Promise<CreditEvent[]> {
    if (credits.length === 0) return [];
    const rows = credits.map((credit) => ({ ...credit, createdAt: this.clock.now() }));
    const stored = await this.database.rows(
      insertAll(db, 'credits', rows)
        .onConflict((same) => same.doNothing())
        .returning('id'),
    );
    const ids = stored.map(({ id }) => id);
    await this.lookForSeats((eb) => eb('id', '=', anyOf(ids)));
    const granted = await this.database.rows(EVENTS.select('cause').where('credits.id', '=', anyOf(ids)));
    await this.outbox.recordAll('credit.granted', granted);
    return granted;
  }

  /** Whether it was open, and so is now spent. */
  async spend(creditId: string): Promise<boolean> {
    return (await this.change((eb) => eb.and({ id: creditId, state: 'open' }), { state: 'spent' })).length > 0;
  }

  async giveBack(creditIds: string[], isSchoolsDoing: boolean): Promise<void> {
    const returned: CreditFilter = (eb) => eb('id', '=', anyOf(creditIds));
    await this.change(returned, { state: 'open' });
    const expiresOn = addDays(await this.settings.today(), DAYS_AFTER_RETURN);
    if (isSchoolsDoing) await this.redate((eb) => eb('expiresOn', '<', expiresOn).and(returned(eb)), expiresOn);
    await this.lookForSeats(returned);
  }

  async redate(which: CreditFilter, expiresOn: string): Promise<void> {
    await this.outbox.recordAll('credit.redated', await this.change(which, { expiresOn }));
  }

  /** One that is spent stays so. */
  async revoke(which: CreditFilter): Promise<void> {
    const revoked = await this.change((eb) => eb('state', '=', 'open').and(which(eb)), { state: 'revoked' });
    await this.outbox.recordAll('credit.revoked', revoked);
  }

  /** Notes for each whether a lesson has a seat for it, and gives those that had none before. */
  async lookForSeats(which: CreditFilter): Promise<CreditEvent[]> {
    const changed = await this.database.rows(
      db
        .updateTable('credits')
        .set((eb) => ({ hasSeat: eb.not(eb.ref('hasSeat')) }))
        .where(which)
        .where(({ eb, exists, ref }) => {
          const [learnerId, classTypeId] = [ref('credits.learnerId'), ref('credits.classTypeId')];
          const terms = { learnerId, classTypeId, track: ref('credits.track'), expiresOn: ref('credits.expiresOn') };
          return eb(
            'hasSeat',
            '<>',
            eb.parens(exists(listedOnly(lessonsFitting(terms, this.clock.now())))).$castTo<boolean>(),
          );
        })
        .returning(['id', 'hasSeat']),
    );
    return this.eventsOf(changed.filter(({ hasSeat }) => hasSeat));
  }

  private async change(which: CreditFilter, changes: Updateable<Row>): Promise<CreditEvent[]> {
    return this.eventsOf(await this.database.rows(db.updateTable('credits').set(changes).where(which).returning('id')));
  }

  private async eventsOf(credits: { id: string }[]): Promise<CreditEvent[]> {
    if (credits.length === 0) return [];
    return this.database.rows(EVENTS.where('credits.id', '=', anyOf(credits.map(({ id }) => id))));
  }
}
