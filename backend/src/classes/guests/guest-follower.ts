import { Injectable } from '@nestjs/common';
import { type Expression, sql, type SqlBool } from 'kysely';
import { addDays } from '../../contract/dates.ts';
import { Clock } from '../../platform/clock.ts';
import { Database } from '../../platform/database/database.ts';
import { anyOf, arrayOf } from '../../platform/database/queries.ts';
import { Settings } from '../../platform/settings/settings.ts';
import type { StoredLesson } from '../lessons/lesson-store.ts';
import { db } from '../tables.ts';
import { CreditBook } from './credit-book.ts';
import type { CreditEvent } from './events.ts';
import { type GuestRow, GUESTS, GuestSeats } from './guest-seats.ts';
import { seatsHeldFor } from './open-lessons.ts';

/** Members who were to be in a lesson for which the school gives a make-up credit. */
const OWED_A_CREDIT = db
  .selectFrom('cancelled_lessons as off')
  .innerJoin('lessons as lesson', 'lesson.id', 'off.lessonId')
  .innerJoin('classes as c', 'c.id', 'off.classId')
  .innerJoin('lesson_roster as r', 'r.lessonId', 'off.lessonId')
  .select(['r.learnerId', 'off.lessonId'])
  .where('off.compensation', '=', 'makeup_credit')
  .where('off.isReplaced', '=', false)
  .where('r.enrollmentId', 'is not', null);

export const CREDITS_TO_GIVE = OWED_A_CREDIT.innerJoin('learners as l', 'l.id', 'r.learnerId')
  .innerJoin('users as u', 'u.id', 'l.userId')
  .select(['off.classId', 'c.classTypeId', 'c.track', 'lesson.date'])
  .where('u.isClosed', '=', false)
  .where(({ not, exists, selectFrom }) =>
    not(
      exists(
        selectFrom('credits as given')
          .whereRef('given.lessonId', '=', 'off.lessonId')
          .whereRef('given.learnerId', '=', 'r.learnerId')
          .where('given.state', '<>', 'revoked'),
      ),
    ),
  );

export const GUESTS_WHO_JOINED = GUESTS.where('g.endedBy', 'is', null).where(({ exists, selectFrom }) =>
  exists(
    selectFrom('lesson_roster as r')
      .whereRef('r.lessonId', '=', 'g.lessonId')
      .whereRef('r.learnerId', '=', 'g.learnerId')
      .where('r.enrollmentId', 'is not', null),
  ),
);

/** A seat that is held for the next term puts nobody on a roster yet. */
function hasSeat(lessonId: Expression<string | null>, learnerId: Expression<string>): Expression<SqlBool> {
  const listed = db
    .selectFrom('lesson_roster')
    .where('lessonId', '=', lessonId)
    .where('learnerId', '=', learnerId)
    .where((eb) => eb('enrollmentId', 'is not', null).or('guestId', 'is not', null));
  return sql`(exists ${listed} or exists ${seatsHeldFor(lessonId, learnerId)})`;
}

/** Brings guests, leave and credits in line with the lessons and seats as they now stand, whichever action changed those. */
@Injectable()
export class GuestFollower {
  constructor(
    private readonly database: Database,
    private readonly seats: GuestSeats,
    private readonly credits: CreditBook,
    private readonly settings: Settings,
    private readonly clock: Clock,
  ) {}

  /** For classes that are locked. Gives the credits that it granted. */
  async follow(classIds: string[], before: StoredLesson[], after: StoredLesson[]): Promise<CreditEvent[]> {
    const old = new Map(before.map((lesson) => [lesson.id, lesson]));
    const restored = after.filter(({ id, cancelledBy }) => old.get(id)?.cancelledBy && !cancelledBy);
    const onAnotherDay = after.filter(({ id, date }) => (old.get(id)?.date ?? date) !== date);
    await this.followWithGuests(
      classIds,
      restored.map(({ id }) => id),
    );
    await this.forgetAbsences(
      classIds,
      onAnotherDay.map(({ id }) => id),
    );
    await this.revokeUnearned(classIds);
    return this.giveCredits(classIds);
  }

