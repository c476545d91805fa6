import { Injectable } from '@nestjs/common';
import { pick } from 'es-toolkit/object';
import { sql, type InferResult } from 'kysely';
import type { NamedLesson } from '../../contract/calendars.ts';
import { type List, type PageQuery, whole } from '../../contract/fields.ts';
import type { AttendedLesson, GuestsQuery, GuestView, OpenLessonsQuery, TrialCounts } from '../../contract/guests.ts';
import { Clock, DAY } from '../../platform/clock.ts';
import { Database } from '../../platform/database/database.ts';
import { anyOf, arrayOf } from '../../platform/database/queries.ts';
import { found } from '../../platform/http/problem.ts';
import type { Caller } from '../../platform/http/routes.ts';
import { lessonsFitting, listedOnly, openLessons, type OpenLessons } from '../guests/open-lessons.ts';
import { NAMED_LESSONS, namedLessonOf } from '../lessons/lesson-rows.ts';
import { ClassLists } from '../lists/class-lists.ts';
import { db } from '../tables.ts';
import { Credits } from './credits.ts';

/** How long My Classes goes on inviting a family to join after a trial. */
const TRIAL_SHOWN_FOR = 30 * DAY;

/** A trial has led somewhere if the learner has a seat in its class type, or has taken one since booking it. */
const GUEST_LESSONS = db
  .selectFrom(
    NAMED_LESSONS.innerJoin('guests as g', 'g.lessonId', 'lesson.id')
      .innerJoin('learners as l', 'l.id', 'g.learnerId')
      .innerJoin('users as u', 'u.id', 'l.userId')
      .leftJoin('attendance as a', (on) =>
        on.onRef('a.lessonId', '=', 'g.lessonId').onRef('a.learnerId', '=', 'g.learnerId'),
      )
      .select(['g.id as guestId', 'g.kind', 'g.creditId', 'g.endedBy', 'g.learnerId', 'l.name as learnerName'])
      .select(['l.userId', 'u.name as accountName', 'u.phone', 'u.isClosed', 'a.status as mark', 'c.meetingLink'])
      .select(({ exists, selectFrom }) =>
        exists(
          selectFrom('enrollments as e')
            .innerJoin('classes as joined', 'joined.id', 'e.classId')
            .whereRef('e.learnerId', '=', 'g.learnerId')
            .whereRef('joined.classTypeId', '=', 'c.classTypeId')
            .where((eb) =>
              eb('e.enrolledAt', '>=', eb.ref('g.createdAt')).or(
                eb('e.status', '=', 'enrolled').and('joined.endedAt', 'is', null),
              ),
            ),
        )
          .$castTo<boolean>()
          .as('hasJoined'),
      )
      .select(({ selectFrom }) =>
        selectFrom('classes as next')
          .innerJoin('lessons as later', 'later.classId', 'next.id')
          .select('next.id')
          .where((eb) => eb('next.id', '=', eb.ref('c.id')).or('next.copiedFromId', '=', eb.ref('c.id')))
          .where('next.status', '=', 'active')
          .where('next.visibility', '<>', 'private')
          .where('later.cancelledBy', 'is', null)
          .whereRef('later.startsAt', '>', 'lesson.startsAt')
          .orderBy('later.startsAt')
          .limit(1)
          .as('joinClassId'),
      )
      .clearOrderBy()
      .as('guest'),
  )
  .selectAll();

const BOOKED = GUEST_LESSONS.where('endedBy', 'is', null).where('isClosed', '=', false);

/** Guests, the lessons that are open to them, and a family's record of attendance. */
@Injectable()
export class GuestLists {
  constructor(
    private readonly database: Database,
    private readonly credits: Credits,
    private readonly classes: ClassLists,
    private readonly clock: Clock,
  ) {}

  async one(guestId: string): Promise<GuestView> {
    return this.viewOf(found(await this.database.row(GUEST_LESSONS.where('guestId', '=', guestId)), 'Booking'));
  }

  /** A day's in order, and otherwise the latest first. */
  forStaff({ learnerId, kind, date, hasJoined, ...paging }: GuestsQuery): Promise<List<GuestView>> {
    const chosen = BOOKED.where((eb) => eb.and({ learnerId, kind, date, hasJoined }));
    return this.page(chosen.orderBy('startsAt', date ? 'asc' : 'desc'), paging);
  }

  ofAccount(userId: string, paging: PageQuery): Promise<List<GuestView>> {
    const current = BOOKED.where('userId', '=', userId).where((eb) =>
      eb('endsAt', '>', this.clock.now()).or(
        eb.and({ kind: 'trial', hasJoined: false }).and('endsAt', '>', this.clock.in(-TRIAL_SHOWN_FOR)),
      ),
    );
    return this.page(current.orderBy('startsAt'), paging);
  }

