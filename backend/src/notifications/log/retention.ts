import { Injectable } from '@nestjs/common';
import { Clock, DAY } from '../../platform/clock.ts';
import { Database } from '../../platform/database/database.ts';
import type { RecordedEvent } from '../../platform/events/events.ts';
import { OnEvents, Sweep } from '../../platform/events/handlers.ts';
import { db } from '../tables.ts';
import { noticesWith } from './part-filters.ts';

const KEEP_WORDS = 90 * DAY;
const KEEP_ENTRIES = 730 * DAY;

/** What the log forgets, and when. */
@Injectable()
export class Retention {
  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
  ) {}

  /** A reply that nobody has dealt with stays however old it is. */
  @Sweep({ name: 'mail.purge', queue: 'housekeeping', everyMinutes: 60 })
  async purge(): Promise<void> {
    const [words, entries] = [this.clock.in(-KEEP_WORDS), this.clock.in(-KEEP_ENTRIES)];
    for (const purge of [
      db.deleteFrom('notices').where('createdAt', '<', entries),
      db.deleteFrom('announcements').where('createdAt', '<', entries),
      db.deleteFrom('class_messages').where('createdAt', '<', words),
      db.deleteFrom('whatsapp_replies').where('doneAt', '<', words),
      db.deleteFrom('whatsapp_messages').where('noticeId', 'is', null).where('triedAt', '<', words),
      db.updateTable('emails').set({ letter: null }).where('letter', 'is not', null).where('createdAt', '<', words),
      db
        .updateTable('whatsapp_messages')
        .set({ words: null })
        .where('words', 'is not', null)
        .where('triedAt', '<', words),
      db
        .updateTable('staff_deliveries')
        .set({ words: null })
        .where('words', 'is not', null)
        .where('status', '<>', 'open')
        .where('noticeId', 'in', db.selectFrom('notices').select('id').where('createdAt', '<', words)),
    ]) {
      await this.database.run(purge);
    }
  }

  /** Notices to the school about the person go too, since they quote a name and a phone number. */
  @OnEvents({ name: 'mail.forget', queue: 'housekeeping', events: ['account.closed', 'application.purged'] })
  async forget({ name, payload }: RecordedEvent<'account.closed' | 'application.purged'>): Promise<void> {
    if (name === 'application.purged') {
      await this.database.run(db.deleteFrom('notices').where('applicationId', '=', payload.applicationId));
      return;
    }
    await this.database.run(
      db.deleteFrom('notices').where(
        'id',
        'in',
        noticesWith((eb) => eb('userId', '=', payload.userId)),
      ),
    );
    await this.database.run(db.deleteFrom('whatsapp_replies').where('userId', '=', payload.userId));
  }
}