  private async giveCredits(classIds: string[]): Promise<CreditEvent[]> {
    // Where no lesson is off, PostgreSQL plans the whole question as a read of every learner and lesson.
    const compensated = db
      .selectFrom('cancelled_lessons')
      .select('lessonId')
      .where('classId', '=', anyOf(classIds))
      .where('compensation', '=', 'makeup_credit');
    if (!(await this.database.row(compensated))) return [];
    const owed = await this.database.rows(CREDITS_TO_GIVE.where('off.classId', '=', anyOf(classIds)));
    if (owed.length === 0) return [];
    const [{ creditDays }, today] = [await this.settings.read(), await this.settings.today()];
    return this.credits.grant(
      owed.map(({ date, classId: _class, ...credit }) => ({
        ...credit,
        cause: 'cancellation',
        expiresOn: addDays(date > today ? date : today, creditDays),
      })),
    );
  }

  private async followWithGuests(classIds: string[], restoredLessonIds: string[]): Promise<void> {
    const inClasses = (guests: typeof GUESTS): Promise<GuestRow[]> =>
      this.database.rows(guests.where('lesson.classId', '=', anyOf(classIds)));
    if (!(await this.database.row(GUESTS.where('lesson.classId', '=', anyOf(classIds)).limit(1)))) return;

    const calledOff = GUESTS.where('g.endedBy', 'is', null).where('lesson.cancelledBy', 'is not', null);
    await this.seats.end(await inClasses(calledOff), 'cancellation');
    await this.seats.end(await inClasses(GUESTS_WHO_JOINED.where('lesson.endsAt', '>', this.clock.now())), 'seat');
    const backOn = GUESTS.where('g.endedBy', '=', 'cancellation')
      .where('g.lessonId', '=', anyOf(restoredLessonIds))
      .where('l.userId', 'in', db.selectFrom('users').select('id').where('isClosed', '=', false));
    for (const guest of await inClasses(backOn)) await this.seats.reinstate(guest);
  }

  /** What was said of a coming lesson held for its day, and for those who were to be in it. */
  private async forgetAbsences(classIds: string[], movedLessonIds: string[]): Promise<void> {
    const coming = db
      .selectFrom('lessons')
      .select('id')
      .where('classId', '=', anyOf(classIds))
      .where('startsAt', '>', this.clock.now());
    await this.database.run(
      db
        .deleteFrom('attendance')
        .where('lessonId', 'in', coming)
        .where(({ eb, not, ref }) =>
          eb('lessonId', '=', anyOf(movedLessonIds)).or(
            not(hasSeat(ref('attendance.lessonId'), ref('attendance.learnerId'))),
          ),
        ),
    );
    if (movedLessonIds.length > 0)
      await this.database.run(db.deleteFrom('cover_requests').where('lessonId', '=', anyOf(movedLessonIds)));
  }

  /** Leave earns nothing once it has ended, the learner would not have been in the lesson anyway, or the whole class is compensated. */
  private revokeUnearned(classIds: string[]): Promise<void> {
    const spentThere = GUESTS.clearSelect()
      .clearOrderBy()
      .select('g.creditId')
      .where('lesson.classId', '=', anyOf(classIds));
    const missedThere = db.selectFrom('lessons').select('id').where('classId', '=', anyOf(classIds));
    const concerned = db
      .selectFrom('credits')
      .select('id as creditId')
      .where('lessonId', 'in', missedThere)
      .$castTo<{ creditId: string | null }>()
      .unionAll(spentThere);
    return this.credits.revoke((eb) => {
      const [lessonId, learnerId] = [eb.ref('credits.lessonId'), eb.ref('credits.learnerId')];
      const wasMissed = db
        .selectFrom('lessons as missed')
        .leftJoin('attendance as a', (on) => on.onRef('a.lessonId', '=', 'missed.id').on('a.learnerId', '=', learnerId))
        .where('missed.id', '=', lessonId)
        .where('missed.cancelledBy', 'is distinct from', 'timetable')
        .where(hasSeat(lessonId, learnerId))
        .where((mark) =>
          mark('a.status', 'in', ['excused', 'absent']).or(
            mark('a.status', 'is', null).and('missed.startsAt', '<=', this.clock.now()),
          ),
        );
      const madeGood = db
        .selectFrom('cancelled_lessons')
        .where('lessonId', '=', lessonId)
        .where((off) => off('isReplaced', '=', true).or('compensation', '=', 'fee_credit'));
      const owed = OWED_A_CREDIT.where('off.lessonId', '=', lessonId).where('r.learnerId', '=', learnerId);
      return eb.and([
        eb('id', '=', eb.fn.any(arrayOf(concerned))),
        eb('lessonId', 'is not', null),
        eb.not(eb.exists(owed)),
        eb.or([eb('cause', '=', 'cancellation'), eb.not(eb.exists(wasMissed)), eb.exists(madeGood)]),
      ]);
    });
  }
}
