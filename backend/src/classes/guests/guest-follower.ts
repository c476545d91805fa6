import { Injectable } from '@nestjs/common';
import { addDays } from '../../contract/dates.ts';
import { Clock } from '../../platform/clock.ts';
import { Database } from '../../platform/database/database.ts';
import { anyOf } from '../../platform/database/queries.ts';
import { Settings } from '../../platform/settings/settings.ts';
import { db } from '../tables.ts';
import { CreditBook } from './credit-book.ts';
import type { CreditEvent } from './events.ts';
import { type GuestRow, GUESTS, GuestSeats } from './guest-seats.ts';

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

/** Brings guests and credits in line with the lessons and seats as they now stand, whichever action changed those. */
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
  async follow(classIds: string[], restoredLessonIds: string[]): Promise<CreditEvent[]> {
    await this.followWithGuests(classIds, restoredLessonIds);
    await this.revokeUnearned(classIds);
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

  /** Leave earns nothing once the learner would not have been in the lesson anyway, or the whole class makes it up. */
  private revokeUnearned(classIds: string[]): Promise<void> {
    return this.credits.revoke((eb) => {
      const missed = eb.selectFrom('lessons as missed').whereRef('missed.id', '=', 'credits.lessonId');
      const [lessonId, learnerId] = [eb.ref('credits.lessonId'), eb.ref('credits.learnerId')];
      const hadSeat = missed
        .where('missed.cancelledBy', 'is distinct from', 'timetable')
        .where(({ exists, selectFrom, ref, eb: lesson }) =>
          exists(selectFrom('lesson_roster').where('lessonId', '=', lessonId).where('learnerId', '=', learnerId)).or(
            // A seat that is held for the next term puts nobody on a roster yet.
            exists(
              selectFrom('held_seats as held')
                .where('held.classId', '=', ref('missed.classId'))
                .where('held.learnerId', '=', learnerId)
                .where('held.dates', '@>', lesson.ref('missed.date')),
            ),
          ),
        );
      const replaced = db
        .selectFrom('cancelled_lessons')
        .where('lessonId', '=', lessonId)
        .where('isReplaced', '=', true);
      const owed = OWED_A_CREDIT.where('off.lessonId', '=', lessonId).where('r.learnerId', '=', learnerId);
      return eb.and([
        eb.exists(missed.where('missed.classId', '=', anyOf(classIds))),
        eb.not(eb.exists(owed)),
        eb.or([eb('cause', '=', 'cancellation'), eb.not(eb.exists(hadSeat)), eb.exists(replaced)]),
      ]);
    });
  }
}
