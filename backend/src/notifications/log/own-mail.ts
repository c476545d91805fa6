import { Injectable } from '@nestjs/common';
import { LIMITS } from '../../contract/limits.ts';
import type { MailKind, MailStatus } from '../../contract/mail-kinds.ts';
import type { EmailProgress } from '../../contract/mail.ts';
import { Database } from '../../platform/database/database.ts';
import { json } from '../../platform/database/queries.ts';
import { found, refusal } from '../../platform/http/problem.ts';
import { RateLimits } from '../../platform/rate-limits/rate-limits.ts';
import { readFailure } from '../email/failure.ts';
import { MailQueue, PROBLEM_STATUSES } from '../email/mail-queue.ts';
import { OWE_HANDLER } from '../notices/notices.ts';
import { db } from '../tables.ts';

const SUBJECTS = {
  Enrollment: {
    table: 'enrollments',
    column: 'enrollmentId',
    eventField: 'enrollmentId',
    kinds: ['joined', 'waitlisted', 'seat_reserved', 'class_confirmed', 'moved'] satisfies MailKind[],
  },
  Request: {
    table: 'availability_requests',
    column: 'availabilityRequestId',
    eventField: 'requestId',
    kinds: ['availability_received'] satisfies MailKind[],
  },
} as const;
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
  id: string;
  status: MailStatus;
  lastError?: string | null;
  manualRetries: number;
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
    // In this order, or a mail that is written down between the two would be seen by neither.
    const isComing = await this.isComing(subject, id, userId);
    const mail = await this.latest(subject, id, userId);
    const status = isComing ? 'sending' : PROGRESS[mail?.status ?? 'skipped'];
    return {
      status,
      ...readFailure((status === 'failed' && mail?.lastError) || null),
      retriesLeft: LIMITS.manualMailRetries - (mail?.manualRetries ?? 0),
    };
  }

  /** Asking while the mail is on its way or has arrived changes nothing, and uses no retry. */
  async retry(subject: Subject, id: string, userId: string): Promise<EmailProgress> {
    await this.limits.count({ mailRetriesByAccount: userId });
    return this.database.transaction(async () => {
      const mail = await this.latest(subject, id, userId);
      const counted = await this.database.row(
        db
          .updateTable('emails')
          .set((eb) => ({ manualRetries: eb('manualRetries', '+', 1) }))
          .where('id', '=', mail?.id ?? null)
          .where('status', 'in', PROBLEM_STATUSES)
          .returning(['id', 'manualRetries']),
      );
      if (counted && counted.manualRetries > LIMITS.manualMailRetries) throw refusal('retries_used');
      if (counted) await this.queue.requeue(PROBLEM_STATUSES, counted.id);
      return this.progress(subject, id, userId);
    });
  }

  /** An event about the record, or the change that it is part of, has not been turned into mail yet. */
  private async isComing(subject: Subject, id: string, userId: string): Promise<boolean> {
    const unhandled = db
      .selectFrom('events as e')
      .innerJoin('events as owing', (join) =>
        join.on((eb) => eb('owing.id', '=', eb.ref('e.id')).or('owing.changeId', '=', eb.ref('e.changeId'))),
      )
      .innerJoin('outbox as o', 'o.eventId', 'owing.id')
      .select('e.id')
      .where('e.userId', '=', userId)
      .where('e.payload', '@>', json({ [SUBJECTS[subject].eventField]: id }))
      .where('o.handler', '=', OWE_HANDLER);
    return (await this.database.row(unhandled.limit(1))) !== undefined;
  }

  private async latest(subject: Subject, id: string, userId: string): Promise<Latest | undefined> {
    const { table, column, kinds } = SUBJECTS[subject];
    const learnerId = db.selectFrom(table).select('learnerId').where('id', '=', id);
    const own = db.selectFrom('learners').select('id').where('id', '=', learnerId).where('userId', '=', userId);
    found(await this.database.row(own), subject);
    return this.database.row(
      db
        .selectFrom('notice_parts as p')
        .innerJoin('emails as m', 'm.noticeId', 'p.noticeId')
        .select(['m.id', 'm.status', 'm.lastError', 'm.manualRetries'])
        .where('p.userId', '=', userId)
        .where('m.isCopy', '=', false)
        .where(`p.${column}`, '=', id)
        .where('p.kind', 'in', kinds)
        .orderBy((eb) => eb('m.status', '=', 'skipped'))
        .orderBy('m.position', 'desc')
        .limit(1),
    );
  }
}
