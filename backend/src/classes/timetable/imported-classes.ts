import { Injectable } from '@nestjs/common';
import type { Track } from '../../contract/tracks.ts';
import type { Slot } from '../../contract/week.ts';
import { Clock } from '../../platform/clock.ts';
import { Database } from '../../platform/database/database.ts';
import { sql } from '../../platform/database/sql.ts';
import { Outbox } from '../../platform/events/outbox.ts';
import { EVENT_COLUMNS } from '../enrollments/enrollment.queries.ts';
import type { ClassArrangement, EnrollmentEvent } from '../events.ts';
import { LessonPlanner } from '../lessons/lesson-planner.ts';

declare module '../../platform/events/events.ts' {
  interface EventPayloads {
    'class.imported': { classId: string };
    'enrollment.imported': EnrollmentEvent;
  }
}

export interface NewClass extends ClassArrangement {
  id: string;
  totalSpots: number;
  track: Track | null;
  meetingLink: string | null;
  feeNote: string | null;
}

export interface NewSeat {
  classId: string;
  learnerId: string;
}

/**
 * Stores many classes and seats at once, inside the caller's transaction. Nobody is told. The caller checks them for
 * room and clashes after locking the classes, and then the learners and tutors.
 */
@Injectable()
export class ImportedClasses {
  constructor(
    private readonly database: Database,
    private readonly planner: LessonPlanner,
    private readonly outbox: Outbox,
    private readonly clock: Clock,
  ) {}

  async lockClassesAt(slots: Slot[]): Promise<void> {
    await this.database.run(sql`
      select from classes
      where ended_at is null and (weekday, start_minute) in (
        select * from jsonb_to_recordset(${JSON.stringify(slots)}) as slot (weekday int, "startMinute" int)
      )
      order by id for no key update`);
  }

  async addClasses(classes: NewClass[]): Promise<void> {
    const added = await this.database.rows<{ classId: string }>(sql`
      insert into classes (id, class_type_id, weekday, start_minute, lesson_minutes, total_spots, track, tutor_id,
        first_date, last_date, meeting_link, fee_note, status, created_at)
      select *, 'active', ${this.clock.now()}
      from jsonb_to_recordset(${JSON.stringify(classes)}) as added (
        id uuid, "classTypeId" uuid, weekday int, "startMinute" int, "lessonMinutes" int, "totalSpots" int, track text,
        "tutorId" uuid, "firstDate" date, "lastDate" date, "meetingLink" text, "feeNote" text
      )
      returning id as "classId"`);
    await this.planner.replanAll(
      added.map(({ classId }) => classId),
      'refuse',
    );
    await this.outbox.recordAll('class.imported', added);
  }

  async addSeats(seats: NewSeat[]): Promise<void> {
    const now = this.clock.now();
    const added = await this.database.rows<EnrollmentEvent>(sql`
      with e as (
        insert into enrollments (class_id, learner_id, status, source, created_at, enrolled_at)
        select *, 'enrolled', 'import', ${now}, ${now}
        from jsonb_to_recordset(${JSON.stringify(seats)}) as seat ("classId" uuid, "learnerId" uuid)
        returning *
      )
      select ${EVENT_COLUMNS} from e join learners l on l.id = e.learner_id`);
    await this.outbox.recordAll('enrollment.imported', added);
  }
}
