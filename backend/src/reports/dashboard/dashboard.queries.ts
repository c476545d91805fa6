/** Every query here starts from what is still open, so that years of history cost it nothing. `c` is a class. */
import { SEATS_TAKEN } from '../../classes/timetable/class.queries.ts';
import type { ClassConcern } from '../../contract/reports.ts';
import type { SchoolSettings } from '../../contract/settings.ts';
import { DAY } from '../../platform/clock.ts';
import { sql, type Sql } from '../../platform/database/sql.ts';
import { UNINVITED_FAMILIES } from '../students/student.queries.ts';
import { businessDaysBefore } from './business-days.ts';

const OFFER_WARNING = DAY;
/** Mail to a mistyped address can never succeed, and should not be on the dashboard for ever. */
const FAILED_MAIL_WARNING = 7 * DAY;
const APPLICATION_BUSINESS_DAYS = 3;

function after(now: Date, milliseconds: number): Date {
  return new Date(now.getTime() + milliseconds);
}

const MIN_SIZE = sql`(select min_size from class_types where id = c.class_type_id)`;

/** What a live class raises whatever the time. */
export const LASTING_CONCERNS = {
  under_minimum: sql`c.status = 'active' and ${SEATS_TAKEN} < least(c.total_spots, ${MIN_SIZE})`,
  without_tutor: sql`(select is_active from tutors where id = c.tutor_id) is not true`,
  long_waitlists: sql`(select count(*) from enrollments where class_id = c.id and status = 'waitlisted') >= ${MIN_SIZE}`,
};

export function raises(concern: ClassConcern, now: Date): Sql {
  const conditions: Record<ClassConcern, Sql> = {
    ...LASTING_CONCERNS,
    expiring_offers: sql`c.id in (
      select class_id from enrollments where status = 'offered' and offer_expires_at <= ${after(now, OFFER_WARNING)})`,
  };
  return sql`c.ended_at is null and ${conditions[concern]}`;
}

/** A column for each concern that has few rows to count. The others are tallied. */
export function quickConcerns(now: Date, { timeZone }: SchoolSettings): Sql {
  return sql`
    select (select count(*) from classes c where ${raises('expiring_offers', now)}) as expiring_offers,
      (select count(*) from availability_requests where state = 'paused') as paused_requests,
      (select count(*) from proposals where status = 'open') as proposals,
      (select count(*) from emails
        where status in ('retrying', 'failed') and created_at > ${after(now, -FAILED_MAIL_WARNING)}) as failed_mail,
      (select count(*) from applications
        where status in ('new', 'reviewing')
          and created_at < ${businessDaysBefore(now, APPLICATION_BUSINESS_DAYS, timeZone)}) as old_applications,
      (${UNINVITED_FAMILIES}) as uninvited_families,
      (not exists (select from closures where ends_at > ${now}))::int as no_holidays`;
}
