/** What a digest reports. */
import { orderBy } from 'es-toolkit/array';
import type { Slot } from '../../contract/week.ts';
import type { Database } from '../../platform/database/database.ts';
import { addDays, instantOf } from '../../platform/school-time.ts';
import { db } from '../tables.ts';

/** Dates in the school's zone, both included. */
export interface Period {
  first: string;
  last: string;
}

export type ClassActivity = Slot &
  Record<'joins' | 'leaves' | 'enrolled' | 'waitlisted' | 'totalSpots', number> & {
    className: string;
    meetings: Slot[];
    isNextTerm: boolean;
  };

export interface Digest extends Period {
  /** Busiest first, then emptiest. */
  classes: ClassActivity[];
  totals: Record<'requests' | 'waiting' | 'lessons' | 'proposals' | 'applications' | 'failedMail', number>;
}

const NEXT_TERM = db.selectFrom('next_term_classes').select('classId');

/** Seats that came from a spreadsheet are not news. */
async function readClasses(database: Database, from: Date, to: Date): Promise<ClassActivity[]> {
  const classes = await database.rows(
    db
      .selectFrom('classes as c')
      .innerJoin('class_types as t', 't.id', 'c.classTypeId')
      .innerJoin('class_seats as seats', 'seats.classId', 'c.id')
      .select(['c.meetings', 'c.weekday', 'c.startMinute', 'c.totalSpots', 'seats.enrolled', 'seats.waitlisted'])
      .select((eb) => eb.fn.coalesce('c.name', 't.name').as('className'))
      .select((eb) => eb('c.id', 'in', NEXT_TERM).$castTo<boolean>().as('isNextTerm'))
      .select((eb) => {
        const seated = eb
          .selectFrom('enrollments as e')
          .select(eb.fn.countAll<number>().as('count'))
          .whereRef('e.classId', '=', 'c.id')
          .where('e.enrolledAt', '<', to);
        const joins = seated.where('e.enrolledAt', '>=', from).where('e.source', '<>', 'import');
        const leaves = seated.where('e.status', '=', 'left').where('e.endedAt', '>=', from).where('e.endedAt', '<', to);
        return [joins.$asScalar().$notNull().as('joins'), leaves.$asScalar().$notNull().as('leaves')];
      })
      .where('c.endedAt', 'is', null),
  );
  return orderBy(
    classes,
    [({ joins, leaves }) => -joins - leaves, (each) => each.enrolled / each.totalSpots, 'weekday', 'startMinute'],
    ['asc'],
  );
}

export async function readDigest(database: Database, period: Period, timeZone: string): Promise<Digest> {
  const [from, to] = [instantOf(period.first, 0, timeZone), instantOf(addDays(period.last, 1), 0, timeZone)];
  const requests = db
    .selectFrom('availability_requests')
    .where('submittedAt', '>=', from)
    .where('submittedAt', '<', to);
  const lessons = db.selectFrom('lessons').where('startsAt', '>=', from).where('startsAt', '<', to);
  const failedMail = db.selectFrom('emails').where('status', '=', 'failed').where('createdAt', '>=', from);
  const totals = {
    requests: await database.count(requests),
    waiting: await database.count(db.selectFrom('waiting_requests')),
    lessons: await database.count(lessons.where('cancelledBy', 'is', null)),
    proposals: await database.count(db.selectFrom('proposals').where('status', '=', 'open')),
    applications: await database.count(db.selectFrom('applications').where('status', '=', 'new')),
    failedMail: await database.count(failedMail),
  };
  return { ...period, classes: await readClasses(database, from, to), totals };
}
