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

/** Those who hold a seat or an offer, or are to come as guests. Everyone takes in those who wait for one, too. */
export function familiesIn(narrowing: Narrowing, now: Date): Query<{ id: string }> {
  const places = db
    .selectFrom('enrollments')
    .select('learnerId')
    .where('endedAt', 'is', null)
    .where('classId', 'in', classesIn(narrowing).select('id'));
  const learners = isNarrowed(narrowing)
    ? places.where('status', '<>', 'waitlisted')
    : places.union(db.selectFrom('request_statuses').select('learnerId').where('status', '=', 'waiting'));
  const guests = db
    .selectFrom('guests as g')
    .innerJoin('lessons as lesson', 'lesson.id', 'g.lessonId')
    .select('g.learnerId')
    .where('g.endedBy', 'is', null)
    .where('lesson.endsAt', '>', now)
    .where('lesson.classId', 'in', classesIn(narrowing).select('id'));
  return db.selectFrom('learners').select('userId as id').distinct().where('id', 'in', learners.union(guests));
}

export function tutorsIn(narrowing: Narrowing): Query<{ id: string }> {
  const active = db.selectFrom('tutors').select('id').where('isActive', '=', true);
  return isNarrowed(narrowing) ? active.where('id', 'in', classesIn(narrowing).select('tutorId')) : active;
}
