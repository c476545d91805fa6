import { Injectable } from '@nestjs/common';
import type { Expression, ExpressionBuilder, SqlBool } from 'kysely';
import type { WhatsAppStatus } from '../../contract/channels.ts';
import { Clock } from '../../platform/clock.ts';
import { Database } from '../../platform/database/database.ts';
import { insertAll } from '../../platform/database/queries.ts';
import { Outbox } from '../../platform/events/outbox.ts';
import { Outcomes } from '../delivery/outcomes.ts';
import type { NoticeRoute } from '../delivery/routes.ts';
import { db, type Tables } from '../tables.ts';
import type { Refusal } from './errors.ts';

/** For a passing failure that Meta reports only after it has accepted the message. */
const MOST_ATTEMPTS_AFTER_ACCEPTANCE = 3;

/** One request to Meta. A receipt names it by the id and number that it was sent with, or else by Meta's id. */
export interface Attempt {
  id?: string;
  number?: number;
  metaId?: string;
}

export type Progress = 'sent' | 'delivered' | 'read';
type Builder = ExpressionBuilder<Tables, 'whatsapp_messages'>;

function ofMessage(eb: Builder, { id, metaId = '' }: Attempt): Expression<SqlBool> {
  return id ? eb('id', '=', id) : eb('metaId', '=', metaId);
}

/** The latest attempt, while its outcome is only assumed or is one of `statuses`. */
function isUndecided(eb: Builder, attempt: Attempt, statuses: WhatsAppStatus[]): Expression<SqlBool> {
  const isAssumedLost = eb('status', '=', 'failed').and('failure', '=', 'unconfirmed');
  return eb.and([
    ofMessage(eb, attempt),
    eb.and({ attempts: attempt.number }),
    eb('status', 'in', statuses).or(isAssumedLost),
  ]);
}

/** The record of each message. Answers and receipts repeat and overtake each other, so each only ever moves it forward. */
@Injectable()
export class WhatsAppMessages {
  constructor(
    private readonly database: Database,
    private readonly outcomes: Outcomes,
    private readonly outbox: Outbox,
    private readonly clock: Clock,
  ) {}

  async add(routes: NoticeRoute[]): Promise<void> {
    const queuedAt = this.clock.now();
    const messages = routes.map(({ noticeId, isCopy, person }) => ({
      id: crypto.randomUUID(),
      noticeId,
      isCopy,
      phone: person.phone,
      queuedAt,
    }));
    await this.database.run(insertAll(db, 'whatsapp_messages', messages));
    await this.outbox.enqueue(
      'whatsapp.send',
      messages.map(({ id }) => id),
    );
  }

  /** A delivery counts whichever attempt made it, and whatever was said before. */
  async progress(attempt: Attempt, status: Progress): Promise<void> {
    const moved = await this.database.row(
      db
        .updateTable('whatsapp_messages')
        .set((eb) => ({ sentAt: eb.fn.coalesce('sentAt', eb.val(this.clock.now())) }))
        .set({ status, metaId: attempt.metaId, failure: null, lastError: null })
        .where((eb) =>
          status === 'sent'
            ? isUndecided(eb, attempt, ['sending'])
            : eb.and([ofMessage(eb, attempt), eb('status', 'not in', [status, 'read'])]),
        )
        .returning('noticeId'),
    );
    if (moved) await this.outcomes.followUp(moved.noticeId);
  }

  /** Ends the message, and passes its notice on. */
  async fail(
    attempt: Attempt,
    { failure, detail }: Refusal,
    statuses: WhatsAppStatus[] = ['sending', 'sent'],
  ): Promise<void> {
    const failed = await this.database.row(
      db
        .updateTable('whatsapp_messages')
        .set({ status: 'failed', failure, lastError: detail })
        .where((eb) => isUndecided(eb, attempt, statuses))
        .returning('noticeId'),
    );
    if (failed) await this.outcomes.followUp(failed.noticeId);
  }

  /** Notes why an attempt has no result yet. */
  async postpone(id: string, status: 'retrying' | 'sending', { failure, detail }: Refusal): Promise<void> {
    await this.database.run(
      db
        .updateTable('whatsapp_messages')
        .set({ status, failure, lastError: detail })
        .where('id', '=', id)
        .where('status', '=', 'sending'),
    );
  }

  async failByReceipt(attempt: Attempt, refusal: Refusal): Promise<void> {
    const retried =
      refusal.failure === 'unavailable' &&
      (await this.database.row(
        db
          .updateTable('whatsapp_messages')
          .set({ status: 'retrying', failure: refusal.failure, lastError: refusal.detail })
          .where((eb) => isUndecided(eb, attempt, ['sending', 'sent']))
          .where('status', '<>', 'failed')
          .where('noticeId', 'is not', null)
          .where('attempts', '<', MOST_ATTEMPTS_AFTER_ACCEPTANCE)
          .returning('id'),
      ));
    await (retried ? this.outbox.enqueue('whatsapp.send', [retried.id]) : this.fail(attempt, refusal));
  }
}
