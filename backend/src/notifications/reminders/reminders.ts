import { Injectable } from '@nestjs/common';
import { sql, type Expression, type RawBuilder } from 'kysely';
import { LESSON_EVENTS } from '../../classes/lessons/events.ts';
import { Clock, DAY } from '../../platform/clock.ts';
import { Database } from '../../platform/database/database.ts';
import { OnEvents, Sweep } from '../../platform/events/handlers.ts';
import type { Owed } from '../mails/mail.ts';
import { REMINDED, reminder, tutorReminder, type ReminderFacts } from '../mails/reminders.ts';
import { Notices } from '../notices/notices.ts';
import { db } from '../tables.ts';

const LEAD_TIME = DAY;

type Due = Omit<Owed, 'facts'> & { lessonId: string; startsAt: Date };

/** The start is part of the key, so that a moved lesson earns a new reminder. */
function keyOf(
  lessonId: Expression<string>,
  personId: Expression<unknown>,
  start: Expression<Date>,
): RawBuilder<string> {
  return sql`concat_ws(':', 'reminder', ${lessonId}, ${personId}, extract(epoch from ${start})::bigint)`;
}

function dueAt(start: Expression<Date>): RawBuilder<Date> {
  return sql`(${start} - ${LEAD_TIME} * interval '1 millisecond')`;
}

function isNew(key: Expression<string>): RawBuilder<boolean> {
  return sql`not exists ${db.selectFrom('notice_parts').select('key').where('key', '=', key)}`;
}

/** A class confirmed after a reminder was due has just named that lesson. */
const LESSONS = db
  .selectFrom('lessons as lesson')
  .innerJoin('classes as c', 'c.id', 'lesson.classId')
  .select(['lesson.id as lessonId', 'lesson.classId', 'lesson.startsAt'])
  .where('c.status', '=', 'active')
  .where('lesson.cancelledBy', 'is', null)
  .where(({ not, exists, selectFrom, ref }) =>
    not(
      exists(
        selectFrom('events')
          .select('events.id')
          .whereRef('events.classId', '=', 'c.id')
          .where('events.name', '=', 'class.activated')
          .where('events.occurredAt', '>', dueAt(ref('lesson.startsAt'))),
      ),
    ),
  );

/**
 * Whoever joined or booked after a reminder was due has just had a confirmation, unless they came from a spreadsheet.
 * The offset has each lesson's roster read by itself. PostgreSQL might otherwise read every roster in the school.
 */
const OF_LESSON = REMINDED.leftJoin('enrollments as e', 'e.id', 'roster.enrollmentId')
  .leftJoin('guests as g', 'g.id', 'roster.guestId')
  .where('roster.lessonId', '=', sql.ref<string>('lesson.id'))
  .where((eb) =>
    eb(eb.fn.coalesce('e.enrolledAt', 'g.createdAt'), '<=', dueAt(eb.ref('roster.startsAt')))
      .or('e.source', '=', 'import')
      .or(eb.fn.coalesce('e.id', 'g.id'), 'is', null),
  )
  .offset(sql.lit(0));

const LEARNERS = LESSONS.crossJoinLateral(OF_LESSON.as('r'))
  .select(['r.userId', 'r.learnerId', 'r.enrollmentId'])
  .select(({ ref }) => keyOf(ref('lesson.id'), ref('r.learnerId'), ref('lesson.startsAt')).as('key'));

const TUTORS = LESSONS.select('lesson.tutorId')
  .select(({ ref }) => keyOf(ref('lesson.id'), ref('lesson.tutorId'), ref('lesson.startsAt')).as('key'))
  .where('lesson.tutorId', 'is not', null);

function owedOf({ lessonId, startsAt, ...about }: Due): Owed<ReminderFacts> {
  return { ...about, facts: { lessonId, startsAt: startsAt.toISOString() } };
}

/** Owes one reminder for each learner and tutor of each lesson, a day before it starts. */
@Injectable()
export class Reminders {
  constructor(
    private readonly database: Database,
    private readonly notices: Notices,
    private readonly clock: Clock,
  ) {}

  /** Looks only at lessons that came due since the last run, so an idle run costs the same in any school. */
  @Sweep({ name: 'reminders.send', queue: 'reminders', everyMinutes: 1 })
  oweNewlyDue(): Promise<void> {
    return this.database.transaction(async () => {
      const [now, until] = [this.clock.now(), this.clock.in(LEAD_TIME)];
      const reached = await this.database.row(db.selectFrom('reminder_progress').select('checkedUntil').forUpdate());
      await this.database.run(
        db
          .insertInto('reminder_progress')
          .values({ isOnlyRow: true, checkedUntil: until })
          .onConflict((row) => row.column('isOnlyRow').doUpdateSet({ checkedUntil: until })),
      );
      // A point beyond the day ahead was reached on a clock that has since been put back.
      const { checkedUntil = now } = reached ?? {};
      await this.owe(checkedUntil > now && checkedUntil <= until ? checkedUntil : now, until);
    });
  }

  /** These events can put a lesson or a person behind the point that the sweep has reached. */
  @OnEvents({
    name: 'reminders.follow-changes',
    queue: 'reminders',
    events: [
      ...LESSON_EVENTS,
      'change.made',
      'class.created',
      'class.changed',
      'class.reactivated',
      'account.invited',
      'attendance.marked',
      'leave.withdrawn',
    ],
    coalesceMs: 0,
  })
  followChanges(): Promise<void> {
    return this.catchUp();
  }

  /** The whole day ahead. The hourly run finds the rest, such as a family that has turned reminders back on. */
  @Sweep({ name: 'reminders.catch-up', queue: 'reminders', everyMinutes: 60 })
  catchUp(): Promise<void> {
    return this.owe(this.clock.now(), this.clock.in(LEAD_TIME));
  }

  private async owe(after: Date, until: Date): Promise<void> {
    for (const [mail, people] of [
      [reminder, LEARNERS],
      [tutorReminder, TUTORS],
    ] as const) {
      const due = db
        .selectFrom(people.$castTo<Due & { key: string }>().as('due'))
        .selectAll()
        .where('startsAt', '>', after)
        .where('startsAt', '<=', until)
        .where(({ ref }) => isNew(ref('due.key')))
        .orderBy('key');
      await this.notices.owe(mail, (await this.database.rows<Due>(due)).map(owedOf));
    }
  }
}
