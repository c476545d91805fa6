import { Injectable } from '@nestjs/common';
import { Clock, DAY } from '../../platform/clock.ts';
import { Database } from '../../platform/database/database.ts';
import { sql } from '../../platform/database/sql.ts';
import type { RecordedEvent } from '../../platform/events/events.ts';
import { OnEvents, Sweep } from '../../platform/events/handlers.ts';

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
    await this.database.run(sql`delete from emails where created_at < ${entries}`);
    await this.database.run(sql`
      update emails set letter = null where letter is not null and created_at < ${bodies}`);
    await this.database.run(sql`delete from class_messages where created_at < ${bodies}`);
  }

  /** Notices to the school about the person go too, since they quote a name and a phone number. */
  @OnEvents({ name: 'mail.forget', queue: 'housekeeping', events: ['account.closed', 'application.purged'] })
  async forget(event: RecordedEvent<'account.closed' | 'application.purged'>): Promise<void> {
    await this.database.run(
      event.name === 'account.closed'
        ? sql`delete from emails where user_id = ${event.payload.userId}`
        : sql`delete from emails where application_id = ${event.payload.applicationId}`,
    );
  }
}
