import { Injectable } from '@nestjs/common';
import { WHATSAPP_TEMPLATES, type WhatsAppTemplate } from '../../contract/channels.ts';
import { LOCALES, type Locale } from '../../contract/choices.ts';
import type { MailKind } from '../../contract/mail-kinds.ts';
import type { SchoolSettings } from '../../contract/settings.ts';
import type { WhatsAppSetup, WhatsAppTest, WhatsAppTestBody } from '../../contract/whatsapp.ts';
import { Clock, DAY } from '../../platform/clock.ts';
import { Config } from '../../platform/config.ts';
import { Database } from '../../platform/database/database.ts';
import { conflict } from '../../platform/http/problem.ts';
import { Settings } from '../../platform/settings/settings.ts';
import { say } from '../../platform/wording.ts';
import { Channels } from '../delivery/channels.ts';
import { Contents } from '../delivery/contents.ts';
import { shortTextOf } from '../delivery/short-texts.ts';
import { MAILS } from '../mails/all.ts';
import { db } from '../tables.ts';
import { sendTemplate } from './cloud-api.ts';
import { LANGUAGE_CODES, bodyOf, variablesOf } from './templates.ts';
import { callbackOf } from './webhook-events.ts';
import { WhatsAppMessages } from './whatsapp-messages.ts';

const EXAMPLES: Record<WhatsAppTemplate, MailKind> = {
  hoiban_reminder: 'reminder',
  hoiban_offer: 'offer',
  hoiban_update: 'lessons_changed',
  hoiban_announcement: 'announcement',
};

const PROBLEMS_SHOWN_FOR = 7 * DAY;

/** What an admin needs to get the templates approved, and to see that they work. */
@Injectable()
export class Setup {
  constructor(
    private readonly database: Database,
    private readonly messages: WhatsAppMessages,
    private readonly channels: Channels,
    private readonly contents: Contents,
    private readonly settings: Settings,
    private readonly config: Config,
    private readonly clock: Clock,
  ) {}

  async read(): Promise<WhatsAppSetup> {
    const [school, { whatsapp, publicUrl }] = [await this.settings.read(), this.config];
    const problems = db
      .selectFrom('whatsapp_problems')
      .select((eb) => ['failure', 'lastError as detail', 'template', 'language', eb.fn.countAll<number>().as('count')])
      .where('triedAt', '>', this.clock.in(-PROBLEMS_SHOWN_FOR))
      .groupBy(['failure', 'lastError', 'template', 'language'])
      .orderBy('count', 'desc');
    return {
      isConfigured: Boolean(whatsapp),
      takesWebhooks: Boolean(whatsapp?.appSecret && whatsapp.verifyToken),
      webhookUrl: `${publicUrl}/api/webhooks/whatsapp`,
      peopleToday: (await this.channels.phonesToday()).size,
      problems: await this.database.rows(problems),
      templates: WHATSAPP_TEMPLATES.flatMap((name) =>
        LOCALES.map((language) => ({
          name,
          language,
          languageCode: LANGUAGE_CODES[language],
          body: bodyOf(name, language),
          examples: this.examples(name, language, school),
        })),
      ),
    };
  }

  /** Sent at once and only once, so that the answer is Meta's own. */
  async sendTest(envelope: WhatsAppTestBody): Promise<WhatsAppTest> {
    const { whatsapp } = this.config;
    if (!whatsapp) {
      throw conflict(
        'whatsapp_not_set',
        say(
          'Set WHATSAPP_TOKEN and WHATSAPP_PHONE_ID first',
          '請先設定 WHATSAPP_TOKEN 和 WHATSAPP_PHONE_ID',
          '请先设置 WHATSAPP_TOKEN 和 WHATSAPP_PHONE_ID',
        ),
      );
    }
    const [attempt, now] = [{ id: crypto.randomUUID(), number: 1 }, this.clock.now()];
    const variables = this.examples(envelope.template, envelope.language, await this.settings.read());
    await this.database.run(
      db
        .insertInto('whatsapp_messages')
        .values({ ...envelope, id: attempt.id, status: 'sending', attempts: 1, queuedAt: now, triedAt: now }),
    );
    const answer = await sendTemplate(whatsapp, { ...envelope, variables }, callbackOf(attempt.id, attempt.number));
    await ('metaId' in answer
      ? this.messages.progress({ ...attempt, ...answer }, 'sent')
      : this.messages.fail(attempt, answer));
    return { problem: 'metaId' in answer ? null : answer };
  }

  private examples(template: WhatsAppTemplate, locale: Locale, school: SchoolSettings): string[] {
    const [mail, voice] = [
      MAILS[EXAMPLES[template]],
      this.contents.voiceFor({ name: 'Sample Reader', locale }, school),
    ];
    return variablesOf(
      voice.reader.name,
      school.brandName,
      shortTextOf(mail, mail.write(mail.sample, voice), voice, voice.link('/my-classes')),
    );
  }
}
