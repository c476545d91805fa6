import { Injectable } from '@nestjs/common';
import { LIMITS } from '../../contract/limits.ts';
import type { MailStatus } from '../../contract/mail-kinds.ts';
import type { EmailProgress } from '../../contract/mail.ts';
import { Database } from '../../platform/database/database.ts';
import { raw, sql } from '../../platform/database/sql.ts';
import { found, refusal } from '../../platform/http/problem.ts';
import { RateLimits } from '../../platform/rate-limits/rate-limits.ts';
import { readFailure } from '../delivery/failure.ts';
import { MailQueue, OWE_HANDLER } from '../delivery/mail-queue.ts';
import { HAS_PROBLEM } from './mail-log.ts';

const SUBJECTS = {
  Enrollment: {
    table: raw('enrollments'),
    column: raw('enrollment_id'),
    eventField: 'enrollmentId',
    kinds: ['joined', 'waitlisted', 'seat_reserved', 'class_confirmed', 'moved'],
  },
  Request: {
    table: raw('availability_requests'),
    column: raw('availability_request_id'),
    eventField: 'requestId',
    kinds: ['availability_received'],
  },
};
export type Subject = keyof typeof SUBJECTS;

const PROGRESS: Record<MailStatus, EmailProgress['status']> = {
  queued: 'sending',
  retrying: 'failed',
  failed: 'failed',
  sent: 'sent',
  held: 'completed',
  skipped: 'completed',
};

interface Latest {
  /** An event about the record has not been turned into mail yet. */
  isComing: boolean;
  id: string | null;
  status: MailStatus | null;
  lastError: string | null;
  manualRetries: number | null;
}

/** What a student may know of the mail that confirms their booking or request, and their three retries of it. */
@Injectable()
export class OwnMail {
  constructor(
    private readonly database: Database,
    private readonly queue: MailQueue,
    private readonly limits: RateLimits,
  ) {}

  async progress(subject: Subject, id: string, userId: string): Promise<EmailProgress> {
    const { isComing, status, lastError, manualRetries } = await this.latest(subject, id, userId);
    const progress = isComing ? 'sending' : PROGRESS[status ?? 'skipped'];
    return {
      status: progress,
      ...readFailure(progress === 'failed' ? lastError : null),
      retriesLeft: LIMITS.manualMailRetries - (manualRetries ?? 0),
    };
  }

  /** Asking while the mail is on its way or has arrived changes nothing, and uses no retry. */
  async retry(subject: Subject, id: string, userId: string): Promise<EmailProgress> {
    await this.limits.count({ mailRetriesByAccount: userId });
    return this.database.transaction(async () => {
      const { id: emailId } = await this.latest(subject, id, userId);
      const counted = await this.database.row<{ used: number }>(sql`
        update emails set manual_retries = manual_retries + 1 where id = ${emailId} and ${HAS_PROBLEM}
        returning manual_retries as used`);
      if (counted && counted.used > LIMITS.manualMailRetries) throw refusal('retries_used');
      if (counted) await this.queue.requeue(sql`id = ${emailId}`);
      return this.progress(subject, id, userId);
    });
  }

  private async latest(subject: Subject, id: string, userId: string): Promise<Latest> {
    const { table, column, eventField, kinds } = SUBJECTS[subject];
    const latest = await this.database.row<Latest>(sql`
      select m.id, m.status, m.last_error as "lastError", m.manual_retries as "manualRetries",
        exists (
          select from events e join outbox o on o.event_id = e.id and o.handler = ${OWE_HANDLER}
          where e.user_id = l.user_id and e.payload->>${eventField} = record.id::text
        ) as "isComing"
      from ${table} record join learners l on l.id = record.learner_id
        left join lateral (
          select * from emails where user_id = l.user_id and ${column} = record.id and kind = any(${kinds})
          order by status = 'skipped', position desc limit 1
        ) as m on true
      where record.id = ${id} and l.user_id = ${userId}`);
    return found(latest, subject);
  }
}
