import { Injectable, type OnModuleInit } from '@nestjs/common';
import type { EmailDetails, MailBody, MailOverview, Retried, SampleQuery } from '../../contract/mail.ts';
import { Clock } from '../../platform/clock.ts';
import { Config } from '../../platform/config.ts';
import { Database } from '../../platform/database/database.ts';
import { sql } from '../../platform/database/sql.ts';
import { conflict, found } from '../../platform/http/problem.ts';
import { Metrics } from '../../platform/monitoring/metrics.ts';
import { Settings } from '../../platform/settings/settings.ts';
import { isLoginExposed } from '../../platform/smtp-config.ts';
import { MailQueue } from '../delivery/mail-queue.ts';
import { Smtp } from '../delivery/smtp.ts';
import { render } from '../letters/render.ts';
import { Voice } from '../letters/voice.ts';
import { MAILS } from '../mails/all.ts';
import { letterOf } from '../mails/mail.ts';
import { testMail } from '../mails/staff.ts';
import { HAS_PROBLEM, MailLog } from './mail-log.ts';

/** What admins and operators can learn about the mail, and do about it. */
@Injectable()
export class MailDesk implements OnModuleInit {
  constructor(
    private readonly database: Database,
    private readonly log: MailLog,
    private readonly queue: MailQueue,
    private readonly smtp: Smtp,
    private readonly settings: Settings,
    private readonly metrics: Metrics,
    private readonly config: Config,
    private readonly clock: Clock,
  ) {}

  onModuleInit(): void {
    this.metrics.gauge({
      name: 'mail_oldest_unsent_age_seconds',
      help: 'How long the oldest queued, held or retrying mail has been owed; 0 if there is none',
      read: () =>
        this.database.rows(sql`
          select coalesce(extract(epoch from ${this.clock.now()}::timestamptz - min(created_at)), 0)::float8 as value
          from emails where status in ('queued', 'held', 'retrying')`),
    });
    this.metrics.gauge({
      name: 'mail_messages',
      help: 'Mail that has not been delivered',
      labels: ['status'],
      read: () =>
        this.database.rows(sql`
          select wanted as status, (select count(*) from emails where status = wanted and status <> 'sent') as value
          from unnest(array['queued', 'held', 'retrying', 'failed']) as wanted`),
    });
  }

  async overview(): Promise<MailOverview> {
    const counts = await this.database.one<{ held: number; problems: number }>(sql`
      select (select count(*) from emails where status = 'held') as held,
        (select count(*) from emails where ${HAS_PROBLEM}) as problems`);
    const { holdMail } = await this.settings.read();
    const transport = this.smtp.isConfigured ? 'smtp' : 'inbox';
    return { transport, isLoginExposed: isLoginExposed(this.config), isHeld: holdMail, ...counts };
  }

  async retry(emailId: string): Promise<EmailDetails> {
    await this.queue.requeue(sql`id = ${emailId} and ${HAS_PROBLEM}`);
    const mail = await this.log.read('log', emailId);
    if (mail.status === 'skipped') throw conflict('mail_skipped', 'This mail is no longer true, so it cannot be sent');
    return mail;
  }

  async retryAll(): Promise<Retried> {
    return { retried: (await this.queue.requeue(HAS_PROBLEM)).length };
  }

  async sendTest(userId: string): Promise<EmailDetails> {
    const [emailId] = await this.queue.owe(testMail, [{ userId }]);
    return this.log.read('log', found(emailId, 'Account'));
  }

  async sample({ kind, language }: SampleQuery): Promise<MailBody> {
    const { audience, write, sample } = MAILS[kind];
    const reader =
      audience === 'school' ? { name: '', locale: 'en' as const } : { name: 'Sample Reader', locale: language };
    const voice = new Voice(
      { ...reader, timeZone: null },
      await this.settings.read(),
      this.config.publicUrl,
      this.clock.now(),
    );
    return render(letterOf(write(sample, voice), audience, voice));
  }
}
