/** Whom an announcement is for. */
import type { Narrowing } from '../../contract/announcements.ts';
import { weekdayOf } from '../../contract/week.ts';
import type { Query } from '../../platform/database/queries.ts';
import { db } from '../tables.ts';

function isNarrowed(narrowing: Narrowing): boolean {
  return Object.values(narrowing).some(Boolean);
}

const LIVE_CLASSES = db.selectFrom('classes').where('endedAt', 'is', null);

function classesIn({ day, ...fields }: Narrowing): typeof LIVE_CLASSES {
  const classes = LIVE_CLASSES.where((eb) => eb.and(fields));
  return day
    ? classes.where('id', 'in', db.selectFrom('class_meetings').select('classId').where('weekday', '=', weekdayOf(day)))
    : classes;
}

/** Those who hold a seat or an offer. Everyone takes in those who wait for one, too. */
export function familiesIn(narrowing: Narrowing): Query<{ id: string }> {
  const places = db
    .selectFrom('enrollments')
    .select('learnerId')
    .where('endedAt', 'is', null)
    .where('classId', 'in', classesIn(narrowing).select('id'));
  const learners = isNarrowed(narrowing)
    ? places.where('status', '<>', 'waitlisted')
    : places.union(db.selectFrom('request_statuses').select('learnerId').where('status', '=', 'waiting'));
  return db.selectFrom('learners').select('userId as id').distinct().where('id', 'in', learners);
}

export function tutorsIn(narrowing: Narrowing): Query<{ id: string }> {
  const active = db.selectFrom('tutors').select('id').where('isActive', '=', true);
  return isNarrowed(narrowing) ? active.where('id', 'in', classesIn(narrowing).select('tutorId')) : active;
}
