import { Injectable } from '@nestjs/common';
import { LESSON_EVENTS } from '../../classes/lessons/events.ts';
import { Clock, DAY } from '../../platform/clock.ts';
import { Database } from '../../platform/database/database.ts';
import { sql, type Sql } from '../../platform/database/sql.ts';
import { OnEvents, Sweep } from '../../platform/events/handlers.ts';
import { MailQueue } from '../delivery/mail-queue.ts';
import type { Owed } from '../mails/mail.ts';
import { WANTS_REMINDERS, reminder, tutorReminder } from '../mails/reminders.ts';

const LEAD_TIME = DAY;

/** The start is part of the key, so that a moved lesson earns a new reminder. */
function keyFor(personId: Sql): Sql {
  return sql`concat_ws(':', 'reminder', lesson.id, ${personId}, extract(epoch from lesson.starts_at)::bigint)`;
}

const FACTS = sql`json_build_object('lessonId', lesson.id, 'startsAt', lesson.starts_at)`;
const DUE_AT = sql`(lesson.starts_at - ${LEAD_TIME} * interval '1 millisecond')`;

/** The lessons that start in this span. A class confirmed after a reminder was due has just named that lesson. */
function lessonsBetween(after: Date, until: Date): Sql {
  return sql`(
    select lesson.* from lessons lesson join classes c on c.id = lesson.class_id and c.status = 'active'
    where lesson.starts_at > ${after} and lesson.starts_at <= ${until} and lesson.cancelled_by is null
      and not exists (select from events where class_id = c.id and name = 'class.activated' and occurred_at > ${DUE_AT})
  ) as lesson`;
}

/** Owes one reminder for each learner and tutor of each lesson, a day before it starts. */
@Injectable()
export class Reminders {
  constructor(
    private readonly database: Database,
    private readonly queue: MailQueue,
    private readonly clock: Clock,
  ) {}

  /** Looks only at lessons that came due since the last run, so an idle run costs the same in any school. */
  @Sweep({ name: 'reminders.send', queue: 'reminders', everyMinutes: 1 })
  oweNewlyDue(): Promise<void> {
    return this.database.transaction(async () => {
      const [now, until] = [this.clock.now(), this.clock.in(LEAD_TIME)];
      const { after } = await this.database.one<{ after: Date }>(sql`
        with advanced as (
          insert into reminder_progress (is_only_row, checked_until) values (true, ${until})
          on conflict (is_only_row) do update set checked_until = excluded.checked_until
        )
        select greatest(${now}, (select checked_until from reminder_progress where checked_until <= ${until})) as after`);
      await this.owe(after, until);
    });
  }

  /** These events can put a lesson or a person behind the point that the sweep has reached. */
  @OnEvents({
    name: 'reminders.follow-changes',
    queue: 'reminders',
    events: [...LESSON_EVENTS, 'class.created', 'class.changed', 'class.reactivated', 'account.invited'],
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
    const lessons = lessonsBetween(after, until);
    const notOwedYet = (owed: Sql): Promise<Owed[]> =>
      this.database.rows(sql`
        select * from (${owed}) as owed where not exists (select from emails where key = owed.key) order by key`);
    const learners = await notOwedYet(sql`
      select ${keyFor(sql`l.id`)} as key, ${FACTS} as facts, u.id as "userId", l.id as "learnerId",
        e.class_id as "classId", e.id as "enrollmentId"
      from ${lessons}
        join enrollments e on e.class_id = lesson.class_id and e.status = 'enrolled'
        join learners l on l.id = e.learner_id join users u on u.id = l.user_id
      where (e.enrolled_at <= ${DUE_AT} or e.source = 'import') and u.is_contactable and ${WANTS_REMINDERS}`);
    await this.queue.owe(reminder, learners);
    const tutors = await notOwedYet(sql`
      select ${keyFor(sql`lesson.tutor_id`)} as key, ${FACTS} as facts, lesson.tutor_id as "tutorId", lesson.class_id as "classId"
      from ${lessons} where lesson.tutor_id is not null`);
    await this.queue.owe(tutorReminder, tutors);
  }
}
