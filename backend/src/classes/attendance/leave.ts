import { Injectable } from '@nestjs/common';
import type { InferResult } from 'kysely';
import { Learners } from '../../auth/accounts/learners.ts';
import { addDays } from '../../contract/dates.ts';
import type { LeaveView } from '../../contract/guests.ts';
import type { AttendanceStatus } from '../../contract/lessons.ts';
import { Clock, HOUR } from '../../platform/clock.ts';
import { Database } from '../../platform/database/database.ts';
import type { EventPayloads } from '../../platform/events/events.ts';
import { Outbox } from '../../platform/events/outbox.ts';
import { conflict, found, notFound, refusal } from '../../platform/http/problem.ts';
import { Settings } from '../../platform/settings/settings.ts';
import { say } from '../../platform/wording.ts';
import { CreditBook } from '../guests/credit-book.ts';
import { lockOf } from '../seats/claim.ts';
import { db } from '../tables.ts';

export interface Absentee {
  lessonId: string;
  learnerId: string;
  /** The account that asks, to which another family's learner is not found. Staff pass none. */
  ownerId?: string;
}

export type LeaveOutcome = Pick<LeaveView, 'whyNoCredit'> & { isNew: boolean };

const ENTRIES = db
  .selectFrom('lesson_roster as r')
  .innerJoin('lessons as lesson', 'lesson.id', 'r.lessonId')
  .innerJoin('classes as c', 'c.id', 'r.classId')
  .innerJoin('learners as l', 'l.id', 'r.learnerId')
  .select(['r.lessonId', 'r.learnerId', 'l.userId', 'r.classId', 'r.startsAt', 'r.isCancelled', 'r.isOnLeave'])
  .select(['r.enrollmentId', 'r.guestId', 'lesson.date', 'c.classTypeId', 'c.track']);
type Entry = InferResult<typeof ENTRIES>[number];

function eventOf({ lessonId, learnerId, userId, classId, startsAt }: Entry): EventPayloads['leave.reported'] {
  return { lessonId, learnerId, userId, classId, startsAt: startsAt.toISOString() };
}

/** Leave is the mark `excused`. Whoever sets or changes that mark does it here, so that seats and credits follow. */
@Injectable()
export class Leave {
  constructor(
    private readonly database: Database,
    private readonly learners: Learners,
    private readonly credits: CreditBook,
    private readonly settings: Settings,
    private readonly outbox: Outbox,
    private readonly clock: Clock,
  ) {}

  /** A guest who cannot come gives their seat back instead. */
  report(absentee: Absentee): Promise<LeaveOutcome> {
    return this.database.transaction(async () => {
      const entry = await this.lockComing(absentee);
      if (!entry.enrollmentId) throw refusal('not_in_lesson');
      return entry.isOnLeave
        ? { isNew: false, whyNoCredit: null }
        : { isNew: true, whyNoCredit: await this.begin(entry) };
    });
  }

  takeBack(absentee: Absentee): Promise<void> {
    return this.database.transaction(async () => {
      const entry = await this.lockComing(absentee);
      if (entry.isOnLeave) await this.end(entry, null);
    });
  }

  /** For a register, inside a transaction. */
  async mark(lessonId: string, learnerId: string, status: AttendanceStatus | null): Promise<void> {
    const entry = await this.lock({ lessonId, learnerId });
    // Leave that was cleared, or corrected to absent, has kept its credit so far.
    if (status === 'present' || status === 'late')
      await this.credits.revoke((eb) => eb.and({ lessonId, learnerId, cause: 'leave' }));
    if (status === 'excused' && entry.guestId && entry.startsAt > this.clock.now()) {
      throw conflict(
        'guest_on_leave',
        say(
          'A guest who cannot come gives their booking back',
          '補課或試堂的學生如未能出席，請取消預約',
          '补课或试听的学生如果不能参加，请取消预约',
        ),
      );
    }
    if (entry.isOnLeave === (status === 'excused')) return this.write(entry, status);
    await (entry.isOnLeave ? this.end(entry, status) : this.begin(entry));
  }

  private async begin(entry: Entry): Promise<LeaveOutcome['whyNoCredit']> {
    const { learnerId, lessonId, classTypeId, track, startsAt, date, enrollmentId } = entry;
    await this.write(entry, 'excused');
    if (startsAt > this.clock.now()) await this.outbox.record('leave.reported', eventOf(entry));

    const { makeUpCredits, creditNoticeHours, creditDays, maxOpenCredits } = await this.settings.read();
    if (!makeUpCredits || !enrollmentId) return 'not_offered';
    if (startsAt < this.clock.in(creditNoticeHours * HOUR)) return 'too_late';
    const open = db
      .selectFrom('credits')
      .select('id')
      .where((eb) => eb.and({ learnerId, state: 'open' }))
      .where('expiresOn', '>=', await this.settings.today());
    if ((await this.database.count(open)) >= maxOpenCredits) return 'too_many';
    await this.credits.grant([
      { learnerId, lessonId, classTypeId, track, cause: 'leave', expiresOn: addDays(date, creditDays) },
    ]);
    return null;
  }

  /** Once the lesson has begun, the mark only says what happened. Only having come costs the credit. */
  private async end(entry: Entry, status: AttendanceStatus | null): Promise<void> {
    const { lessonId, learnerId, startsAt } = entry;
    if (startsAt > this.clock.now()) {
      await this.credits.revoke((eb) => eb.and({ lessonId, learnerId, cause: 'leave' }));
      const spent = db
        .selectFrom('credits')
        .where((eb) => eb.and({ lessonId, learnerId, state: 'spent', cause: 'leave' }));
      if (!status && (await this.database.row(spent))) throw refusal('credit_spent');
      const seats = db.selectFrom('lesson_seats').select('spotsLeft').where('lessonId', '=', lessonId);
      if ((await this.database.one(seats)).spotsLeft <= 0) throw refusal('lesson_full');
      await this.outbox.record('leave.withdrawn', eventOf(entry));
    }
    await this.write(entry, status);
  }

  private async write({ lessonId, learnerId }: Entry, status: AttendanceStatus | null): Promise<void> {
    await this.database.run(
      status
        ? db
            .insertInto('attendance')
            .values({ lessonId, learnerId, status })
            .onConflict((same) => same.columns(['lessonId', 'learnerId']).doUpdateSet({ status }))
        : db.deleteFrom('attendance').where((eb) => eb.and({ lessonId, learnerId })),
    );
  }

  private async lockComing(absentee: Absentee): Promise<Entry> {
    await this.learners.get(absentee.learnerId, absentee.ownerId);
    const entry = await this.lock(absentee);
    if (entry.isCancelled || entry.startsAt <= this.clock.now()) throw refusal('lesson_closed');
    return entry;
  }

  /** The class guards the lesson's seats, and the learner their number of credits. */
  private async lock({ lessonId, learnerId, ownerId }: Absentee): Promise<Entry> {
    const lesson = db.selectFrom('lessons').select('classId').where('id', '=', lessonId);
    const { classId } = found(await this.database.row(lesson), 'Lesson');
    await this.database.run(lockOf({ classId, learnerId }));
    const entry = await this.database.row(
      ENTRIES.where('r.lessonId', '=', lessonId).where('r.learnerId', '=', learnerId),
    );
    if (entry) return entry;
    throw ownerId ? notFound('Lesson') : refusal('not_in_lesson');
  }
}
