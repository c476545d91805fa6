import { Injectable } from '@nestjs/common';
import { dayAndTime, type Slot } from '../../contract/week.ts';
import { Clock } from '../../platform/clock.ts';
import { Database } from '../../platform/database/database.ts';
import { sql, type Sql } from '../../platform/database/sql.ts';
import { found } from '../../platform/http/problem.ts';

const LEARNER = sql`l.id as "learnerId", l.name as "learnerName"`;

/** Columns are named one by one, so that a new one that holds a secret cannot slip into the file. */
@Injectable()
export class FamilyData {
  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
  ) {}

  /** What is stored about a family, as JSON. */
  async of(userId: string): Promise<string> {
    const account = await this.database.row(sql`
      select id, name, email, pending_email as "pendingEmail", email_confirmed_at as "emailConfirmedAt", phone, role, prefs,
        is_contactable as "isContactable", created_at as "createdAt"
      from users where id = ${userId} and closed_at is null`);
    const rows = (query: Sql): Promise<object[]> => this.database.rows<object>(query);
    const data = {
      exportedAt: this.clock.now(),
      account: found(account, 'Account'),
      learners: await rows(sql`
        select id, name, alert, age_band as "ageBand", is_holder as "isHolder", created_at as "createdAt"
        from learners where user_id = ${userId} order by is_holder desc, created_at, name`),
      notes: await rows(sql`
        select ${LEARNER}, n.text, n.created_at as "createdAt" from learners l join learner_notes n on n.learner_id = l.id
        where l.user_id = ${userId} order by n.created_at`),
      enrollments: await this.enrollmentsOf(userId),
      requests: await rows(sql`
        select r.id, ${LEARNER}, t.name as "classTypeName", r.track, r.marks as availabilities, r.state,
          r.submitted_at as "submittedAt", r.closed_at as "closedAt"
        from learners l join availability_requests r on r.learner_id = l.id join class_types t on t.id = r.class_type_id
        where l.user_id = ${userId} order by r.submitted_at, r.id`),
      attendance: await rows(sql`
        select ${LEARNER}, s.class_id as "classId", s.starts_at as "startsAt", a.status
        from learners l join attendance a on a.learner_id = l.id join lessons s on s.id = a.lesson_id
        where l.user_id = ${userId} order by s.starts_at, l.id`),
      // A mail's text holds private links, and mail to the office about this family is not the family's.
      mail: await rows(sql`
        select kind, subject, to_address as "to", status, created_at as "createdAt", sent_at as "sentAt"
        from emails where user_id = ${userId} and audience = 'account' order by position`),
      history: await rows(sql`
        select name as event, learner_id as "learnerId", class_id as "classId", occurred_at as "occurredAt"
        from events where user_id = ${userId} order by id`),
    };
    return JSON.stringify(data, null, 2);
  }

  private async enrollmentsOf(userId: string): Promise<object[]> {
    const enrollments = await this.database.rows<Slot>(sql`
      select e.id, ${LEARNER}, c.id as "classId", t.name as "classTypeName", c.weekday, c.start_minute as "startMinute",
        e.status, e.source, e.created_at as "createdAt", e.offered_at as "offeredAt", e.enrolled_at as "enrolledAt",
        e.ended_at as "endedAt"
      from learners l join enrollments e on e.learner_id = l.id join classes c on c.id = e.class_id
        join class_types t on t.id = c.class_type_id
      where l.user_id = ${userId} order by e.created_at, e.place`);
    return enrollments.map(({ weekday, startMinute, ...rest }) => ({
      ...rest,
      ...dayAndTime({ weekday, startMinute }),
    }));
  }
}
