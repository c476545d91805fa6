import { Injectable } from '@nestjs/common';
import { CHANNELS } from '../../contract/channels.ts';
import { Config } from '../../platform/config.ts';
import { Database } from '../../platform/database/database.ts';
import { OnTask } from '../../platform/events/handlers.ts';
import { Channels, DAILY_LIMIT_LOCK } from '../delivery/channels.ts';
import { NOTICE_COLUMNS } from '../delivery/contents.ts';
import { Outcomes } from '../delivery/outcomes.ts';
import { readRecipients, recipientIdOf } from '../delivery/recipients.ts';
import { routesTo, takesWhatsApp, type NoticeRoute, type Planned } from '../delivery/routes.ts';
import { MailQueue } from '../email/mail-queue.ts';
import { MAILS } from '../mails/all.ts';
import { db } from '../tables.ts';
import { ToTellList } from '../to-tell/to-tell-list.ts';
import { WhatsAppMessages } from '../whatsapp/whatsapp-messages.ts';

/** Starts a notice's deliveries, and moves on to the next channel when one fails for good. */
@Injectable()
export class Dispatch {
  constructor(
    private readonly database: Database,
    private readonly channels: Channels,
    private readonly outcomes: Outcomes,
    private readonly mails: MailQueue,
    private readonly messages: WhatsAppMessages,
    private readonly toTell: ToTellList,
    private readonly config: Config,
  ) {}

  /** Call `start` with the result, in the same transaction. */
  async plan(routes: NoticeRoute[]): Promise<Planned[]> {
    if (routes.some((route) => takesWhatsApp(route, this.config))) await this.database.lock(DAILY_LIMIT_LOCK);
    return (await this.channels.choose(routes)).filter(({ channels }) => channels.length > 0);
  }

  async start(planned: Planned[]): Promise<void> {
    const queues = { email: this.mails, whatsapp: this.messages, staff: this.toTell };
    for (const channel of CHANNELS) {
      const routes = planned.filter(({ channels }) => channels.includes(channel));
      if (routes.length > 0) await queues[channel].add(routes);
    }
  }

  /** Works from how the deliveries stand, so it does not matter which of them asked for it, or how often. */
  @OnTask({ name: 'notice.follow-up', queue: 'housekeeping' })
  async followUp(noticeId: string): Promise<void> {
    await this.database.lock(noticeId);
    const notice = await this.database.row(
      db.selectFrom('notices as n').select(NOTICE_COLUMNS).where('n.id', '=', noticeId),
    );
    const [recipient] = notice ? await readRecipients(this.database, notice.audience, [recipientIdOf(notice)]) : [];
    if (!notice || !recipient) return;
    const deliveries = await this.database.rows(
      db.selectFrom('deliveries').select(['channel', 'isCopy', 'state', 'toldAt']).where('noticeId', '=', noticeId),
    );

    const stuck: NoticeRoute[] = [];
    for (const route of routesTo(recipient, MAILS[notice.kind])) {
      const tried = deliveries.filter(({ isCopy }) => isCopy === route.isCopy);
      if (!route.isCopy && tried.some(({ state }) => state === 'told')) {
        await this.outcomes.wentOut(noticeId, true);
        await this.toTell.remove(noticeId);
      }
      if (tried.length === 0 || tried.some(({ state }) => state !== 'failed' && state !== 'skipped')) continue;
      if (!route.isCopy && tried.some(({ toldAt }) => toldAt)) await this.outcomes.cameBack(noticeId);
      stuck.push({ ...route, noticeId, ruledOut: tried.map(({ channel }) => channel) });
    }
    await this.start(await this.plan(stuck));
  }
}
