import { Injectable, type OnModuleInit } from '@nestjs/common';
import type { MailStatus } from '../../contract/mail-kinds.ts';
import type { EmailDetails, MailOverview, Retried, Sample, SampleQuery } from '../../contract/mail.ts';
import { Clock } from '../../platform/clock.ts';
import { Config } from '../../platform/config.ts';
import { Database } from '../../platform/database/database.ts';
import { conflict, found } from '../../platform/http/problem.ts';
import { Metrics } from '../../platform/monitoring/metrics.ts';
import { Settings } from '../../platform/settings/settings.ts';
import { isLoginExposed } from '../../platform/smtp-config.ts';
import { say } from '../../platform/wording.ts';
import { byHand, pageFor, shortTextOf } from '../delivery/short-texts.ts';
import { MailQueue, PROBLEM_STATUSES } from '../email/mail-queue.ts';
import { Smtp } from '../email/smtp.ts';
import { render } from '../letters/render.ts';
import { Voice } from '../letters/voice.ts';
import { MAILS } from '../mails/all.ts';
import { letterOf } from '../mails/mail.ts';
import { SAMPLE_LINK } from '../mails/samples.ts';
import { testMail } from '../mails/staff.ts';
import { Notices } from '../notices/notices.ts';
import { db } from '../tables.ts';
import { MailLog } from './mail-log.ts';

const WAITING: MailStatus[] = ['queued', 'held', 'retrying'];
const UNDELIVERED: MailStatus[] = [...WAITING, 'failed'];

/** What admins and operators can learn about the mail, and do about it. */
@Injectable()
export class MailDesk implements OnModuleInit {
  constructor(
    private readonly database: Database,
    private readonly log: MailLog,
    private readonly queue: MailQueue,
    private readonly notices: Notices,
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
      read: async () => {
        const owed = db.selectFrom('emails').select((eb) => eb.fn.min<Date | null>('createdAt').as('since'));
        const { since } = await this.database.one(owed.where('status', 'in', WAITING));
        return [{ value: since ? (+this.clock.now() - +since) / 1000 : 0 }];
      },
    });
    this.metrics.gauge({
      name: 'mail_messages',
      help: 'Mail that has not been delivered',
      labels: ['status'],
      read: () => Promise.all(UNDELIVERED.map(async (status) => ({ status, value: await this.count([status]) }))),
    });
  }

  async overview(): Promise<MailOverview> {
    return {
      transport: this.smtp.isConfigured ? 'smtp' : 'inbox',
      isLoginExposed: isLoginExposed(this.config),
      isHeld: (await this.settings.read()).holdMail,
      held: await this.count(['held']),
      problems: await this.count(PROBLEM_STATUSES),
    };
  }

  async retry(emailId: string): Promise<EmailDetails> {
    await this.queue.requeue(PROBLEM_STATUSES, emailId);
    const mail = await this.log.read('log', emailId);
    if (mail.status !== 'skipped') return mail;
    throw conflict(
      'mail_skipped',
      say(
        'This mail is no longer true, so it cannot be sent',
        '此電郵的內容已過時，不能寄出',
        '此邮件的内容已过时，无法发送',
      ),
    );
  }

  async retryAll(): Promise<Retried> {
    return { retried: await this.queue.requeue(PROBLEM_STATUSES) };
  }

  async sendTest(userId: string): Promise<EmailDetails> {
    const [notice] = await this.notices.owe(testMail, [{ userId }]);
    const mail = db.selectFrom('emails').select('id').where('noticeId', '=', found(notice, 'Account').noticeId);
    return this.log.read('log', (await this.database.one(mail)).id);
  }

  async sample({ kind, language }: SampleQuery): Promise<Sample> {
    const mail = MAILS[kind];
    const { audience } = mail;
    const reader = { name: audience === 'school' ? '' : 'Sample Reader', locale: language, timeZone: null };
    const voice = new Voice(reader, await this.settings.read(), this.config.publicUrl, this.clock.now());
    const draft = mail.write(mail.sample, voice);
    const short = shortTextOf(
      mail,
      draft,
      voice,
      mail.topic === 'login' ? SAMPLE_LINK : pageFor(mail, { isInvited: true }, voice),
    );
    return {
      ...(await render(letterOf(draft, audience, voice))),
      short: mail.topic ? byHand(short, '', voice).text : null,
    };
  }

  private count(statuses: MailStatus[]): Promise<number> {
    return this.database.count(db.selectFrom('emails').select('id').where('status', 'in', statuses));
  }
}
