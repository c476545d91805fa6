import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { DiscoveryService } from '@nestjs/core';
import type { MailKind, MailStatus } from '../../contract/mail-kinds.ts';
import { Clock, DAY } from '../../platform/clock.ts';
import { Config } from '../../platform/config.ts';
import { Database } from '../../platform/database/database.ts';
import { sql } from '../../platform/database/sql.ts';
import { OnTask, RetryLater } from '../../platform/events/handlers.ts';
import { Relay } from '../../platform/queues/relay.ts';
import { STORED_SETTINGS, withDefaults, type StoredSettings } from '../../platform/settings/settings.ts';
import { withoutTokens } from '../letters/letter.ts';
import { loadTemplate } from '../letters/render.ts';
import { Voice, type Reader } from '../letters/voice.ts';
import { MAILS } from '../mails/all.ts';
import { letterOf, type DueMail } from '../mails/mail.ts';
import { describeFailure, type Failure } from './failure.ts';
import { MailQueue } from './mail-queue.ts';
import { MailTools } from './mail-tools.ts';
import { messageOf } from './message.ts';
import { RECIPIENT } from './recipient.query.ts';
import { senderOf, type Sender } from './sender.ts';
import { Smtp } from './smtp.ts';

/** For a mail that the server keeps putting off. Trouble with the server itself is waited out however long it lasts. */
const GIVE_UP_AFTER = 3 * DAY;

interface UnsentRow extends Omit<DueMail, 'address'>, Reader {
  kind: MailKind;
  messageId: string;
  queuedAt: Date;
  owedAddress: string;
  /** Null once the recipient may no longer be mailed. */
  presentAddress: string | null;
  settings: StoredSettings;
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
    // The two statements share a round trip, and run in this order.
    const [, row] = await Promise.all([this.database.lock(emailId), this.unsent(emailId)]);
    if (!row) return;
    const school = withDefaults(row.settings);
    if (school.holdMail && (await this.queue.hold(emailId))) return;

    const mail = MAILS[row.kind];
    const address = row.presentAddress && (mail.keepsAddress ? row.owedAddress : row.presentAddress);
    const data = address && (await mail.load({ ...row, address }, this.tools, school));
    if (!address || !data) return this.skip(row);

    const { publicUrl } = this.config;
    const voice = new Voice(row, school, publicUrl, this.clock.now());
    const draft = { to: address, ...mail.write(data, voice) };
    const letter = letterOf(draft, mail.audience, voice);
    const failure = this.smtp.isConfigured
      ? await this.smtp.send(await messageOf(letter, draft, { ...row, sender: this.sender, school, publicUrl }))
      : undefined;

    const status = this.statusAfter(failure, row);
    if (status !== 'retrying') await mail.finish?.(data, this.tools);
    this.database.runWithCommit(sql`
      update emails
      set status = ${status}, attempts = attempts + 1, to_name = ${row.name}, to_address = ${draft.to},
        last_error = ${failure && describeFailure(failure)}, sent_at = ${failure ? null : this.clock.now()},
        subject = ${letter.subject}, is_in_inbox = ${!this.smtp.isConfigured},
        letter = ${JSON.stringify(this.smtp.isConfigured ? withoutTokens(letter) : letter)}
      where id = ${emailId}`);
    if (status === 'retrying') throw new RetryLater(failure?.summary);
  }

  private unsent(emailId: string): Promise<UnsentRow | undefined> {
    return this.database.row<UnsentRow>(sql`
      select m.id, m.kind, m.facts, m.message_id as "messageId", m.created_at as "createdAt", m.queued_at as "queuedAt",
        m.user_id as "userId", m.learner_id as "learnerId", m.class_id as "classId", m.enrollment_id as "enrollmentId",
        m.availability_request_id as "availabilityRequestId", m.tutor_id as "tutorId", m.application_id as "applicationId",
        m.id || '.' || m.secret as "unsubscribeToken", m.to_address as "owedAddress",
        recipient.email as "presentAddress", recipient.name, recipient.locale, recipient.time_zone as "timeZone",
        ${STORED_SETTINGS} as settings
      from emails m left join ${RECIPIENT} on true
      where m.id = ${emailId} and m.status in ('queued', 'retrying')`);
  }

  /** The key is given up, so that a reminder skipped for a closure is owed again when the closure is undone. */
  private async skip({ id }: UnsentRow): Promise<void> {
    await this.database.run(sql`update emails set status = 'skipped', key = id::text where id = ${id}`);
  }

  private statusAfter(failure: Failure | undefined, { queuedAt }: UnsentRow): MailStatus {
    if (!failure) return 'sent';
    if (failure.code === 'address_refused' || failure.code === 'mail_refused') return 'failed';
    const isPutOff = failure.code === 'address_deferred' || failure.code === 'mail_deferred';
    return isPutOff && queuedAt <= this.clock.in(-GIVE_UP_AFTER) ? 'failed' : 'retrying';
  }
}
