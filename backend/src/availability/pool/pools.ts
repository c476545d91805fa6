import { Injectable } from '@nestjs/common';
import { uniq, uniqBy } from 'es-toolkit/array';
import { jsonArrayFrom } from 'kysely/helpers/postgres';
import { parseTrack } from '../../contract/tracks.ts';
import { Clock } from '../../platform/clock.ts';
import { Database } from '../../platform/database/database.ts';
import { anyOf, arrayOf } from '../../platform/database/queries.ts';
import { Board, type Course, type Dismissal, type MatchTutor, type Period } from '../matching/index.ts';
import { db } from '../tables.ts';
import { dismissalOf } from './dismissals.ts';
import type { CourseTrack, Pool, PoolClass, PoolRequest } from './pool.ts';
import { readProposals } from './stored-proposals.ts';
import { daysWaited } from './waiting.ts';

const PERIOD = ['c.weekday', 'c.startMinute', 'c.lessonMinutes as minutes'] as const;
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
    private readonly clock: Clock,
  ) {}

  /** With `tracks`, just enough to answer questions about those. */
  async load(tracks?: readonly CourseTrack[]): Promise<Pool> {
    const requests = await this.waiting(tracks);
    const courses = await this.courses();
    const dismissed = await readProposals(this.database, { status: 'dismissed' });
    const wanted = tracks ?? requests;
    const isEmpty = wanted.length === 0;
    const board = new Board({ courses, requests: dismissed.length > 0 ? requests : [], tutors: [] });
    return {
      requests,
      courses,
      archived: courses.filter(({ isActive }) => !isActive).map(({ id }) => id),
      proposals: await readProposals(this.database, { status: 'open' }),
      dismissed: [...dismissed.map((proposal) => dismissalOf(board, proposal)), ...(await this.keptOut(requests))],
      tutors: isEmpty ? [] : await this.tutors(),
      busyStudents: isEmpty ? [] : await this.periodsHeldBy(requests),
      openClasses: isEmpty ? [] : await this.classesOpenTo(wanted),
    };
  }

  async applicants(): Promise<MatchTutor[]> {
    const courses = await this.database.rows(ACTIVE_COURSES.select('language'));
    const applicants = await this.database.rows(
      db
        .selectFrom('applications')
        .select(['id', 'subjects', 'availability as marks'])
        .where('status', 'in', ['new', 'reviewing'])
        .orderBy('createdAt')
        .orderBy('id'),
    );
    return applicants.map(({ id, subjects, marks }) => {
      const taught = courses.filter(({ language }) => subjects.some((subject) => subject.toLowerCase() === language));
      return { id, courses: taught.map((course) => course.id), marks, maxClasses: null };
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
      .select(['users.isInvited', 'class_types.language'])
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
    return (await this.database.rows(waiting)).flatMap(({ submittedAt, language, ...request }) =>
      parseTrack(request.track)?.language === language ? { ...request, waitedDays: daysWaited(submittedAt, now) } : [],
    );
  }

  /** An archived type needs a tutor and is taught by none, which stops new classes and leaves its free seats open. */
  private async courses(): Promise<(Course & { isActive: boolean })[]> {
    const types = await this.database.rows(
      db
        .selectFrom('class_types')
        .select(['id', 'lessonMinutes', 'minSize', 'maxSize', 'needsTutor', 'isActive'])
        .orderBy('id'),
    );
    return types.map((type) => ({ ...type, needsTutor: type.needsTutor || !type.isActive }));
  }

  /** A class and its copy for the next term share an hour, and count once against the weekly limit. */
  private async tutors(): Promise<MatchTutor[]> {
    const tutors = await this.database.rows(
      db
        .selectFrom('tutors')
        .select(['tutors.id', 'availability as marks', 'maxClasses'])
        .select((eb) => [
          arrayOf(ACTIVE_COURSES.where('language', '=', eb.fn.any('tutors.languages'))).as('courses'),
          jsonArrayFrom(
            eb
              .selectFrom('classes as c')
              .select(PERIOD)
              .whereRef('c.tutorId', '=', 'tutors.id')
              .where('c.endedAt', 'is', null)
              .orderBy('c.id'),
          ).as('taught'),
        ])
        .where('tutors.isActive', '=', true)
        .orderBy('tutors.id'),
    );
    return tutors.map(({ taught, maxClasses, ...tutor }) => {
      const busy = uniqBy(taught, (period) => JSON.stringify(period));
      return { ...tutor, busy, maxClasses: Math.max(0, maxClasses - busy.length) };
    });
  }

  private periodsHeldBy(requests: readonly PoolRequest[]): Promise<(Period & { student: string })[]> {
    return this.database.rows(
      db
        .selectFrom('held_seats as seat')
        .innerJoin('classes as c', 'c.id', 'seat.classId')
        .select(['seat.learnerId as student', ...PERIOD])
        .where('seat.learnerId', '=', anyOf(requests.map(({ student }) => student)))
        .where('seat.isLive', '=', true)
        .orderBy('seat.enrollmentId'),
    );
  }

  /** A class with a waitlist is left out: its next seat is spoken for. */
  private classesOpenTo(tracks: readonly CourseTrack[]): Promise<PoolClass[]> {
    const { course, track } = among(tracks);
    return this.database.rows(
      db
        .selectFrom('classes as c')
        .innerJoin('class_seats as seats', 'seats.classId', 'c.id')
        .select(['c.id', 'c.classTypeId as course', ...PERIOD, 'seats.spotsLeft as seats'])
        .select((eb) => [
          eb.ref('c.track').$notNull().as('track'),
          eb('c.status', '=', 'pending').$castTo<boolean>().as('isPending'),
          eb('seats.enrolled', '+', eb.ref('seats.offered')).as('seatsTaken'),
        ])
        .where('c.endedAt', 'is', null)
        .where('c.classTypeId', '=', course)
        .where('c.track', '=', track)
        .where('seats.waitlisted', '=', 0)
        .orderBy('c.id'),
    );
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
