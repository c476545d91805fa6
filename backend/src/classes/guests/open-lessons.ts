/** The lessons that a guest could be in. `open` is the lesson, and `host` its class. */
import type { Expression, SelectQueryBuilder } from 'kysely';
import { clashesOfGuest } from '../seats/clash.queries.ts';
import { db, type Tables } from '../tables.ts';

export type OpenLessons = SelectQueryBuilder<
  Tables & { open: Tables['lessons']; host: Tables['classes'] },
  'open' | 'host',
  { id: string }
>;

export interface CreditTerms {
  learnerId: Expression<string>;
  classTypeId: Expression<string>;
  track: Expression<string | null>;
  expiresOn: Expression<string>;
}

/** Offered or taken, and covering the lesson's day. */
export function seatsHeldFor(lessonId: Expression<string | null>, learnerId: Expression<string>): Expression<unknown> {
  return db
    .selectFrom('lessons as wanted')
    .innerJoin('held_seats as held', 'held.classId', 'wanted.classId')
    .where('wanted.id', '=', lessonId)
    .where('held.learnerId', '=', learnerId)
    .whereRef('held.dates', '@>', 'wanted.date');
}

/** Still to come, with a seat free. Given a learner, only those that they are not in and that clash with nothing of theirs. */
export function openLessons(now: Date, learnerId?: Expression<string>): OpenLessons {
  const open: OpenLessons = db
    .selectFrom('lessons as open')
    .innerJoin('classes as host', 'host.id', 'open.classId')
    .select('open.id')
    .where('open.startsAt', '>', now)
    .where('open.cancelledBy', 'is', null)
    .where('host.status', '=', 'active')
    .where((eb) => {
      // Naming the class as well keeps PostgreSQL from counting before it has ruled out other classes.
      const seats = eb
        .selectFrom('lesson_seats')
        .whereRef('lessonId', '=', 'open.id')
        .whereRef('classId', '=', 'host.id');
      return eb(seats.select('spotsLeft'), '>', 0);
    });
  if (!learnerId) return open;
  return open.where(({ not, exists, selectFrom, ref }) =>
    not(
      exists(selectFrom('lesson_roster').whereRef('lessonId', '=', 'open.id').where('learnerId', '=', learnerId))
        .or(exists(clashesOfGuest(ref('open.id'), learnerId)))
        .or(exists(seatsHeldFor(ref('open.id'), learnerId))),
    ),
  );
}

export function lessonsFitting({ learnerId, classTypeId, track, expiresOn }: CreditTerms, now: Date): OpenLessons {
  return openLessons(now, learnerId)
    .where('host.classTypeId', '=', classTypeId)
    .where('host.track', 'is not distinct from', track)
    .where('open.date', '<=', expiresOn);
}

/** A family is not shown the others. */
export function listedOnly(lessons: OpenLessons): OpenLessons {
  return lessons.where('host.visibility', '=', 'public');
}
