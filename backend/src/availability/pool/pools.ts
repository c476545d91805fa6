import { Injectable } from '@nestjs/common';
import { uniq, uniqBy } from 'es-toolkit/array';
import { jsonArrayFrom } from 'kysely/helpers/postgres';
import { weeklyTimeOf, type Span } from '../../classes/lessons/plan-lessons.ts';
import { gridOf } from '../../contract/marks.ts';
import { ownTrack, parseTrack } from '../../contract/tracks.ts';
import { Clock } from '../../platform/clock.ts';
import { Database } from '../../platform/database/database.ts';
import { anyOf, arrayOf } from '../../platform/database/queries.ts';
import { Settings } from '../../platform/settings/settings.ts';
import { Board, type Course, type Dismissal, type MatchTutor, type Period } from '../matching/index.ts';
import type { MatchRoom } from '../matching/problem.ts';
import { db } from '../tables.ts';
import { dismissalOf } from './dismissals.ts';
import { periodOfClass, type CourseTrack, type Pool, type PoolClass, type PoolRequest } from './pool.ts';
import { readSiblings, siblingsOf } from './siblings.ts';
import { readProposals } from './stored-proposals.ts';
import { daysWaited } from './waiting.ts';

const PERIOD = ['m.weekday', 'm.startMinute', 'm.lessonMinutes as minutes'] as const;
const ACTIVE_COURSES = db
  .selectFrom('class_types')
  .select('class_types.id')
  .where('class_types.isActive', '=', true)
  .orderBy('class_types.id');

/** The courses and the tracks among these, to compare a column with each. It may let a few more pairs through. */
function among(tracks: readonly CourseTrack[]): Record<keyof CourseTrack, ReturnType<typeof anyOf<string>>> {
  return {
    course: anyOf(uniq(tracks.map(({ course }) => course))),
    track: anyOf(uniq(tracks.map(({ track }) => track))),
  };
}

/**
 * Reads everything that matching knows, in a fixed number of queries and without locks. Each has a fixed order, so that
 * an unchanged pool has an unchanged digest.
 */
@Injectable()
export class Pools {
  constructor(
    private readonly database: Database,
    private readonly settings: Settings,
    private readonly clock: Clock,
  ) {}

  /** With `tracks`, just enough to answer questions about those. */
  async load(tracks?: readonly CourseTrack[]): Promise<Pool> {
    const requests = await this.waiting(tracks);
    const courses = await this.courses();
    const dismissed = await readProposals(this.database, { status: 'dismissed' });
    const wanted = tracks ?? requests;
    const isEmpty = wanted.length === 0;
    const grid = gridOf(await this.settings.read());
    const board = new Board({ courses, grid, requests: dismissed.length > 0 ? requests : [], tutors: [] });
    return {
      requests,
      courses,
      grid,
      levels: await this.levels(),
      archived: courses.filter(({ isActive }) => !isActive).map(({ id }) => id),
      proposals: await readProposals(this.database, { status: 'open' }),
      dismissed: [...dismissed.map((proposal) => dismissalOf(board, proposal)), ...(await this.keptOut(requests))],
      tutors: isEmpty ? [] : await this.tutors(),
      rooms: isEmpty ? [] : await this.rooms(),
      busyStudents: isEmpty ? [] : await this.periodsHeldBy(requests),
      openClasses: isEmpty ? [] : await this.classesOpenTo(wanted),
    };
  }

  async applicants(): Promise<MatchTutor[]> {
    const courses = await this.database.rows(ACTIVE_COURSES.select('language'));
    const applicants = await this.database.rows(
      db
        .selectFrom('applications')
        .select(['id', 'subjects', 'availability as marks', 'gridLastMinute'])
        .where('status', 'in', ['new', 'reviewing'])
        .orderBy('createdAt')
        .orderBy('id'),
    );
    return applicants.map(({ id, subjects, ...times }) => {
      const taught = courses.filter(({ language }) => subjects.some((subject) => subject.toLowerCase() === language));
      return { id, courses: taught.map((course) => course.id), ...times, maxClasses: null };
    });
  }