  comingTo(classId: string): Promise<Record<'guestId' | 'learnerId' | 'userId' | 'classId', string>[]> {
    return this.database.rows(BOOKED.where('classId', '=', classId).where('endsAt', '>', this.clock.now()));
  }

  trialCounts(): Promise<TrialCounts> {
    return this.database.one(
      BOOKED.where('kind', '=', 'trial')
        .clearSelect()
        .select(({ fn }) => [
          fn.countAll<number>().as('booked'),
          fn.countAll<number>().filterWhere('mark', 'in', ['present', 'late']).as('came'),
          fn.countAll<number>().filterWhere('hasJoined', '=', true).as('joined'),
        ]),
    );
  }

  async openToStaff({
    learnerId,
    creditId,
    allowsTrials,
    classTypeId,
    ...paging
  }: OpenLessonsQuery): Promise<List<NamedLesson>> {
    const open = creditId
      ? await this.fitting(creditId)
      : openLessons(this.clock.now(), learnerId ? sql.val(learnerId) : undefined);
    return this.named(
      open.where((eb) => eb.and({ 'host.allowsTrials': allowsTrials, 'host.classTypeId': classTypeId })),
      paging,
    );
  }

  async openToCredit(creditId: string, userId: string | undefined, paging: PageQuery): Promise<List<NamedLesson>> {
    return this.named(listedOnly(await this.fitting(creditId, userId)), paging);
  }

  async openToTrials(classId: string, caller: Caller | undefined, paging: PageQuery): Promise<List<NamedLesson>> {
    const { allowsTrials, visibility } = await this.classes.viewAs(classId, caller);
    if (!allowsTrials || visibility === 'private') return whole([]);
    return this.named(openLessons(this.clock.now()).where('host.id', '=', classId), paging);
  }

  /** Lessons that have begun and have a mark or a shared note, the latest first. */
  async attendanceOf(userId: string, paging: PageQuery): Promise<List<AttendedLesson>> {
    const learners = db.selectFrom('learners').select('id').where('userId', '=', userId);
    const attended = NAMED_LESSONS.innerJoin('lesson_roster as r', 'r.lessonId', 'lesson.id')
      .innerJoin('learners as l', 'l.id', 'r.learnerId')
      .leftJoin('lesson_notes as n', (on) => on.onRef('n.lessonId', '=', 'lesson.id').on('n.isShared', '=', true))
      .select(['r.learnerId', 'l.name as learnerName', 'r.mark', 'n.text as sharedNote'])
      .where('r.learnerId', '=', (eb) => eb.fn.any(arrayOf(learners)))
      .where('r.isCancelled', '=', false)
      .where('r.startsAt', '<=', this.clock.now())
      .where((eb) => eb('r.mark', 'is not', null).or('n.text', 'is not', null))
      .clearOrderBy()
      .orderBy('lesson.startsAt', 'desc')
      .orderBy('l.createdAt');
    const { items, total } = await this.database.page(attended, paging);
    return {
      items: items.map((row) => ({
        ...namedLessonOf(row),
        ...pick(row, ['learnerId', 'learnerName', 'mark', 'sharedNote']),
      })),
      total,
    };
  }

  private async fitting(creditId: string, userId?: string): Promise<OpenLessons> {
    const { learnerId, classTypeId, track, expiresOn, status } = await this.credits.one(creditId, userId);
    const terms = {
      learnerId: sql.val(learnerId),
      classTypeId: sql.val(classTypeId),
      track: sql.val(track),
      expiresOn: sql.val(expiresOn),
    };
    return lessonsFitting(terms, this.clock.now()).where(sql.lit(status === 'open'));
  }

  private async named(lessons: OpenLessons, paging: PageQuery): Promise<List<NamedLesson>> {
    const { items, total } = await this.database.page(lessons.orderBy('open.startsAt').orderBy('open.id'), paging);
    const rows = await this.database.rows(NAMED_LESSONS.where('lesson.id', '=', anyOf(items.map(({ id }) => id))));
    // What staff wrote about a change was for the class's own families.
    return { items: rows.map((row) => ({ ...namedLessonOf(row), note: null })), total };
  }

  private async page(guests: typeof GUEST_LESSONS, paging: PageQuery): Promise<List<GuestView>> {
    const { items, total } = await this.database.page(guests.orderBy('guestId'), paging);
    return { items: items.map((row) => this.viewOf(row)), total };
  }

  private viewOf(row: InferResult<typeof GUEST_LESSONS>[number]): GuestView {
    const [isBooked, now] = [row.endedBy === null, this.clock.now()];
    return {
      id: row.guestId,
      ...pick(row, ['kind', 'learnerId', 'learnerName', 'accountName', 'phone', 'creditId', 'mark', 'hasJoined']),
      joinClassId: row.joinClassId,
      isBooked,
      lesson: namedLessonOf(row),
      hasBegun: row.startsAt <= now,
      meetingLink: isBooked && row.endsAt > now ? row.meetingLink : null,
    };
  }
}
