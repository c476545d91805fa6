import { Injectable } from '@nestjs/common';
import type { TutorView } from '../contract/tutors.ts';
import { Clock } from '../platform/clock.ts';
import { Database } from '../platform/database/database.ts';
import { sql } from '../platform/database/sql.ts';
import { Outbox } from '../platform/events/outbox.ts';

/** Stores many tutors at once, inside the caller's transaction. They have no address yet, so they get no mail. */
@Injectable()
export class ImportedTutors {
  constructor(
    private readonly database: Database,
    private readonly outbox: Outbox,
    private readonly clock: Clock,
  ) {}

  async lockAll(): Promise<void> {
    await this.database.run(sql`select from tutors order by id for no key update`);
  }

  async add(tutors: Pick<TutorView, 'id' | 'name' | 'languages'>[]): Promise<void> {
    const added = await this.database.rows<{ tutorId: string }>(sql`
      insert into tutors (id, name, languages, availability, created_at)
      select *, '{}', ${this.clock.now()}
      from jsonb_to_recordset(${JSON.stringify(tutors)}) as tutor (id uuid, name text, languages text[])
      returning id as "tutorId"`);
    await this.outbox.recordAll('tutor.added', added);
  }
}
