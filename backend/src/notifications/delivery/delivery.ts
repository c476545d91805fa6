import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { DiscoveryService } from '@nestjs/core';
import type { MailStatus } from '../../contract/mail-kinds.ts';
import type { SchoolSettings } from '../../contract/settings.ts';
import { Clock, DAY } from '../../platform/clock.ts';
import { Config } from '../../platform/config.ts';
import { Database } from '../../platform/database/database.ts';
import { anyOf, json } from '../../platform/database/queries.ts';
import { OnTask, RetryLater } from '../../platform/events/handlers.ts';
import { Relay } from '../../platform/queues/relay.ts';
import { Settings } from '../../platform/settings/settings.ts';
import { withoutTokens } from '../letters/letter.ts';
import { loadTemplate } from '../letters/render.ts';
import { Voice } from '../letters/voice.ts';
import { MAILS } from '../mails/all.ts';
import { letterOf, type About, type DueMail, type Mail } from '../mails/mail.ts';
import { combine } from './combine.ts';
import { readRecipients, recipientIdOf } from './recipients.ts';
import { db } from '../tables.ts';
import { describeFailure, type Failure } from './failure.ts';
import { MailQueue } from './mail-queue.ts';
import { MailTools } from '../mails/mail-tools.ts';
import { messageOf } from './message.ts';
import { senderOf, type Sender } from './sender.ts';
import { Smtp } from './smtp.ts';

/** For a mail that the server keeps putting off. Trouble with the server itself is waited out however long it lasts. */
const GIVE_UP_AFTER = 3 * DAY;

const UNSENT = db
  .selectFrom('emails')
  .select(['kind', 'audience', 'toAddress', 'messageId', 'secret', 'createdAt', 'queuedAt'])
  .select(['userId', 'tutorId', 'applicationId'])
  .where('status', 'in', ['queued', 'retrying']);

interface TruePart {
  position: number;
  mail: Mail;
  classId: string | null;
  data: unknown;
}

/** One attempt at one mail. It holds no class or enrollment lock while it talks to the mail server. */
@Injectable()
export class Delivery implements OnApplicationBootstrap {
  private readonly sender: Sender;

  constructor(
    private readonly database: Database,
    private readonly queue: MailQueue,
    private readonly smtp: Smtp,
    private readonly tools: MailTools,
    private readonly settings: Settings,
    private readonly config: Config,
    private readonly clock: Clock,
    private readonly discovery: DiscoveryService,
  ) {
    this.sender = senderOf(config);
  }

  /** A worker's first mail should be as quick as its others. */
  async onApplicationBootstrap(): Promise<void> {
    if (this.discovery.getProviders().some(({ metatype }) => metatype === Relay)) await loadTemplate();
  }

  @OnTask({ name: 'mail.send', queue: 'email' })
  async send(emailId: string): Promise<void> {
    // Retry adds a job beside the one that is backing off. Unlike a row lock, this one keeps no request waiting.
    // The statements share a round trip, and run in this order.
    const [, row, school] = await Promise.all([
      this.database.lock(emailId),
      this.database.row(UNSENT.where('id', '=', emailId)),
      this.settings.read(),
    ]);
    if (!row || (school.holdMail && (await this.queue.hold(emailId)))) return;

    const [recipient] = await readRecipients(this.database, row.audience, [recipientIdOf(row)]);
    if (!recipient) return this.skip(emailId);
    const address = MAILS[row.kind].keepsAddress ? row.toAddress : recipient.address;
    const due = { address, createdAt: row.createdAt, unsubscribeToken: `${emailId}.${row.secret}` };
    const parts = await this.trueParts(emailId, due, school);
    if (!parts[0]) return this.skip(emailId);

    const { publicUrl } = this.config;
    const voice = new Voice(recipient, school, publicUrl, this.clock.now());
    const drafts = parts.map(({ mail, classId, data }) => ({ ...mail.write(data, voice), kind: mail.kind, classId }));
    const draft = { to: address, ...combine(drafts, voice) };
    const letter = letterOf(draft, row.audience, voice);
    const envelope = { name: recipient.name, messageId: row.messageId, sender: this.sender, school, publicUrl };
    const failure = this.smtp.isConfigured ? await this.smtp.send(await messageOf(letter, draft, envelope)) : undefined;

    const status = this.statusAfter(failure, row.queuedAt);
    const wasReached = this.smtp.isConfigured && !failure;
    if (status !== 'retrying') for (const { mail, data } of parts) await mail.finish?.(data, this.tools, wasReached);
    await this.database.run(
      db
        .updateTable('emails')
        .set((eb) => ({ attempts: eb('attempts', '+', 1) }))
        .set({
          status,
          kind: parts[0].mail.kind,
          toName: recipient.name,
          toAddress: draft.to,
          subject: letter.subject,
          letter: json(this.smtp.isConfigured ? withoutTokens(letter) : letter),
          isInInbox: !this.smtp.isConfigured,
          lastError: failure ? describeFailure(failure) : null,
          sentAt: failure ? null : this.clock.now(),
        })
        .where('id', '=', emailId),
    );
    if (status === 'retrying') throw new RetryLater(failure?.summary);
  }

  /** Parts that are no longer true leave the mail for good, unless that is all of them: the log then shows what was skipped. */
  private async trueParts(
    emailId: string,
    due: Omit<DueMail, keyof About | 'facts'>,
    school: SchoolSettings,
  ): Promise<TruePart[]> {
    const owed = db.selectFrom('notice_parts').selectAll().where('emailId', '=', emailId).orderBy('position');
    const parts: TruePart[] = [];
    for (const part of await this.database.rows(owed)) {
      const mail = MAILS[part.kind];
      parts.push({ ...part, mail, data: await mail.load({ ...part, ...due } as DueMail, this.tools, school) });
    }
    const untrue = parts.filter(({ data }) => !data).map(({ position }) => position);
    if (untrue.length > 0 && untrue.length < parts.length) {
      await this.database.run(db.deleteFrom('notice_parts').where('position', '=', anyOf(untrue)));
    }
    return parts.filter(({ data }) => data);
  }

  /** The keys are given up, so that a reminder skipped for a closure is owed again when the closure is undone. */
  private async skip(emailId: string): Promise<void> {
    await this.database.run(db.updateTable('emails').set({ status: 'skipped' }).where('id', '=', emailId));
    await this.database.run(db.updateTable('notice_parts').set({ key: null }).where('emailId', '=', emailId));
  }

  private statusAfter(failure: Failure | undefined, queuedAt: Date): MailStatus {
    if (!failure) return 'sent';
    if (failure.code === 'address_refused' || failure.code === 'mail_refused') return 'failed';
    const isPutOff = failure.code === 'address_deferred' || failure.code === 'mail_deferred';
    return isPutOff && queuedAt <= this.clock.in(-GIVE_UP_AFTER) ? 'failed' : 'retrying';
  }
}
