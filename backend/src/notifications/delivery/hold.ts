import { Injectable } from '@nestjs/common';
import { Clock } from '../../platform/clock.ts';
import { Database } from '../../platform/database/database.ts';
import { OnEvents } from '../../platform/events/handlers.ts';
import { Outbox } from '../../platform/events/outbox.ts';
import { Settings } from '../../platform/settings/settings.ts';
import { db } from '../tables.ts';

/** Orders parking one against releasing them all, so that none is parked just after the release. */
const HOLD_LOCK = 'mail.hold';

const TASKS = { emails: 'mail.send', whatsapp_messages: 'whatsapp.send' } as const;
type Table = keyof typeof TASKS;

/** The switch that stops everything automatic. */
@Injectable()
export class Hold {
  constructor(
    private readonly database: Database,
    private readonly settings: Settings,
    private readonly outbox: Outbox,
    private readonly clock: Clock,
  ) {}

  /** Parks a delivery until the hold is switched off. False if that has just happened. */
  async park(table: Table, id: string): Promise<boolean> {
    await this.database.lock(HOLD_LOCK);
    if (!(await this.settings.read()).holdMail) return false;
    await this.database.run(db.updateTable(table).set({ status: 'held' }).where('id', '=', id));
    return true;
  }

  @OnEvents({ name: 'mail.release', queue: 'housekeeping', events: ['settings.changed'] })
  async release(): Promise<void> {
    await this.database.lock(HOLD_LOCK);
    if ((await this.settings.read()).holdMail) return;
    for (const table of Object.keys(TASKS) as Table[]) {
      const released = await this.database.rows(
        db
          .updateTable(table)
          .set({ status: 'queued', queuedAt: this.clock.now() })
          .where('status', '=', 'held')
          .returning('id'),
      );
      await this.outbox.enqueue(
        TASKS[table],
        released.map(({ id }) => id),
      );
    }
  }
}
