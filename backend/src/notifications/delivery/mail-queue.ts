import { Injectable } from '@nestjs/common';
import type { MailAudience, MailKind, MailStatus } from '../../contract/mail-kinds.ts';
import { Clock } from '../../platform/clock.ts';
import { Config } from '../../platform/config.ts';
import { Database } from '../../platform/database/database.ts';
import { insertAll } from '../../platform/database/queries.ts';
import { OnEvents } from '../../platform/events/handlers.ts';
import { Outbox } from '../../platform/events/outbox.ts';
import { Settings } from '../../platform/settings/settings.ts';
import type { About, Owed } from '../mails/mail.ts';
import type { Recipient } from './recipients.ts';
import { db } from '../tables.ts';
import { senderOf } from './sender.ts';

export const PROBLEM_STATUSES: MailStatus[] = ['retrying', 'failed'];

/** Orders holding a mail against releasing them all, so that none is parked just after the release. */
const HOLD_LOCK = 'mail.hold';

interface Notice {
  id: string;
  kind: MailKind;
  audience: MailAudience;
  recipient: Recipient;
  parts: Owed[];
}

function sharedBy(parts: Owed[], field: keyof About): string | undefined {
  const id = parts[0]?.[field];
  return parts.every((part) => part[field] === id) ? id : undefined;
}

/** Has notices sent by mail. */
@Injectable()
export class MailQueue {
  private readonly domain: string;

  constructor(
    private readonly database: Database,
    private readonly outbox: Outbox,
    private readonly settings: Settings,
    private readonly clock: Clock,
    config: Config,
  ) {
    this.domain = senderOf(config).domain;
  }

  /** In the transaction that stored their parts. */
  async add(notices: Notice[]): Promise<void> {
    if (notices.length === 0) return;
    const now = this.clock.now();
    const emails = notices.map(({ recipient, parts, ...notice }) => ({
      ...notice,
      toName: recipient.name,
      toAddress: recipient.address,
      messageId: `<${notice.id}@${this.domain}>`,
      userId: sharedBy(parts, 'userId'),
      learnerId: sharedBy(parts, 'learnerId'),
      classId: sharedBy(parts, 'classId'),
      tutorId: sharedBy(parts, 'tutorId'),
      applicationId: sharedBy(parts, 'applicationId'),
      createdAt: now,
      queuedAt: now,
    }));
    await this.database.run(insertAll(db, 'emails', emails));
    await this.enqueue(notices);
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

  /** Parks a mail until the hold is switched off. False if that has just happened. */
  async hold(emailId: string): Promise<boolean> {
    await this.database.lock(HOLD_LOCK);
    if (!(await this.settings.read()).holdMail) return false;
    await this.database.run(db.updateTable('emails').set({ status: 'held' }).where('id', '=', emailId));
    return true;
  }

  @OnEvents({ name: 'mail.release', queue: 'housekeeping', events: ['settings.changed'] })
  async release(): Promise<void> {
    await this.database.lock(HOLD_LOCK);
    if (!(await this.settings.read()).holdMail) await this.requeue(['held']);
  }

  private enqueue(mails: { id: string }[]): Promise<void> {
    const ids = mails.map(({ id }) => id);
    return this.outbox.enqueue('mail.send', ids);
  }
}
