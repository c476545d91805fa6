import { Injectable } from '@nestjs/common';
import { Clock } from '../../platform/clock.ts';
import { Config } from '../../platform/config.ts';
import { Database } from '../../platform/database/database.ts';
import { sql, type Sql } from '../../platform/database/sql.ts';
import type { RecordedEvent } from '../../platform/events/events.ts';
import { OnEvents } from '../../platform/events/handlers.ts';
import { Outbox } from '../../platform/events/outbox.ts';
import { Settings } from '../../platform/settings/settings.ts';
import { MAILS, TRIGGERING_EVENTS } from '../mails/all.ts';
import type { Mail, Owed } from '../mails/mail.ts';
import { MailTools } from './mail-tools.ts';
import { RECIPIENT } from './recipient.query.ts';
import { senderOf } from './sender.ts';

export const OWE_HANDLER = 'mail.owe';

/** Orders holding a mail against releasing them all, so that none is parked just after the release. */
const HOLD_LOCK = 'mail.hold';

type Trigger = (event: RecordedEvent, tools: MailTools) => Owed | Promise<Owed[]> | undefined;

/** Writes down which mail is owed, and has it sent. */
@Injectable()
export class MailQueue {
  private readonly domain: string;

  constructor(
    private readonly database: Database,
    private readonly outbox: Outbox,
    private readonly settings: Settings,
    private readonly tools: MailTools,
    private readonly clock: Clock,
    config: Config,
  ) {
    this.domain = senderOf(config).domain;
  }

  /** Not on the email queue, so that the log is written even while every sender waits for a mail server. */
  @OnEvents({ name: OWE_HANDLER, queue: 'housekeeping', events: TRIGGERING_EVENTS })
  async oweFor(event: RecordedEvent): Promise<void> {
    for (const mail of Object.values(MAILS)) {
      const owed = await (mail.on?.[event.name] as Trigger | undefined)?.(event, this.tools);
      if (owed) await this.owe(mail, [owed].flat());
    }
  }

  /** Gives the ids of the new mails: none for a key that is already owed, or for someone who may not be mailed. */
  owe({ kind, audience }: Pick<Mail, 'kind' | 'audience'>, owed: Owed[]): Promise<string[]> {
    if (owed.length === 0) return Promise.resolve([]);
    const now = this.clock.now();
    return this.enqueue(sql`
      with m as (
        select gen_random_uuid() as id, ${audience}::text as audience, owed.*, "userId" as user_id, "tutorId" as tutor_id,
          "applicationId" as application_id
        from jsonb_to_recordset(${JSON.stringify(owed)}) as owed (
          key text, facts jsonb, "userId" uuid, "learnerId" uuid, "classId" uuid, "enrollmentId" uuid,
          "availabilityRequestId" uuid, "tutorId" uuid, "applicationId" uuid
        )
      )
      insert into emails (
        id, key, kind, audience, to_name, to_address, message_id, user_id, learner_id, class_id, enrollment_id,
        availability_request_id, tutor_id, application_id, facts, created_at, queued_at
      )
      select m.id, coalesce(m.key, m.id::text), ${kind}, m.audience, recipient.name, recipient.email,
        '<' || m.id || '@' || ${this.domain} || '>', m.user_id, m."learnerId", m."classId", m."enrollmentId",
        m."availabilityRequestId", m.tutor_id, m.application_id, coalesce(m.facts, '{}'), ${now}, ${now}
      from m, ${RECIPIENT}
      on conflict (key) do nothing
      returning id`);
  }

  /** Starts a new round of attempts, at once, for the mails that meet the condition. */
  requeue(condition: Sql): Promise<string[]> {
    return this.enqueue(sql`
      update emails set status = 'queued', queued_at = ${this.clock.now()} where ${condition} returning id`);
  }

  /** Parks a mail until the hold is switched off. False if that has just happened. */
  async hold(emailId: string): Promise<boolean> {
    await this.database.lock(HOLD_LOCK);
    if (!(await this.settings.read()).holdMail) return false;
    await this.database.run(sql`update emails set status = 'held' where id = ${emailId}`);
    return true;
  }

  @OnEvents({ name: 'mail.release', queue: 'housekeeping', events: ['settings.changed'] })
  async release(): Promise<void> {
    await this.database.lock(HOLD_LOCK);
    if (!(await this.settings.read()).holdMail) await this.requeue(sql`status = 'held'`);
  }

  private enqueue(givingIds: Sql): Promise<string[]> {
    return this.database.transaction(async () => {
      const ids = (await this.database.rows<{ id: string }>(givingIds)).map(({ id }) => id);
      await this.outbox.enqueue('mail.send', ids);
      return ids;
    });
  }
}