  /**
   * Learners come with their other requests, whose proposals take hours from them. A request made before its class type
   * changed language fits no class of it, and is left out.
   */
  private async waiting(tracks?: readonly CourseTrack[]): Promise<PoolRequest[]> {
    let waiting = db
      .selectFrom('waiting_requests as r')
      .innerJoin('learners', 'learners.id', 'r.learnerId')
      .innerJoin('users', 'users.id', 'learners.userId')
      .innerJoin('class_types', 'class_types.id', 'r.classTypeId')
      .select(['r.id', 'r.learnerId as student', 'r.classTypeId as course', 'r.track', 'r.marks', 'r.submittedAt'])
      .innerJoin('availability_requests as stored', 'stored.id', 'r.id')
      .select([
        'stored.ifNeeded',
        'stored.gridLastMinute',
        'learners.userId',
        'users.isInvited',
        'class_types.language',
      ])
      .select((eb) =>
        jsonArrayFrom(
          eb
            .selectFrom('request_enrollments as had')
            .innerJoin('classes as c', 'c.id', 'had.classId')
            .select(['c.weekday', 'c.startMinute'])
            .whereRef('had.requestId', '=', 'r.id')
            .where('had.status', 'in', ['declined', 'expired', 'left'])
            .where((had) => had('had.offeredAt', 'is not', null).or('had.enrolledAt', 'is not', null))
            .orderBy('had.enrollmentId'),
        ).as('declined'),
      )
      .where('users.closedAt', 'is', null)
      .orderBy('r.submittedAt')
      .orderBy('r.id');
    if (tracks) {
      const { course, track } = among(tracks);
      const open = db.selectFrom('availability_requests').select('learnerId').where('state', '=', 'open');
      waiting = waiting.where('r.learnerId', 'in', open.where('classTypeId', '=', course).where('track', '=', track));
    }
    const now = this.clock.now();
    const rows = await this.database.rows(waiting);
    const families = await readSiblings(
      this.database,
      rows.map(({ student }) => student),
    );
    return rows.flatMap(({ submittedAt, language, userId, ...request }) => {
      if ((parseTrack(request.track)?.language ?? language) !== language) return [];
      const siblings = siblingsOf(families, userId, request.student);
      const together = siblings.length > 0 && {
        family: userId,
        siblingsAt: siblings.flatMap(({ meetings }) => meetings),
      };
      return { ...request, ...together, waitedDays: daysWaited(submittedAt, now) };
    });
  }

  private async levels(): Promise<Pool['levels']> {
    const levels = await this.database.rows(
      db.selectFrom('levels').selectAll().orderBy('classTypeId').orderBy('position'),
    );
    return levels.map(({ classTypeId, name, ageBands }) => ({ course: classTypeId, track: ownTrack(name), ageBands }));
  }

  /** A single lesson that is still to come in a room keeps a new weekly class out of it, as the gate would. */
  private async rooms(): Promise<MatchRoom[]> {
    const rooms = await this.database.rows(
      db
        .selectFrom('rooms')
        .select((eb) => [
          'id',
          'capacity',
          jsonArrayFrom(
            eb
              .selectFrom('class_meetings as m')
              .select(PERIOD)
              .whereRef('m.roomId', '=', 'rooms.id')
              .orderBy('m.classId')
              .orderBy('m.meeting'),
          ).as('busy'),
        ])
        .where('isActive', '=', true)
        .orderBy('name'),
    );
    const single = await this.database.rows(
      db
        .selectFrom('lessons')
        .select(['roomId', 'startsAt', 'endsAt'])
        .where('roomId', '=', anyOf(rooms.map(({ id }) => id)))
        .where('startsAt', '>', this.clock.now())
        .where('cancelledBy', 'is', null)
        .where((eb) => eb('week', 'is', null).or('movedFrom', 'is not', null).or('hasOwnRoom', '=', true))
        .orderBy('id'),
    );
    const { timeZone } = await this.settings.read();
    const periodOf = (lesson: Span): Period => {
      const { weekday, startMinute, lessonMinutes } = weeklyTimeOf(lesson, timeZone);
      return { weekday, startMinute, minutes: lessonMinutes };
    };
    return rooms.map((room) => ({
      ...room,
      busy: [...room.busy, ...single.filter(({ roomId }) => roomId === room.id).map(periodOf)],
    }));
  }

