import { Module } from '@nestjs/common';
import { DiscoveryModule } from '@nestjs/core';
import { AuthModule } from '../auth/auth.module.ts';
import { ClassesModule } from '../classes/classes.module.ts';
import { Delivery } from './delivery/delivery.ts';
import { MailQueue } from './delivery/mail-queue.ts';
import { MailTools } from './mails/mail-tools.ts';
import { Smtp } from './delivery/smtp.ts';
import { MailDesk } from './log/mail-desk.ts';
import { MailLogController } from './log/mail-log.controller.ts';
import { MailLog } from './log/mail-log.ts';
import { OwnMailController } from './log/own-mail.controller.ts';
import { OwnMail } from './log/own-mail.ts';
import { Retention } from './log/retention.ts';
import { NoticeMerges } from './notices/notice-merges.ts';
import { Notices } from './notices/notices.ts';
import { Reminders } from './reminders/reminders.ts';
import { UnsubscribeController } from './reminders/unsubscribe.controller.ts';
import { Unsubscribe } from './reminders/unsubscribe.ts';
import { ClassMessagesController } from './staff/class-messages.controller.ts';
import { ClassMessages } from './staff/class-messages.ts';
import { Digests } from './staff/digests.ts';

@Module({
  imports: [DiscoveryModule, AuthModule, ClassesModule],
  controllers: [MailLogController, OwnMailController, UnsubscribeController, ClassMessagesController],
  providers: [
    ClassMessages,
    Delivery,
    Digests,
    MailDesk,
    MailLog,
    MailQueue,
    MailTools,
    NoticeMerges,
    Notices,
    OwnMail,
    Reminders,
    Retention,
    Smtp,
    Unsubscribe,
  ],
})
export class NotificationsModule {}
