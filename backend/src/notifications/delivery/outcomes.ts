import { Injectable } from '@nestjs/common';
import type { Compilable, Selectable } from 'kysely';
import { Database } from '../../platform/database/database.ts';
import { Outbox } from '../../platform/events/outbox.ts';
import { present } from '../letters/letter.ts';
import { MAILS } from '../mails/all.ts';
import { MailTools } from '../mails/mail-tools.ts';
import type { About } from '../mails/mail.ts';
import { db, type OwnTables } from '../tables.ts';

export type NoticePartRow = Selectable<OwnTables['notice_parts']>;

export function partsOf(noticeId: string): Compilable<NoticePartRow> {
  return db.selectFrom('notice_parts').selectAll().where('noticeId', '=', noticeId).orderBy('position');
}

/** What follows from how a delivery ends, whatever its channel. */
@Injectable()
export class Outcomes {
  constructor(
    private readonly database: Database,
    private readonly tools: MailTools,
    private readonly outbox: Outbox,
  ) {}

  /** A notice in the built-in inbox has gone out, but has reached nobody. */
  async wentOut(noticeId: string, wasReached: boolean, parts?: NoticePartRow[]): Promise<void> {
    for (const part of parts ?? (await this.database.rows(partsOf(noticeId)))) {
      await MAILS[part.kind].onSent?.(part as About, this.tools, wasReached);
    }
  }

  /** It had seemed to arrive, and did not. */
  async cameBack(noticeId: string): Promise<void> {
    for (const part of await this.database.rows(partsOf(noticeId))) {
      await MAILS[part.kind].onReturned?.(part as About, this.tools);
    }
  }

  /** Has the next step decided once this transaction has committed, so that two channels which fail together see each other. */
  followUp(...noticeIds: (string | null)[]): Promise<void> {
    return this.outbox.enqueue('notice.follow-up', present(noticeIds));
  }

  /** Gives up the keys of a notice that never went out, so that a reminder skipped for a closure is owed again when that is undone. */
  async becameUntrue(noticeId: string): Promise<void> {
    const sent = db
      .selectFrom('deliveries')
      .select('id')
      .where('noticeId', '=', noticeId)
      .where('state', 'in', ['told', 'in_inbox']);
    await this.database.run(
      db
        .updateTable('notice_parts')
        .set({ key: null })
        .where('noticeId', '=', noticeId)
        .where(({ not, exists }) => not(exists(sent))),
    );
  }
}
