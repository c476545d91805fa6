/** What needs attention, as queries. Each starts from what is still open, so that years of history cost it nothing. */
import type { Expression } from 'kysely';
import type { ClassConcern, Concern } from '../../contract/reports.ts';
import type { SchoolSettings } from '../../contract/settings.ts';
import { DAY } from '../../platform/clock.ts';
import { schoolMoment } from '../../platform/school-time.ts';
import { PAUSED_REQUESTS, UNINVITED_FAMILIES, standings } from '../students/statuses.ts';
import { db } from '../tables.ts';
import { businessDaysBefore } from './business-days.ts';

const OFFER_WARNING_DAYS = 1;
/** Mail to a mistyped address can never succeed, and should not be on the dashboard for ever. */
const FAILED_MAIL_WARNING_DAYS = 7;
const APPLICATION_BUSINESS_DAYS = 3;

const daysAfter = (now: Date, days: number): Date => new Date(now.getTime() + days * DAY);

const LIVE_CLASSES = db
  .selectFrom('classes as c')
  .innerJoin('class_types as t', 't.id', 'c.classTypeId')
  .innerJoin('class_seats as seats', 'seats.classId', 'c.id')
  .leftJoin('tutors as tutor', 'tutor.id', 'c.tutorId')
  .select('c.id')
  .where('c.endedAt', 'is', null);

export function classConcerns(now: Date): Record<ClassConcern, typeof LIVE_CLASSES> {
  const expiring = db
    .selectFrom('enrollments')
    .select('classId')
    .where('status', '=', 'offered')
    .where('offerExpiresAt', '<=', daysAfter(now, OFFER_WARNING_DAYS));
  return {
    expiring_offers: LIVE_CLASSES.where('c.id', 'in', expiring),
    under_minimum: LIVE_CLASSES.where('seats.status', '=', 'active').whereRef('seats.taken', '<', 'seats.minSize'),
    without_tutor: LIVE_CLASSES.where('tutor.isActive', 'is not', true),
    long_waitlists: LIVE_CLASSES.whereRef('seats.waitlisted', '>=', 't.minSize'),
  };
}

/** One row for each thing that raises the concern. */
export function concerns(now: Date, settings: SchoolSettings): Partial<Record<Concern, Expression<unknown>>> {
  return {
    ...classConcerns(now),
    unreached_renewals: db
      .selectFrom('enrollments')
      .where('status', '=', 'offered')
      .where('offerExpiresAt', 'is', null),
    proposals: db.selectFrom('proposals').where('status', '=', 'open'),
    paused_requests: PAUSED_REQUESTS,
    long_waits: db.selectFrom(standings(daysAfter(now, -settings.longWaitDays))).where('status', '=', 'long_wait'),
    failed_mail: db
      .selectFrom('emails')
      .where('status', 'in', ['retrying', 'failed'])
      .where('createdAt', '>', daysAfter(now, -FAILED_MAIL_WARNING_DAYS)),
    to_tell: db.selectFrom('staff_deliveries').where('status', '=', 'open'),
    payment_claims: db.selectFrom('payment_claims').where('status', '=', 'open'),
    bank_lines: db.selectFrom('open_bank_lines').where('isIgnored', '=', false),
    overdue_families: db
      .selectFrom('open_invoices')
      .select('userId')
      .distinct()
      .where('dueOn', '<', schoolMoment(now, settings.timeZone).date),
    cover_requests: db.selectFrom('open_cover_requests').where('endsAt', '>', now),
    whatsapp_replies: db.selectFrom('whatsapp_replies').where('doneAt', 'is', null),
    whatsapp_refused: db
      .selectFrom('whatsapp_problems')
      .where('triedAt', '>', daysAfter(now, -FAILED_MAIL_WARNING_DAYS)),
    old_applications: db
      .selectFrom('applications')
      .where('status', 'in', ['new', 'reviewing'])
      .where('createdAt', '<', businessDaysBefore(now, APPLICATION_BUSINESS_DAYS, settings.timeZone)),
    uninvited_families: UNINVITED_FAMILIES,
    no_holidays: db
      .selectNoFrom([])
      .where(({ not, exists }) => not(exists(db.selectFrom('closures').where('endsAt', '>', now)))),
  };
}