  /** An archived type needs a tutor and is taught by none, which stops new classes and leaves its free seats open. */
  private async courses(): Promise<(Course & { isActive: boolean })[]> {
    const types = await this.database.rows(
      db
        .selectFrom('class_types')
        .select(['id', 'lessonMinutes', 'minSize', 'maxSize', 'needsTutor', 'needsRoom', 'isActive'])
        .orderBy('id'),
    );
    return types.map((type) => ({ ...type, needsTutor: type.needsTutor || !type.isActive }));
  }

  /** A class and its copy for the next term share an hour, and count once against the weekly limit. */
  private async tutors(): Promise<MatchTutor[]> {
    const tutors = await this.database.rows(
      db
        .selectFrom('tutors')
        .select(['tutors.id', 'availability as marks', 'gridLastMinute', 'maxClasses'])
        .select((eb) => [
          arrayOf(ACTIVE_COURSES.where('language', '=', eb.fn.any('tutors.languages'))).as('courses'),
          jsonArrayFrom(
            eb
              .selectFrom('classes as c')
              .select(['c.meetings', 'c.lessonMinutes'])
              .whereRef('c.tutorId', '=', 'tutors.id')
              .where('c.endedAt', 'is', null)
              .orderBy('c.id'),
          ).as('taught'),
        ])
        .where('tutors.isActive', '=', true)
        .orderBy('tutors.id'),
    );
    return tutors.map(({ taught, maxClasses, ...tutor }) => {
      const busy = uniqBy(taught.map(periodOfClass), (period) => JSON.stringify(period));
      return { ...tutor, busy, maxClasses: Math.max(0, maxClasses - busy.length) };
    });
  }

  private periodsHeldBy(requests: readonly PoolRequest[]): Promise<(Period & { student: string })[]> {
    return this.database.rows(
      db
        .selectFrom('held_seats as seat')
        .innerJoin('class_meetings as m', 'm.classId', 'seat.classId')
        .select(['seat.learnerId as student', ...PERIOD])
        .where('seat.learnerId', '=', anyOf(requests.map(({ student }) => student)))
        .orderBy('seat.enrollmentId')
        .orderBy('m.meeting'),
    );
  }

  /** A class with a waitlist is left out: its next seat is spoken for. So is one that is not public. */
  private async classesOpenTo(tracks: readonly CourseTrack[]): Promise<PoolClass[]> {
    const { course, track } = among(tracks);
    const classes = await this.database.rows(
      db
        .selectFrom('classes as c')
        .innerJoin('class_seats as seats', 'seats.classId', 'c.id')
        .select([
          'c.id',
          'c.classTypeId as course',
          'c.meetings',
          'c.lessonMinutes',
          'seats.spotsLeft as seats',
          'seats.taken as seatsTaken',
        ])
        .select((eb) => [
          eb.ref('c.track').$notNull().as('track'),
          eb('c.status', '=', 'pending').$castTo<boolean>().as('isPending'),
        ])
        .where('c.endedAt', 'is', null)
        .where('c.classTypeId', '=', course)
        .where('c.track', '=', track)
        .where('c.visibility', '=', 'public')
        .where('seats.waitlisted', '=', 0)
        .orderBy('c.id'),
    );
    return classes.map(({ meetings, lessonMinutes, ...open }) => ({
      ...open,
      ...periodOfClass({ meetings, lessonMinutes }),
    }));
  }

  /** Whom staff took out of a proposal is kept out of its class. */
  private async keptOut(requests: readonly PoolRequest[]): Promise<Dismissal[]> {
    const removed = await this.database.rows(
      db
        .selectFrom('proposal_members as m')
        .innerJoin('proposals as p', 'p.id', 'm.proposalId')
        .select(['m.requestId', 'p.classId'])
        .where('m.requestId', '=', anyOf(requests.map(({ id }) => id)))
        .where('m.state', '=', 'removed')
        .where('p.status', 'in', ['open', 'approved'])
        .orderBy('p.id')
        .orderBy('m.requestId'),
    );
    return removed.flatMap(({ requestId, classId }) => (classId ? { requests: [requestId], openClass: classId } : []));
  }
}
