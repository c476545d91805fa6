import { Global, Module } from '@nestjs/common';
import { DiscoveryModule } from '@nestjs/core';
import { AuthModule } from '../auth/auth.module.ts';
import { BillingModule } from '../billing/billing.module.ts';
import { ClassesModule } from '../classes/classes.module.ts';
import { Reach } from '../platform/reach.ts';
import { TutorsModule } from '../tutors/tutors.module.ts';
import { Channels } from './delivery/channels.ts';
import { Contents } from './delivery/contents.ts';
import { Hold } from './delivery/hold.ts';
import { Outcomes } from './delivery/outcomes.ts';
import { MailDelivery } from './email/mail-delivery.ts';
import { MailQueue } from './email/mail-queue.ts';
import { Smtp } from './email/smtp.ts';
import { MailDesk } from './log/mail-desk.ts';
import { MailLogController } from './log/mail-log.controller.ts';
import { MailLog } from './log/mail-log.ts';
import { NoticeLog } from './log/notice-log.ts';
import { OwnMailController } from './log/own-mail.controller.ts';
import { OwnMail } from './log/own-mail.ts';
import { Retention } from './log/retention.ts';
import { MailTools } from './mails/mail-tools.ts';
import { Dispatch } from './notices/dispatch.ts';
import { NoticeMerges } from './notices/notice-merges.ts';
import { Notices } from './notices/notices.ts';
import { FollowUps } from './reminders/follow-ups.ts';
import { Reminders } from './reminders/reminders.ts';
import { UnsubscribeController } from './reminders/unsubscribe.controller.ts';
import { Unsubscribe } from './reminders/unsubscribe.ts';
import { AnnouncementsController } from './staff/announcements.controller.ts';
import { Announcements } from './staff/announcements.ts';
import { ClassMessagesController } from './staff/class-messages.controller.ts';
import { ClassMessages } from './staff/class-messages.ts';
import { Digests } from './staff/digests.ts';
import { Telling } from './to-tell/telling.ts';
import { ToTellList } from './to-tell/to-tell-list.ts';
import { ToTellController } from './to-tell/to-tell.controller.ts';
import { Replies } from './whatsapp/replies.ts';
import { Setup } from './whatsapp/setup.ts';
import { WebhookController } from './whatsapp/webhook.controller.ts';
import { WhatsAppDelivery } from './whatsapp/whatsapp-delivery.ts';
import { WhatsAppMessages } from './whatsapp/whatsapp-messages.ts';
import { WhatsAppController } from './whatsapp/whatsapp.controller.ts';

/** Global for `Reach` alone, which the modules above it ask without importing it. */
@Global()
@Module({
  imports: [DiscoveryModule, AuthModule, TutorsModule, ClassesModule, BillingModule],
  controllers: [
    AnnouncementsController,
    ClassMessagesController,
    MailLogController,
    OwnMailController,
    ToTellController,
    UnsubscribeController,
    WebhookController,
    WhatsAppController,
  ],
  providers: [
    Announcements,
    Channels,
    ClassMessages,
    Contents,
    Digests,
    Dispatch,
    FollowUps,
    Hold,
    MailDelivery,
    MailDesk,
    MailLog,
    MailQueue,
    MailTools,
    NoticeLog,
    NoticeMerges,
    Notices,
    Outcomes,
    OwnMail,
    { provide: Reach, useExisting: Channels },
    Reminders,
    Replies,
    Retention,
    Setup,
    Smtp,
    Telling,
    ToTellList,
    Unsubscribe,
    WhatsAppDelivery,
    WhatsAppMessages,
  ],
  exports: [Reach],
})
export class NotificationsModule {}
