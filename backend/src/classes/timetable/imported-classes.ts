import { EntityManager } from '@mikro-orm/postgresql';
import { Injectable } from '@nestjs/common';
import { pick } from 'es-toolkit/object';
import type { Visibility } from '../../contract/choices.ts';
import type { Price } from '../../contract/money.ts';
import type { Track } from '../../contract/tracks.ts';
import { DAY_MINUTES, weekMinute, type Slot } from '../../contract/week.ts';
import { Clock } from '../../platform/clock.ts';
import { Database } from '../../platform/database/database.ts';
import { anyOf, insertAll } from '../../platform/database/queries.ts';
import { Outbox } from '../../platform/events/outbox.ts';
import { WeeklyClass } from '../catalog/class.entity.ts';
import { meetingsAt } from '../catalog/meetings.ts';
import type { ClassArrangement, EnrollmentEvent, SeatDates } from '../events.ts';
import { Gate } from '../gate/gate.ts';
import { LessonPlanner } from '../lessons/lesson-planner.ts';
import { ENROLLMENTS, eventOf } from '../seats/enrollment-rows.ts';
import { db } from '../tables.ts';

declare module '../../platform/events/events.ts' {
  interface EventPayloads {
    'class.imported': { classId: string };
    'enrollment.imported': EnrollmentEvent;
  }
}

export interface NewClass extends Omit<ClassArrangement, keyof Slot> {
  id: string;
  name: string | null;
  visibility: Visibility;
  totalSpots: number;
  track: Track | null;
  meetingLink: string | null;
  price: Price | null;
  allowsTrials: boolean;
  feeNote: string | null;
}

export interface NewSeat extends SeatDates {
  classId: string;
  learnerId: string;
}

/** Stores many classes and seats at once. Nobody is told. The caller checks for room, and the gate refuses a clash. */
@Injectable()
export class ImportedClasses {
  constructor(
    private readonly em: EntityManager,
    private readonly database: Database,
    private readonly gate: Gate,
    private readonly planner: LessonPlanner,
    private readonly outbox: Outbox,
    private readonly clock: Clock,
  ) {}

  async lockClassesAt(slots: Slot[]): Promise<void> {
    const meeting = db
      .selectFrom('class_meetings')
      .select('classId')
      .where((eb) =>
        eb(
          eb(eb(eb.parens('weekday', '-', 1), '*', DAY_MINUTES), '+', eb.ref('startMinute')),
          '=',
          anyOf(slots.map(weekMinute)),
        ),
      );
    await this.database.run(
      db.selectFrom('classes').select('id').where('id', 'in', meeting).orderBy('id').forNoKeyUpdate(),
    );
  }

  async addClasses(classes: NewClass[]): Promise<void> {
    const classIds = classes.map(({ id }) => id);
    if (classIds.length === 0) return;
    await this.gate.pass({ classIds }, async () => {
      for (const fields of classes) {
        this.em.create(WeeklyClass, {
          ...pick(fields, ['id', 'name', 'classTypeId', 'track', 'lessonMinutes', 'tutorId', 'roomId', 'visibility']),
          ...pick(fields, ['totalSpots', 'firstDate', 'lastDate', 'meetingLink', 'price', 'allowsTrials', 'feeNote']),
          meetings: meetingsAt(fields.meetings),
          status: 'active',
          createdAt: this.clock.now(),
        });
      }
      await this.planner.replan(classIds);
      await this.outbox.recordAll(
        'class.imported',
        classIds.map((classId) => ({ classId })),
      );
    });
  }

  async addSeats(seats: NewSeat[]): Promise<void> {
    if (seats.length === 0) return;
    const now = this.clock.now();
    const seated = { status: 'enrolled', source: 'import', createdAt: now, enrolledAt: now } as const;
    const rows = seats.map((seat) => ({ ...seat, ...seated }));
    await this.gate.pass({ classIds: seats.map(({ classId }) => classId) }, async () => {
      const ids = (await this.database.rows(insertAll(db, 'enrollments', rows).returning('id'))).map(({ id }) => id);
      const added = await this.database.rows(ENROLLMENTS.where('e.id', '=', anyOf(ids)).orderBy('e.place'));
      await this.outbox.recordAll('enrollment.imported', added.map(eventOf));
    });
  }
}
