import { Injectable } from '@nestjs/common';
import { Database } from '../../platform/database/database.ts';
import type { RecordedEvent } from '../../platform/events/events.ts';
import { OnEvents } from '../../platform/events/handlers.ts';
import { Clashes } from '../seats/clashes.ts';
import { db } from '../tables.ts';

/** Gives a duplicate tutor's classes and lessons to the one who is kept. A clash between the two refuses the merge. */
@Injectable()
export class TutorMerges {
  constructor(
    private readonly database: Database,
    private readonly clashes: Clashes,
  ) {}

  /** Not through the gate: the same person goes on teaching, so there is nothing to tell. */
  @OnEvents({ name: 'classes.merge-tutor', queue: 'housekeeping', events: ['tutor.merged'], joinsChange: true })
  async mergeTutor({ payload: { tutorId, duplicateId } }: RecordedEvent<'tutor.merged'>): Promise<void> {
    const classes = await this.database.rows(
      db.updateTable('classes').set({ tutorId }).where('tutorId', '=', duplicateId).returning('id as classId'),
    );
    const lessons = await this.database.rows(
      db.updateTable('lessons').set({ tutorId }).where('tutorId', '=', duplicateId).returning('classId'),
    );
    await this.database.run(db.updateTable('cover_requests').set({ tutorId }).where('tutorId', '=', duplicateId));
    const own = db.selectFrom('classes').select('id').where('tutorId', '=', tutorId);
    await this.database.run(
      db
        .updateTable('lessons')
        .set({ hasSubstitute: false })
        .where('tutorId', '=', tutorId)
        .where('classId', 'in', own),
    );
    const clashes = await this.clashes.within([...classes, ...lessons].map(({ classId }) => classId));
    const clash = clashes.find(({ of, sharedId }) => of === 'tutor' && sharedId === tutorId);
    if (clash) throw await this.clashes.refusal(clash);
  }
}
