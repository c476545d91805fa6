/** The school as imports and exports see it. */
import { jsonArrayFrom } from 'kysely/helpers/postgres';
import type { Language } from '../contract/tracks.ts';
import { arrayOf } from '../platform/database/queries.ts';
import { db } from './tables.ts';

export const COURSES = db
  .selectFrom('class_types')
  .select(['id', 'name', 'language', 'isActive', 'lessonMinutes'])
  .select((eb) =>
    jsonArrayFrom(
      eb
        .selectFrom('levels')
        .select(['levels.name', 'ageBands'])
        .whereRef('classTypeId', '=', 'class_types.id')
        .orderBy('levels.position'),
    ).as('levels'),
  )
  .orderBy('position');

export const ROOMS = db.selectFrom('rooms').select(['id', 'name', 'isActive']);

export const TUTORS = db
  .selectFrom('tutors')
  .select(['id', 'name', 'languages', 'isActive'])
  .$narrowType<{ languages: Language[] }>();

/** In timetable order. */
export const CLASSES = db
  .selectFrom('classes as c')
  .innerJoin('class_types as t', 't.id', 'c.classTypeId')
  .innerJoin('class_seats as seats', 'seats.classId', 'c.id')
  .leftJoin('tutors as tutor', 'tutor.id', 'c.tutorId')
  .leftJoin('rooms as room', 'room.id', 'c.roomId')
  .select(['c.name', 'c.roomId', 'room.name as roomName', 'c.visibility', 'c.price', 'c.allowsTrials'])
  .select(['c.id', 'c.status', 'c.meetings', 'c.lessonMinutes', 'c.firstDate', 'c.lastDate', 'c.track'])
  .select(['c.tutorId', 'c.totalSpots', 'c.meetingLink', 'c.feeNote', 'seats.waitlisted'])
  .select(['t.name as courseName', 't.language', 'tutor.name as tutorName'])
  .select((eb) =>
    jsonArrayFrom(eb.selectFrom('seat_spans').select(['firstDay', 'lastDay']).whereRef('classId', '=', 'c.id')).as(
      'spans',
    ),
  )
  .orderBy('c.weekday')
  .orderBy('c.startMinute')
  .orderBy('t.name')
  .orderBy('c.track')
  .orderBy('tutor.name')
  .orderBy('c.id');

/** Lessons off their class's pattern: moved, made up, handed over or in another room. */
export const ODD_LESSONS = db
  .selectFrom('lessons as l')
  .innerJoin('classes as c', 'c.id', 'l.classId')
  .innerJoin('class_types as t', 't.id', 'c.classTypeId')
  .select(['l.tutorId', 'l.roomId', 'l.startsAt', 'l.endsAt', 't.name as courseName'])
  .where('l.cancelledBy', 'is', null)
  .where((eb) =>
    eb.or([
      eb('l.week', 'is', null),
      eb('l.movedFrom', 'is not', null),
      eb('l.hasSubstitute', '=', true),
      eb('l.hasOwnRoom', '=', true),
    ]),
  );

export const LEARNER_NAMES = db
  .selectFrom('learners as l')
  .innerJoin('users as u', 'u.id', 'l.userId')
  .select(['l.name', 'l.userId', 'u.email', 'u.phone'])
  .where('u.isClosed', '=', false);

const LEARNERS = db.selectFrom('learners as l').select((eb) => [
  'l.id',
  'l.name',
  'l.ageBand',
  'l.isHolder',
  jsonArrayFrom(
    eb
      .selectFrom('enrollments as e')
      .select(['e.classId', 'e.status', 'e.startsOn', 'e.endsOn'])
      .select((row) => [
        row('e.endedAt', 'is', null).$castTo<boolean>().as('isLive'),
        row
          .exists(row.selectFrom('held_seats').select('enrollmentId').whereRef('enrollmentId', '=', 'e.id'))
          .$castTo<boolean>()
          .as('holdsSeat'),
      ])
      .whereRef('e.learnerId', '=', 'l.id')
      .orderBy('e.place'),
  ).as('places'),
  jsonArrayFrom(
    eb
      .selectFrom('request_statuses as r')
      .innerJoin('class_types as t', 't.id', 'r.classTypeId')
      .innerJoin('availability_requests as stored', 'stored.id', 'r.id')
      .select(['t.name as courseName', 't.language', 'r.track', 'r.marks', 'stored.ifNeeded', 'stored.withSiblings'])
      .select((row) => row('r.status', 'not in', ['placed', 'withdrawn']).$castTo<boolean>().as('isOpen'))
      .whereRef('r.learnerId', '=', 'l.id')
      .orderBy('r.closedAt', (order) => order.desc().nullsFirst())
      .orderBy('t.name'),
  ).as('requests'),
  arrayOf(eb.selectFrom('learner_notes').select('text').whereRef('learnerId', '=', 'l.id')).as('notes'),
  arrayOf(eb.selectFrom('events').select('events.name').distinct().whereRef('learnerId', '=', 'l.id')).as('history'),
]);

export const FAMILIES = db
  .selectFrom('users as u')
  .select(['u.id', 'u.email', 'u.name', 'u.phone', 'u.whatsappConsent', 'u.hasPassword'])
  .select((eb) => [
    eb
      .and([eb('u.role', '=', 'student'), eb('u.hasPassword', '=', true), eb('u.emailConfirmedAt', 'is', null)])
      .$castTo<boolean>()
      .as('isUnproven'),
    jsonArrayFrom(
      LEARNERS.where('l.userId', '=', eb.ref('u.id')).orderBy('l.isHolder', 'desc').orderBy('l.name').orderBy('l.id'),
    ).as('learners'),
  ])
  .where('u.isClosed', '=', false)
  .orderBy('u.email')
  .orderBy('u.phone')
  .orderBy('u.id');
