import { Injectable } from '@nestjs/common';
import { Database } from '../../platform/database/database.ts';
import type { RecordedEvent } from '../../platform/events/events.ts';
import { OnEvents } from '../../platform/events/handlers.ts';
import { db } from '../tables.ts';

type Merge = RecordedEvent<'account.merged' | 'learner.merged' | 'tutor.merged'>;

function keptBy({ name, payload }: Merge): [column: 'userId' | 'learnerId' | 'tutorId', id: string] {
  if (name === 'tutor.merged') return ['tutorId', payload.tutorId];
  return name === 'account.merged' ? ['userId', payload.userId] : ['learnerId', payload.learnerId];
}

/** What a duplicate was told, and is still owed, passes to the record that is kept. */
@Injectable()
export class NoticeMerges {
  constructor(private readonly database: Database) {}

  @OnEvents({
    name: 'mail.merge',
    queue: 'housekeeping',
    events: ['account.merged', 'learner.merged', 'tutor.merged'],
    joinsChange: true,
  })
  async merge(event: Merge): Promise<void> {
    const [column, keptId] = keptBy(event);
    const { duplicateId } = event.payload;
    // A reminder's key names its person, who must not be reminded again under the other id.
    await this.database.run(
      db
        .updateTable('notice_parts as part')
        .set((eb) => {
          const key = eb.fn<string>('replace', ['part.key', eb.val(duplicateId), eb.val(keptId)]);
          const isTaken = eb.exists(
            eb.selectFrom('notice_parts as other').select('other.key').where('other.key', '=', key),
          );
          return { key: eb.case().when(isTaken).then(eb.ref('part.key')).else(key).end() };
        })
        .set(column, keptId)
        .where(column, '=', duplicateId),
    );
    await this.database.run(db.updateTable('notices').set(column, keptId).where(column, '=', duplicateId));
    if (column === 'learnerId') return;
    await this.database.run(db.updateTable('whatsapp_replies').set(column, keptId).where(column, '=', duplicateId));
    if (column === 'userId') await this.moveWorkAsStaff(duplicateId, keptId);
  }

  /** The duplicate may once have had a role. */
  private async moveWorkAsStaff(duplicateId: string, keptId: string): Promise<void> {
    for (const move of [
      db.updateTable('announcements').set({ authorId: keptId }).where('authorId', '=', duplicateId),
      db.updateTable('staff_deliveries').set({ openedById: keptId }).where('openedById', '=', duplicateId),
      db.updateTable('staff_deliveries').set({ doneById: keptId }).where('doneById', '=', duplicateId),
      db.updateTable('whatsapp_replies').set({ doneById: keptId }).where('doneById', '=', duplicateId),
    ]) {
      await this.database.run(move);
    }
  }
}
