/** Reading students. `l` is the learner and `u` their account, except inside a set of learner ids. */
import { ENROLLMENTS_WITH_CLASS, IS_WAITING } from '../../availability/requests/request.queries.ts';
import { ENROLLMENTS, ENROLLMENT_COLUMNS } from '../../classes/enrollments/enrollment.queries.ts';
import type { StudentStatus, StudentsQuery } from '../../contract/students.ts';
import { allOf, containing, direction, empty, page, sql, type Sql } from '../../platform/database/sql.ts';
import { phoneDigits } from './phone-digits.ts';

const LEARNERS = sql`learners l join users u on u.id = l.user_id`;

/**
 * Always one look-up per learner. EXISTS may be planned as a hash of the whole table, which a page of 25 would pay for,
 * or as a loop over all who wait, because PostgreSQL expects just one.
 */
function probe(fromWhere: Sql): Sql {
  return sql`((select true ${fromWhere} limit 1) is not null)`;
}

/** Staff, and parents with children on their account, are students only once they book for themselves. */
export const IS_STUDENT = sql`(
  not l.is_holder
  or u.role = 'student' and not ${probe(sql`from learners child where child.user_id = u.id and not child.is_holder`)}
  or ${probe(sql`from enrollments where learner_id = l.id`)}
  or ${probe(sql`from availability_requests where learner_id = l.id`)})`;

export const STUDENT_COLUMNS = sql`
  l.id, l.name, l.alert, l.age_band as "ageBand", l.is_holder as "isHolder", l.created_at as "createdAt", u.id as "userId",
  u.name as "accountName", u.email, u.phone, u.role, u.is_invited as "isContactable", u.gets_mail as "getsMail", ${IS_STUDENT} as "isStudent"`;

function withPlace(condition: Sql): Sql {
  return sql`
    select e.learner_id from classes c join enrollments e on e.class_id = c.id
    where c.ended_at is null and e.ended_at is null and ${condition}`;
}

function withRequest(condition: Sql): Sql {
  return sql`select r.learner_id from availability_requests r where r.closed_at is null and ${condition}`;
}

const IS_SEEKING = sql`(r.state = 'paused' or ${IS_WAITING})`;

const WAITING_SINCE = sql`(select min(r.submitted_at) from availability_requests r where r.learner_id = l.id and ${IS_WAITING})`;

/** Whether the learner has a place in, or is seeking, one of the class types that meet the condition. */
function isBookedIn(condition: Sql): Sql {
  const ids = sql`array(select id from class_types where ${condition})`;
  const place = sql`
    from ${ENROLLMENTS_WITH_CLASS}
    where e.learner_id = l.id and e.ended_at is null and c.ended_at is null and c.class_type_id = any(${ids})`;
  const request = sql`from availability_requests r where r.learner_id = l.id and r.class_type_id = any(${ids}) and ${IS_SEEKING}`;
  return sql`(cardinality(${ids}) > 0 and (${probe(place)} or ${probe(request)}))`;
}

/** The same rule as `statusesOf`, for a whole school at once. */
function hasStatus(status: StudentStatus, longWaitFrom: Date): Sql {
  const waitingSince = (comparison: Sql): Sql =>
    sql`l.id in (${withRequest(sql`true`)}) and ${WAITING_SINCE} ${comparison} ${longWaitFrom}`;
  if (status === 'long_wait') return waitingSince(sql`<=`);
  if (status === 'available') return waitingSince(sql`>`);
  if (status === 'paused') return sql`l.id in (${withRequest(sql`r.state = 'paused'`)})`;
  if (status !== 'not_booked') return sql`l.id in (${withPlace(sql`e.status = ${status}`)})`;
  return sql`not ${isBookedIn(sql`true`)}`;
}

function mentions(text: string): Sql {
  const pattern = containing(text);
  const digits = phoneDigits(text);
  return sql`(
    u.name ilike ${pattern} or u.email like lower(${pattern}) or not l.is_holder and l.name ilike ${pattern}
    ${digits ? sql`or u.phone like ${containing(digits)}` : empty}
    or ${isBookedIn(sql`name ilike ${pattern}`)})`;
}

export function studentFilter({ q, classTypeId, status, uninvited }: Partial<StudentsQuery>, longWaitFrom: Date): Sql {
  return allOf(
    sql`u.closed_at is null`,
    q ? mentions(q) : IS_STUDENT,
    classTypeId && isBookedIn(sql`id = ${classTypeId}`),
    status && hasStatus(status, longWaitFrom),
    uninvited !== undefined && (uninvited ? sql`not u.is_contactable` : sql`u.is_contactable`),
  );
}

export function countOfStudents(filter: Sql): Sql {
  return sql`select count(*) as total from ${LEARNERS} where ${filter}`;
}

function studentOrder({ sort, order = sort === 'name' ? 'asc' : 'desc' }: StudentsQuery): Sql {
  const way = direction(order);
  if (sort === 'wait')
    return sql`${WAITING_SINCE} ${direction(order === 'desc' ? 'asc' : 'desc')} nulls last, l.name, l.id`;
  return sort === 'name' ? sql`l.name ${way}, l.id ${way}` : sql`l.created_at ${way}, l.id ${way}`;
}

export function pageOfStudents(filter: Sql, query: StudentsQuery): Sql {
  return sql`
    select ${STUDENT_COLUMNS} from ${LEARNERS}
    where ${filter} order by ${studentOrder(query)} ${page(query)}`;
}

export function placesWhere(condition: Sql): Sql {
  return sql`
    select ${ENROLLMENT_COLUMNS}, c.class_type_id as "classTypeId", c.weekday, c.start_minute as "startMinute", c.track,
      (select name from class_types where id = c.class_type_id) as "classTypeName",
      (select name from tutors where id = c.tutor_id) as "tutorName", coalesce(e.ended_at, c.ended_at) as "endedAt"
    from ${ENROLLMENTS} join classes c on c.id = e.class_id
    where ${condition}
    order by "endedAt" desc, c.weekday, c.start_minute, e.place`;
}

export const UNINVITED_FAMILIES = sql`select count(*) as total from users where not is_contactable and closed_at is null`;
