import { Injectable } from '@nestjs/common';
import type { MailStatus } from '../../contract/mail-kinds.ts';
import { Clock } from '../../platform/clock.ts';
import { Config } from '../../platform/config.ts';
import { Database } from '../../platform/database/database.ts';
import { insertAll } from '../../platform/database/queries.ts';
import { Outbox } from '../../platform/events/outbox.ts';
import { addressOf, type NoticeRoute } from '../delivery/routes.ts';
import { db } from '../tables.ts';
import { senderOf } from './sender.ts';

export const PROBLEM_STATUSES: MailStatus[] = ['retrying', 'failed'];

/** Has notices sent by mail. */
@Injectable()
export class MailQueue {
  private readonly domain: string;

  constructor(
    private readonly database: Database,
    private readonly outbox: Outbox,
    private readonly clock: Clock,
    config: Config,
  ) {
    this.domain = senderOf(config).domain;
  }

  async add(routes: NoticeRoute[]): Promise<void> {
    const now = this.clock.now();
    const emails = routes.map((route) => {
      const [id, { noticeId, isCopy, person }] = [crypto.randomUUID(), route];
      const envelope = { toName: person.name, toAddress: addressOf(route), messageId: `<${id}@${this.domain}>` };
      return { id, noticeId, isCopy, ...envelope, createdAt: now, queuedAt: now };
    });
    await this.database.run(insertAll(db, 'emails', emails));
    await this.enqueue(emails);
  }

  /** Starts a new round of attempts, at once, for one mail or all that have these statuses. Gives their number. */
  requeue(statuses: MailStatus[], emailId?: string): Promise<number> {
    const all = db
      .updateTable('emails')
      .set({ status: 'queued', queuedAt: this.clock.now() })
      .where('status', 'in', statuses)
      .returning('id');
    return this.database.transaction(async () => {
      const mails = await this.database.rows(emailId ? all.where('id', '=', emailId) : all);
      await this.enqueue(mails);
      return mails.length;
    });
  }

  private enqueue(mails: { id: string }[]): Promise<void> {
    const ids = mails.map(({ id }) => id);
    return this.outbox.enqueue('mail.send', ids);
  }
}
