import { Injectable, StreamableFile } from '@nestjs/common';
import { fileTypeFromBuffer } from 'file-type';
import { sql } from 'kysely';
import { jsonObjectFrom } from 'kysely/helpers/postgres';
import { learnerOf } from '../../auth/published.ts';
import type { ClaimConfirmation, ClaimView } from '../../contract/billing.ts';
import type { List, PageQuery } from '../../contract/fields.ts';
import { Clock } from '../../platform/clock.ts';
import { Database } from '../../platform/database/database.ts';
import { Outbox } from '../../platform/events/outbox.ts';
import { download, type UploadedFile } from '../../platform/http/files.ts';
import { conflict, found, invalid, refusal } from '../../platform/http/problem.ts';
import { say } from '../../platform/wording.ts';
import { Books } from '../ledger/books.ts';
import { db } from '../tables.ts';
import { type Entered, Payments } from './payments.ts';

const SCREENSHOT_TYPES = ['image/png', 'image/jpeg', 'image/webp', 'application/pdf'];

/** "I have paid", which only staff confirm. */
@Injectable()
export class Claims {
  constructor(
    private readonly database: Database,
    private readonly books: Books,
    private readonly payments: Payments,
    private readonly outbox: Outbox,
    private readonly clock: Clock,
  ) {}

  /** Saying so again replaces the claim that is open. */
  async make(userId: string, file: UploadedFile | undefined): Promise<void> {
    const screenshot = file?.bytes.length ? file.bytes : null;
    const mediaType = screenshot && ((await fileTypeFromBuffer(screenshot).catch(() => undefined))?.mime ?? '');
    if (mediaType !== null && !SCREENSHOT_TYPES.includes(mediaType)) throw invalid({ screenshot: 'screenshot_type' });
    await this.books.keep(async () => {
      const amount = await this.books.balanceOf(userId);
      if (amount <= 0) throw refusal('nothing_due');
      await this.database.run(db.deleteFrom('payment_claims').where((eb) => eb.and({ userId, status: 'open' })));
      await this.database.run(
        db.insertInto('payment_claims').values({ userId, amount, mediaType, screenshot, createdAt: this.clock.now() }),
      );
      await this.outbox.record('payment.claimed', { userId });
    });
  }

  /** The oldest first. */
  async open(paging: PageQuery): Promise<List<ClaimView>> {
    const { items, total } = await this.database.page(
      db
        .selectFrom('payment_claims as claim')
        .innerJoin('users as u', 'u.id', 'claim.userId')
        .select(['claim.id', 'u.id as accountId', 'u.name as accountName', 'claim.amount', 'claim.createdAt'])
        .select((eb) => [
          learnerOf(eb.ref('u.id')).as('learnerId'),
          jsonObjectFrom(
            eb
              .selectFrom('ledger')
              .select(['date', eb.neg(sql.ref<number>('ledger.amount')).as('amount')])
              .whereRef('userId', '=', 'u.id')
              .where('kind', '=', 'payment')
              .where('isReversed', '=', false)
              .orderBy('position', 'desc')
              .limit(1),
          ).as('lastPayment'),
          eb('claim.mediaType', 'is not', null).$castTo<boolean>().as('hasScreenshot'),
          eb
            .selectFrom('balances')
            .select('balance')
            .whereRef('userId', '=', 'u.id')
            .$asScalar()
            .$notNull()
            .as('balance'),
        ])
        .where('claim.status', '=', 'open')
        .orderBy('claim.createdAt'),
      paging,
    );
    return { items: items.map((claim) => ({ ...claim, createdAt: claim.createdAt.toISOString() })), total };
  }

  async screenshot(id: string): Promise<StreamableFile> {
    const claim = await this.database.row(
      db.selectFrom('payment_claims').select(['mediaType', 'screenshot']).where('id', '=', id),
    );
    const mediaType = found(claim?.mediaType, 'Screenshot');
    return download(`payment.${mediaType.split('/')[1]}`, mediaType, found(claim?.screenshot, 'Screenshot'));
  }

  confirm(id: string, payment: ClaimConfirmation, cashierId: string): Promise<Entered> {
    return this.books.keep(async () => {
      const key = `claim:${id}`;
      const earlier = await this.database.row(db.selectFrom('ledger').select('userId').where('key', '=', key));
      return this.payments.record(
        { ...payment, accountId: earlier?.userId ?? (await this.close(id, 'settled')), key },
        cashierId,
      );
    });
  }

  /** The family is told, and its reminders go on. */
  reject(id: string): Promise<void> {
    return this.books.keep(async () =>
      this.outbox.record('payment.not_found', { userId: await this.close(id, 'not_found') }),
    );
  }

  private async close(id: string, status: 'settled' | 'not_found'): Promise<string> {
    const claim = found(
      await this.database.row(db.selectFrom('payment_claims').select(['userId', 'status']).where('id', '=', id)),
      'Claim',
    );
    if (claim.status !== 'open')
      throw conflict('claim_closed', say('This has been dealt with already', '這項已經處理', '这一项已经处理'));
    await this.database.run(db.updateTable('payment_claims').set({ status }).where('id', '=', id));
    return claim.userId;
  }
}
