import { Injectable } from '@nestjs/common';
import type { EnrollmentSource, StoredClassStatus } from '../../contract/choices.ts';
import { Clock } from '../../platform/clock.ts';
import { Database } from '../../platform/database/database.ts';
import { allOf, sql } from '../../platform/database/sql.ts';
import { Outbox } from '../../platform/events/outbox.ts';
import { found, notFound } from '../../platform/http/problem.ts';
import type { EnrollmentEvent, LiveStatus } from '../events.ts';
import { WITH_SEATS } from '../timetable/class.queries.ts';
import { claimStatement, lockOf, standingOf, type Claim, type Pair, type Standing } from './claim.queries.ts';
import {
  ENROLLMENTS,
  ENROLLMENT_COLUMNS,
  EVENT_COLUMNS,
  type EnrollmentRow,
} from '../enrollments/enrollment.queries.ts';

export interface SeatCount {
  enrolled: number;
  offered: number;
  waitlisted: number;
  spotsLeft: number;
  /** The acceptances that a pending class needs. */
  minSize: number;
}

/**
 * The statements that seats are made of, for use inside a transaction. Lock the class, then the learner, then read:
 * under READ COMMITTED only a statement that starts after the locks sees what their last holder wrote.
 */
@Injectable()
export class Seats {
  constructor(
    private readonly database: Database,
    private readonly outbox: Outbox,
    private readonly clock: Clock,
  ) {}

  async lockClass(classId: string): Promise<{ status: StoredClassStatus }> {
    const query = sql`select status from classes where id = ${classId} for no key update`;
    return found(await this.database.row<{ status: StoredClassStatus }>(query), 'Class');
  }

  /** Locks the class and the learner. */
  async standing(pair: Pair): Promise<Standing> {
    const [standing] = await this.database.locked<Standing>(lockOf(pair), standingOf(pair));
    return standing ?? this.refuseMissing(pair);
  }

  /** Without a lock, so it is good for explaining a refusal and not for granting a place. */
  async glance(pair: Pair): Promise<Standing> {
    return (await this.database.row<Standing>(standingOf(pair))) ?? this.refuseMissing(pair);
  }

  /** Takes a seat or a waitlist place if the standing allows, and records its event. It needs no open transaction. */
  async claim(claim: Claim): Promise<EnrollmentRow | undefined> {
    const statement = claimStatement(claim, this.outbox, this.clock.now());
    return (await this.database.locked<EnrollmentRow>(lockOf(claim), statement))[0];
  }

  count(classId: string): Promise<SeatCount> {
    return this.database.one<SeatCount>(sql`
      select seats.*, c.total_spots - seats.enrolled - seats.offered as "spotsLeft", least(t.min_size, c.total_spots) as "minSize"
      from classes c join class_types t on t.id = c.class_type_id ${WITH_SEATS} where c.id = ${classId}`);
  }

  async read(enrollmentId: string, ownerId?: string): Promise<EnrollmentRow> {
    const row = await this.database.row<EnrollmentRow>(sql`
      select ${ENROLLMENT_COLUMNS} from ${ENROLLMENTS}
      where e.id = ${enrollmentId} and ${allOf(ownerId && sql`l.user_id = ${ownerId}`)}`);
    return found(row, 'Enrollment');
  }

  /** Locks the enrollment's class, and reads the enrollment as it then stands. */
  async lock(enrollmentId: string, ownerId?: string): Promise<EnrollmentRow & { classStatus: StoredClassStatus }> {
    const { status: classStatus } = await this.lockClass((await this.read(enrollmentId, ownerId)).classId);
    return { ...(await this.read(enrollmentId)), classStatus };
  }

  hold({ classId, learnerId }: Pair, source: EnrollmentSource, until: Date): Promise<EnrollmentRow> {
    const now = this.clock.now();
    return this.database.one<EnrollmentRow>(sql`
      with e as (
        insert into enrollments (class_id, learner_id, status, source, created_at, offered_at, offer_expires_at)
        values (${classId}, ${learnerId}, 'offered', ${source}, ${now}, ${now}, ${until})
        returning *
      )
      select ${ENROLLMENT_COLUMNS} from e join learners l on l.id = e.learner_id`);
  }

  async end(enrollmentId: string, status: 'left' | 'declined' | 'expired'): Promise<void> {
    await this.database.run(
      sql`update enrollments set status = ${status}, ended_at = ${this.clock.now()} where id = ${enrollmentId}`,
    );
  }

  /** Members of a completed class keep their enrollment, as the record that they took it. */
  async endWithClass(classId: string, cause: 'cancelled' | 'dissolved' | 'completed'): Promise<void> {
    const ended = await this.database.rows<EnrollmentEvent & { was: LiveStatus }>(sql`
      update enrollments set status = 'cancelled', ended_at = ${this.clock.now()}
      from ${ENROLLMENTS}
      where enrollments.id = e.id and e.class_id = ${classId} and e.ended_at is null
        and ${allOf(cause === 'completed' && sql`e.status <> 'enrolled'`)}
      returning ${EVENT_COLUMNS}, e.status as was`);
    await this.outbox.recordAll(
      'enrollment.cancelled',
      ended.map((enrollment) => ({ ...enrollment, cause })),
    );
  }

  private async refuseMissing({ classId }: Pair): Promise<never> {
    throw notFound((await this.database.row(sql`select from classes where id = ${classId}`)) ? 'Learner' : 'Class');
  }
}
