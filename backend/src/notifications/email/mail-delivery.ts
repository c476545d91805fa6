import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { DiscoveryService } from '@nestjs/core';
import { sql } from 'kysely';
import { COPY_TOKEN_ENDING, type MailStatus } from '../../contract/mail-kinds.ts';
import { Clock, DAY } from '../../platform/clock.ts';
import { Config } from '../../platform/config.ts';
import { Database } from '../../platform/database/database.ts';
import { anyOf, json } from '../../platform/database/queries.ts';
import { OnTask, RetryLater } from '../../platform/events/handlers.ts';
import { Relay } from '../../platform/queues/relay.ts';
import { Settings } from '../../platform/settings/settings.ts';
import { Contents, NOTICE_COLUMNS, type Content } from '../delivery/contents.ts';
import { Hold } from '../delivery/hold.ts';
import { Outcomes } from '../delivery/outcomes.ts';
import { addressOf } from '../delivery/routes.ts';
import { withoutTokens } from '../letters/letter.ts';
import { loadTemplate } from '../letters/render.ts';
import { MAILS } from '../mails/all.ts';
import { letterOf } from '../mails/mail.ts';
import { db } from '../tables.ts';
import { describeFailure, type Failure } from './failure.ts';
import { messageOf } from './message.ts';
import { senderOf, type Sender } from './sender.ts';
import { Smtp } from './smtp.ts';

/** For a mail that the server keeps putting off. Trouble with the server itself is waited out however long it lasts. */
const GIVE_UP_AFTER = 3 * DAY;

const UNSENT = db
  .selectFrom('emails as m')
  .innerJoin('notices as n', 'n.id', 'm.noticeId')
  .select(NOTICE_COLUMNS)
  .select(['m.isCopy', 'm.toAddress', 'm.messageId', 'm.secret', 'm.attempts', 'm.queuedAt'])
  .where('m.status', 'in', ['queued', 'retrying']);

/** One attempt at one mail. It holds no class or enrollment lock while it talks to the mail server. */
@Injectable()
export class MailDelivery implements OnApplicationBootstrap {
  private readonly sender: Sender;

  constructor(
    private readonly database: Database,
    private readonly contents: Contents,
    private readonly outcomes: Outcomes,
    private readonly hold: Hold,
    private readonly smtp: Smtp,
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
      this.database.row(UNSENT.where('m.id', '=', emailId)),
      this.settings.read(),
    ]);
    if (!row || (school.holdMail && (await this.hold.park('emails', emailId)))) return;
    const { noticeId, isCopy } = row;

    const reader = await this.contents.readerOf(row);
    const presentAddress = reader && addressOf({ person: reader, mail: MAILS[row.kind] });
    if (!reader || !presentAddress) return this.skip(emailId).then(() => this.outcomes.followUp(noticeId));
    const address = MAILS[row.kind].keepsAddress ? row.toAddress : presentAddress;
    const unsubscribeToken = `${emailId}.${row.secret}${isCopy ? COPY_TOKEN_ENDING : ''}`;
    const content = await this.contents.write(row, reader, school, { address, unsubscribeToken });
    if (!content) return this.skip(emailId).then(() => this.outcomes.becameUntrue(noticeId));
    if (!isCopy) await this.leaveOutUntrue(noticeId, content);

    const draft = { to: address, ...content.draft, ...(isCopy && { unsubscribeToken }) };
    const letter = letterOf(draft, isCopy ? 'guardian' : row.audience, content.voice);
    const envelope = {
      name: reader.name,
      messageId: row.messageId,
      sender: this.sender,
      school,
      publicUrl: this.config.publicUrl,
    };
    const failure = this.smtp.isConfigured ? await this.smtp.send(await messageOf(letter, draft, envelope)) : undefined;

    const status = this.statusAfter(failure, row.queuedAt);
    if (status === 'sent' && !isCopy) await this.outcomes.wentOut(noticeId, this.smtp.isConfigured, content.parts);
    // A mail that had failed may be on the To tell list by now.
    if (status === 'failed' || (status === 'sent' && row.attempts > 0)) await this.outcomes.followUp(noticeId);
    await this.database.run(
      db
        .updateTable('emails')
        .set({
          status,
          attempts: row.attempts + 1,
          toName: reader.name,
          toAddress: draft.to,
          subject: letter.subject,
          letter: json(this.smtp.isConfigured ? withoutTokens(letter) : letter),
          isInInbox: !this.smtp.isConfigured,
          lastError: failure ? describeFailure(failure) : null,
          sentAt: failure ? null : this.clock.now(),
          // Until then, every attempt must carry the same link.
          secret: status === 'sent' ? sql`hashed(secret)` : undefined,
        })
        .where('id', '=', emailId),
    );
    if (status === 'retrying') throw new RetryLater(failure?.summary);
  }

  /** So that the log files the mail only under what it said. */
  private async leaveOutUntrue(noticeId: string, { mail, untrueParts }: Content): Promise<void> {
    if (untrueParts.length === 0) return;
    const positions = untrueParts.map(({ position }) => position);
    await this.database.run(db.deleteFrom('notice_parts').where('position', '=', anyOf(positions)));
    await this.database.run(db.updateTable('notices').set({ kind: mail.kind }).where('id', '=', noticeId));
  }

  private async skip(emailId: string): Promise<void> {
    await this.database.run(db.updateTable('emails').set({ status: 'skipped' }).where('id', '=', emailId));
  }

  private statusAfter(failure: Failure | undefined, queuedAt: Date): MailStatus {
    if (!failure) return 'sent';
    if (failure.code === 'address_refused' || failure.code === 'mail_refused') return 'failed';
    const isPutOff = failure.code === 'address_deferred' || failure.code === 'mail_deferred';
    return isPutOff && queuedAt <= this.clock.in(-GIVE_UP_AFTER) ? 'failed' : 'retrying';
  }
}
