/** Reading classes. `c` is the class throughout. */
import { pick } from 'es-toolkit/object';
import { sql, type ExpressionBuilder, type InferResult, type SelectQueryBuilder } from 'kysely';
import type { AdminClass, ClassView } from '../../contract/classes.ts';
import { scheduleOf } from '../../contract/week.ts';
import { arrayOf } from '../../platform/database/queries.ts';
import { db, type Tables } from '../tables.ts';

type WithClass = Tables & { c: Tables['classes'] };

/** Which classes to read, filtered and cut to a page, so that seats are counted for those alone. */
export type Chosen = SelectQueryBuilder<WithClass, 'c', object>;
export type ClassFilter = ExpressionBuilder<WithClass, 'c'>;

export const CLASSES: Chosen = db.selectFrom('classes as c');

export const BY_SCHEDULE = sql`${sql.ref('c.weekday')}, ${sql.ref('c.startMinute')}, ${sql.ref('c.id')}`;

// oxlint-disable-next-line typescript/explicit-function-return-type -- the type is the query's
export function classRows(chosen: Chosen, now: Date, userId: string | null = null) {
  const mine = db
    .selectFrom('learners as l')
    .innerJoin('enrollments as e', 'e.learnerId', 'l.id')
    .select('e.classId')
    .where('l.userId', '=', userId ?? sql.val(null).$castTo<string>())
    .where('e.status', '=', 'enrolled');
  return db
    .selectFrom(chosen.selectAll('c').as('c'))
    .innerJoin('class_types as t', 't.id', 'c.classTypeId')
    .innerJoin('class_seats as seats', 'seats.classId', 'c.id')
    .leftJoin('tutors as tutor', 'tutor.id', 'c.tutorId')
    .leftJoin('rooms as room', 'room.id', 'c.roomId')
    .select([
      'c.name',
      'c.visibility',
      'c.allowsTrials',
      'c.roomId',
      'room.name as roomName',
      'room.address as roomAddress',
    ])
    .select(['c.id', 'c.classTypeId', 't.name as classTypeName', 't.category as classTypeCategory', 't.language'])
    .select(['c.meetings', 'c.lessonMinutes', 'c.track', 'tutor.name as tutorName'])
    .select(['c.firstDate', 'c.lastDate', 'c.feeNote', 'c.totalSpots', 'seats.spotsLeft', 'seats.status'])
    .select(['seats.enrolled as currentEnrollment', 'seats.waitlisted as waitlistCount', 'seats.nextSpotOn'])
    .select('t.trialPrice')
    .select((eb) => [
      eb.fn.coalesce('c.price', 't.price').as('price'),
      eb('seats.openUntil', '>', now).$castTo<boolean>().as('hasLessonsLeft'),
      eb('c.id', '=', eb.fn.any(arrayOf(mine)))
        .$castTo<boolean>()
        .as('isEnrolled'),
    ]);
}

// oxlint-disable-next-line typescript/explicit-function-return-type -- the type is the query's
export function adminClassRows(chosen: Chosen, now: Date, userId?: string) {
  return classRows(chosen, now, userId)
    .select(['c.tutorId', 'c.meetingLink', 'c.cancelReason', 'c.createdAt', 'c.endedAt', 'c.version'])
    .select(['seats.minSize', 'seats.offered as openOffers', 'c.termId', 'c.copiedFromId as followsId'])
    .select((eb) => eb('c.price', 'is not', null).$castTo<boolean>().as('hasOwnPrice'));
}

type ClassRow = InferResult<ReturnType<typeof classRows>>[number];
type AdminClassRow = InferResult<ReturnType<typeof adminClassRows>>[number];

/** Field by field, since copying with a spread showed in the class list's profile. */
export function classViewOf(row: ClassRow): ClassView {
  const { day, time, meetings } = scheduleOf(row);
  return {
    id: row.id,
    classTypeId: row.classTypeId,
    classTypeName: row.classTypeName,
    classTypeCategory: row.classTypeCategory,
    language: row.language,
    name: row.name,
    day,
    time,
    meetings,
    roomId: row.roomId,
    roomName: row.roomName,
    roomAddress: row.roomAddress,
    visibility: row.visibility,
    allowsTrials: row.allowsTrials,
    lessonMinutes: row.lessonMinutes,
    track: row.track,
    tutorName: row.tutorName,
    firstDate: row.firstDate,
    lastDate: row.lastDate,
    price: row.price,
    trialPrice: row.trialPrice,
    feeNote: row.feeNote,
    totalSpots: row.totalSpots,
    spotsLeft: row.spotsLeft,
    nextSpotOn: row.nextSpotOn,
    currentEnrollment: row.currentEnrollment,
    waitlistCount: row.waitlistCount,
    status: row.status,
    hasLessonsLeft: row.hasLessonsLeft,
    isEnrolled: row.isEnrolled,
  };
}

export function adminClassOf(row: AdminClassRow): AdminClass {
  const forStaff = pick(row, [
    'tutorId',
    'termId',
    'followsId',
    'meetingLink',
    'hasOwnPrice',
    'cancelReason',
    'minSize',
    'openOffers',
  ]);
  const fillRate = Math.round((100 * row.currentEnrollment) / row.totalSpots);
  const dates = { createdAt: row.createdAt.toISOString(), endedAt: row.endedAt?.toISOString() ?? null };
  return { ...classViewOf(row), ...forStaff, fillRate, ...dates, version: row.version };
}
