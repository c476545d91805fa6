import { Injectable } from '@nestjs/common';
import { Clock, DAY } from '../../platform/clock.ts';
import { Database } from '../../platform/database/database.ts';
import type { RecordedEvent } from '../../platform/events/events.ts';
import { OnEvents, Sweep } from '../../platform/events/handlers.ts';
import { db } from '../tables.ts';

const KEEP_BODIES = 90 * DAY;
const KEEP_ENTRIES = 730 * DAY;

/** What the log forgets, and when. */
@Injectable()
export class Retention {
  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
  ) {}

  @Sweep({ name: 'mail.purge', queue: 'housekeeping', everyMinutes: 60 })
  async purge(): Promise<void> {
    const [bodies, entries] = [this.clock.in(-KEEP_BODIES), this.clock.in(-KEEP_ENTRIES)];
    const oldBodies = db.updateTable('emails').where('letter', 'is not', null).where('createdAt', '<', bodies);
    await this.database.run(db.deleteFrom('emails').where('createdAt', '<', entries));
    await this.database.run(oldBodies.set({ letter: null }));
    await this.database.run(db.deleteFrom('class_messages').where('createdAt', '<', bodies));
  }

  /** Notices to the school about the person go too, since they quote a name and a phone number. */
  @OnEvents({ name: 'mail.forget', queue: 'housekeeping', events: ['account.closed', 'application.purged'] })
  async forget(event: RecordedEvent<'account.closed' | 'application.purged'>): Promise<void> {
    await this.database.run(
      event.name === 'account.closed'
        ? db
            .deleteFrom('emails')
            .where(
              'id',
              'in',
              db.selectFrom('notice_parts').select('emailId').where('userId', '=', event.payload.userId),
            )
        : db.deleteFrom('emails').where('applicationId', '=', event.payload.applicationId),
    );
  }
}
