/** Every query here starts from what is still open, so that years of history cost it nothing. `c` is a class. */
import { WITH_SEAT } from '../../availability/requests/request.queries.ts';
import { SEATS_TAKEN } from '../../classes/timetable/class.queries.ts';
import type { ClassConcern } from '../../contract/reports.ts';
import type { SchoolSettings } from '../../contract/settings.ts';
import { DAY } from '../../platform/clock.ts';
import { raw, sql, type Sql } from '../../platform/database/sql.ts';
import { businessDaysBefore } from './business-days.ts';

const OFFER_WARNING = DAY;
/** Mail to a mistyped address can never succeed, and should not be on the dashboard for ever. */
const FAILED_MAIL_WARNING = 7 * DAY;
const APPLICATION_BUSINESS_DAYS = 3;

export const STATISTICS = sql`
  with live as materialized (
    select status, total_spots,
      array(select learner_id from enrollments where class_id = c.id and status = 'enrolled') as learners
    from classes c where ended_at is null
  )
  select (select count(*) from classes) as "totalClasses", count(*) as "activeClasses",
    (select count(*) from (select distinct unnest(learners) from live) as enrolled) as "enrolledStudents",
    coalesce(sum(cardinality(learners)), 0) as members, coalesce(sum(total_spots), 0) as seats
  from live where status = 'active'`;

function after(now: Date, milliseconds: number): Date {
  return new Date(now.getTime() + milliseconds);
}

const MIN_SIZE = sql`(select min_size from class_types where id = c.class_type_id)`;

export function raises(concern: ClassConcern, now: Date): Sql {
  const conditions: Record<ClassConcern, Sql> = {
    expiring_offers: sql`c.id in (
      select class_id from enrollments where status = 'offered' and offer_expires_at <= ${after(now, OFFER_WARNING)})`,
    under_minimum: sql`c.status = 'active' and ${SEATS_TAKEN} < least(c.total_spots, ${MIN_SIZE})`,
    without_tutor: sql`not exists (select from tutors where id = c.tutor_id and is_active)`,
    long_waitlists: sql`exists (
      select from (select class_id, count(*) from enrollments where status = 'waitlisted' group by class_id) as waitlist
      where waitlist.class_id = c.id and waitlist.count >= ${MIN_SIZE})`,
  };
  return sql`c.ended_at is null and ${conditions[concern]}`;
}

function classesWith(concern: ClassConcern, now: Date): Sql {
  return sql`(select count(*) from classes c where ${raises(concern, now)}) as ${raw(concern)}`;
}

/**
 * A column for each concern that takes a look at every class or request. Long waits look up each request's seat, because
 * PostgreSQL answers `IS_WAITING` for many requests by reading every enrollment there ever was.
 */
export function schoolWideConcerns(now: Date, { longWaitDays }: SchoolSettings): Sql {
  return sql`
    select ${classesWith('under_minimum', now)}, ${classesWith('without_tutor', now)}, ${classesWith('long_waitlists', now)},
      (select count(distinct r.learner_id) from availability_requests r ${WITH_SEAT}
        where r.state = 'open' and seat.id is null and r.submitted_at <= ${after(now, -longWaitDays * DAY)}) as long_waits,
      (select count(*) from availability_requests where closed_at is null and state = 'paused') as paused_requests`;
}

/** A column for each concern that has few rows to count, or that changes without an event. */
export function quickConcerns(now: Date, { timeZone }: SchoolSettings): Sql {
  return sql`
    select ${classesWith('expiring_offers', now)},
      (select count(*) from proposals where status = 'open') as proposals,
      (select count(*) from emails
        where status in ('retrying', 'failed') and created_at > ${after(now, -FAILED_MAIL_WARNING)}) as failed_mail,
      (select count(*) from applications
        where status in ('new', 'reviewing')
          and created_at < ${businessDaysBefore(now, APPLICATION_BUSINESS_DAYS, timeZone)}) as old_applications,
      (select count(*) from users where not is_contactable and closed_at is null) as uninvited_families,
      (not exists (select from closures where ends_at > ${now}))::int as no_holidays`;
}
