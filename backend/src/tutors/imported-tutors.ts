import { Injectable } from '@nestjs/common';
import type { TutorView } from '../contract/tutors.ts';
import { Clock } from '../platform/clock.ts';
import { Database } from '../platform/database/database.ts';
import { insertAll } from '../platform/database/queries.ts';
import { Outbox } from '../platform/events/outbox.ts';
import { searchKey } from '../platform/names.ts';
import { db } from './tables.ts';

/** Stores many tutors at once, inside the caller's transaction. They have no address yet, so they get no mail. */
@Injectable()
export class ImportedTutors {
  constructor(
    private readonly database: Database,
    private readonly outbox: Outbox,
    private readonly clock: Clock,
  ) {}

  async lockAll(): Promise<void> {
    await this.database.run(db.selectFrom('tutors').select('id').orderBy('id').forNoKeyUpdate());
  }

  async add(tutors: Pick<TutorView, 'id' | 'name' | 'languages'>[]): Promise<void> {
    if (tutors.length === 0) return;
    const rows = tutors.map(({ id, name, languages }) => ({
      id,
      name,
      languages,
      searchKey: searchKey(name),
      availability: [],
      createdAt: this.clock.now(),
    }));
    const added = await this.database.rows(insertAll(db, 'tutors', rows).returning('id as tutorId'));
    await this.outbox.recordAll('tutor.added', added);
  }
}
