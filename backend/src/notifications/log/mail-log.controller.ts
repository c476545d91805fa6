import { Controller, Get, Post, Query } from '@nestjs/common';
import { listOf, type List } from '../../contract/fields.ts';
import {
  emailDetailsSchema,
  emailSchema,
  emailsQuery,
  mailOverviewSchema,
  retriedSchema,
  sampleQuery,
  sampleSchema,
  type EmailDetails,
  type EmailView,
  type EmailsQuery,
  type MailOverview,
  type Retried,
  type Sample,
  type SampleQuery,
} from '../../contract/mail.ts';
import { noticeSchema, noticesQuery, type NoticeView, type NoticesQuery } from '../../contract/notices.ts';
import { Allow, Answers, Id, Who, type Caller } from '../../platform/http/routes.ts';
import { MailDesk } from './mail-desk.ts';
import { MailLog } from './mail-log.ts';
import { NoticeLog } from './notice-log.ts';

@Controller('admin')
@Allow('admin')
export class MailLogController {
  constructor(
    private readonly log: MailLog,
    private readonly notices: NoticeLog,
    private readonly desk: MailDesk,
  ) {}

  @Get('notices')
  @Allow('desk')
  @Answers('What families and tutors were told and how, newest first', listOf(noticeSchema))
  listNotices(@Query({ schema: noticesQuery }) query: NoticesQuery): Promise<List<NoticeView>> {
    return this.notices.list(query);
  }

  @Get('emails')
  @Allow('desk')
  @Answers('The mail log, newest first', listOf(emailSchema))
  list(@Query({ schema: emailsQuery }) query: EmailsQuery): Promise<List<EmailView>> {
    return this.log.list('log', query);
  }

  @Get('emails/:id')
  @Allow('desk')
  @Answers('One mail, with its one-time links blanked', emailDetailsSchema)
  read(@Id() id: string): Promise<EmailDetails> {
    return this.log.read('log', id);
  }

  @Post('emails/:id/retry')
  @Allow('desk')
  @Answers('Try a mail that has failed again now; any other is left as it is', emailDetailsSchema)
  retry(@Id() id: string): Promise<EmailDetails> {
    return this.desk.retry(id);
  }

  @Post('emails/retry')
  @Allow('desk')
  @Answers('Try every mail that has failed again now. Those that are no longer true are left out', retriedSchema)
  retryAll(): Promise<Retried> {
    return this.desk.retryAll();
  }

  @Get('inbox')
  @Answers('The built-in inbox, where mail stays when no mail server is set', listOf(emailSchema))
  inbox(@Query({ schema: emailsQuery }) query: EmailsQuery): Promise<List<EmailView>> {
    return this.log.list('inbox', query);
  }

  @Get('inbox/:id')
  @Answers('One mail in the built-in inbox, with working links', emailDetailsSchema)
  open(@Id() id: string): Promise<EmailDetails> {
    return this.log.read('inbox', id);
  }

  @Get('mail')
  @Allow('desk')
  @Answers('Where mail goes, and how much is held or in trouble', mailOverviewSchema)
  overview(): Promise<MailOverview> {
    return this.desk.overview();
  }

  @Post('mail/test')
  @Answers("Send a test mail to the caller's own address", emailDetailsSchema, 201)
  sendTest(@Who() { userId }: Caller): Promise<EmailDetails> {
    return this.desk.sendTest(userId);
  }

  @Get('mail/sample')
  @Allow('desk')
  @Answers('A kind of mail, filled with made-up data', sampleSchema)
  sample(@Query({ schema: sampleQuery }) query: SampleQuery): Promise<Sample> {
    return this.desk.sample(query);
  }
}
