import { Injectable } from '@nestjs/common';
import type { InferResult } from 'kysely';
import { LoginLinks } from '../../auth/logins/login-links.ts';
import type { WhatsAppFailure } from '../../contract/channels.ts';
import { Clock, MINUTE } from '../../platform/clock.ts';
import { Config, type WhatsAppConfig } from '../../platform/config.ts';
import { Database } from '../../platform/database/database.ts';
import { OnTask, RetryLater } from '../../platform/events/handlers.ts';
import { Settings } from '../../platform/settings/settings.ts';
import { Contents, NOTICE_COLUMNS } from '../delivery/contents.ts';
import { Hold } from '../delivery/hold.ts';
import { Outcomes } from '../delivery/outcomes.ts';
import { takesWhatsApp } from '../delivery/routes.ts';
import { needsLogin, pageFor, shortTextOf } from '../delivery/short-texts.ts';
import { blankTokens } from '../letters/letter.ts';
import { MAILS } from '../mails/all.ts';
import { db } from '../tables.ts';
import { sendTemplate, type TemplateMessage } from './cloud-api.ts';
import { TEMPLATE_FOR, fitsWhole, variablesOf } from './templates.ts';
import { callbackOf } from './webhook-events.ts';
import { WhatsAppMessages } from './whatsapp-messages.ts';

/** Short, because the next channel is waiting and a typhoon is not. */
const GIVE_UP_AFTER = 5 * MINUTE;
const WAIT_FOR_RECEIPT = MINUTE / 2;

const UNSENT = db
  .selectFrom('whatsapp_messages as m')
  .innerJoin('notices as n', 'n.id', 'm.noticeId')
  .select(NOTICE_COLUMNS)
  .select(['m.id', 'm.isCopy', 'm.status', 'm.attempts', 'm.queuedAt', 'm.triedAt', 'm.lastError'])
  .where('m.status', 'in', ['queued', 'retrying', 'sending']);
type Unsent = InferResult<typeof UNSENT>[number];

/** One attempt at one message. Meta has no idempotency key, so a request that may have arrived is never made again. */
@Injectable()
export class WhatsAppDelivery {
  constructor(
    private readonly database: Database,
    private readonly messages: WhatsAppMessages,
    private readonly contents: Contents,
    private readonly outcomes: Outcomes,
    private readonly hold: Hold,
    private readonly loginLinks: LoginLinks,
    private readonly settings: Settings,
    private readonly config: Config,
    private readonly clock: Clock,
  ) {}

  @OnTask({ name: 'whatsapp.send', queue: 'whatsapp' })
  async send(id: string): Promise<void> {
    await this.database.lock(id);
    const row = await this.database.row(UNSENT.where('m.id', '=', id));
    if (!row) return;
    if (row.status === 'sending') return this.awaitReceipt(row);
    const school = await this.settings.read();
    if (school.holdMail && (await this.hold.park('whatsapp_messages', id))) return;

    const [reader, { whatsapp }] = [await this.contents.readerOf(row), this.config];
    if (!reader || !takesWhatsApp({ person: reader, mail: MAILS[row.kind] }, this.config) || !whatsapp)
      return this.passOn(row, 'no_consent');
    const content = await this.contents.write(row, reader, school);
    if (!content?.mail.topic) return this.skip(row);
    const { mail, draft, voice } = content;
    const loginUrl = needsLogin(mail) && !row.isCopy && (await this.loginLinks.issue(reader.id, reader.phone));
    const short = shortTextOf(mail, draft, voice, loginUrl || pageFor(row, reader, voice));
    // What staff wrote is on no page that a link could lead to, so it is never cut.
    if (mail.topic === 'announcement' && !fitsWhole(short.lines)) return this.passOn(row, 'too_long');

    const variables = variablesOf(reader.name, school.brandName, short);
    await this.attempt(row, whatsapp, {
      phone: reader.phone,
      template: TEMPLATE_FOR[content.mail.topic],
      language: voice.locale,
      variables,
    });
  }

  private async attempt(
    { id, attempts, queuedAt }: Unsent,
    whatsapp: WhatsAppConfig,
    message: TemplateMessage,
  ): Promise<void> {
    const [number, { variables, ...envelope }] = [attempts + 1, message];
    // Committed first, so that whoever takes over from a killed worker knows that it may have gone.
    const started = await this.database.separately(() =>
      this.database.run(
        db
          .updateTable('whatsapp_messages')
          .set({
            ...envelope,
            status: 'sending',
            attempts: number,
            metaId: null,
            lastError: null,
            words: blankTokens(variables.at(-1) ?? ''),
            triedAt: this.clock.now(),
          })
          .where('id', '=', id)
          .where('status', 'in', ['queued', 'retrying']),
      ),
    );
    if (!started) return;
    const answer = await sendTemplate(whatsapp, message, callbackOf(id, number));
    if ('metaId' in answer) return this.messages.progress({ id, number, ...answer }, 'sent');

    const isWorthRetrying = answer.failure === 'unavailable' && queuedAt > this.clock.in(-GIVE_UP_AFTER);
    if (!isWorthRetrying && answer.failure !== 'unconfirmed') return this.messages.fail({ id, number }, answer);
    await this.messages.postpone(id, isWorthRetrying ? 'retrying' : 'sending', answer);
    throw new RetryLater(answer.failure);
  }

  /** Only a receipt can now say whether it went. One that comes after the wait still counts. */
  private async awaitReceipt({ id, attempts, triedAt, lastError }: Unsent): Promise<void> {
    if (triedAt && Math.abs(+this.clock.now() - +triedAt) < WAIT_FOR_RECEIPT) throw new RetryLater('unconfirmed');
    await this.messages.fail({ id, number: attempts }, { failure: 'unconfirmed', detail: lastError ?? '' }, [
      'sending',
    ]);
  }

  private passOn({ id, status }: Unsent, failure: WhatsAppFailure): Promise<void> {
    return this.messages.fail({ id }, { failure, detail: '' }, [status]);
  }

  private async skip({ id, noticeId, status }: Unsent): Promise<void> {
    await this.database.run(
      db
        .updateTable('whatsapp_messages')
        .set({ status: 'skipped' })
        .where((eb) => eb.and({ id, status })),
    );
    await this.outcomes.becameUntrue(noticeId);
  }
}
