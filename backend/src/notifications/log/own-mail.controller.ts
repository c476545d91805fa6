import { Controller, Get, Post } from '@nestjs/common';
import { emailProgressSchema, type EmailProgress } from '../../contract/mail.ts';
import { Allow, Answers, Id, Who, type Caller } from '../../platform/http/routes.ts';
import { OwnMail } from './own-mail.ts';

@Controller()
@Allow('signedIn')
export class OwnMailController {
  constructor(private readonly mail: OwnMail) {}

  @Get('enrollments/:id/email')
  @Answers("How far a booking's confirmation has got", emailProgressSchema)
  ofEnrollment(@Id() id: string, @Who() { userId }: Caller): Promise<EmailProgress> {
    return this.mail.progress('Enrollment', id, userId);
  }

  @Post('enrollments/:id/email/retry')
  @Answers("Try a booking's confirmation again, up to three times", emailProgressSchema)
  retryEnrollment(@Id() id: string, @Who() { userId }: Caller): Promise<EmailProgress> {
    return this.mail.retry('Enrollment', id, userId);
  }

  @Get('availability/:id/email')
  @Answers("How far a request's confirmation has got", emailProgressSchema)
  ofRequest(@Id() id: string, @Who() { userId }: Caller): Promise<EmailProgress> {
    return this.mail.progress('Request', id, userId);
  }

  @Post('availability/:id/email/retry')
  @Answers("Try a request's confirmation again, up to three times", emailProgressSchema)
  retryRequest(@Id() id: string, @Who() { userId }: Caller): Promise<EmailProgress> {
    return this.mail.retry('Request', id, userId);
  }
}
