import { Injectable } from '@nestjs/common';
import type { SchoolSettings, SettingsChanges } from '../../contract/settings.ts';
import { Database } from '../database/database.ts';
import { changedFields } from '../edits.ts';
import { json } from '../database/queries.ts';
import { Outbox } from '../events/outbox.ts';
import { db } from '../tables.ts';

export const DEFAULT_SETTINGS: SchoolSettings = {
  brandName: 'Hoiban',
  timeZone: 'Asia/Hong_Kong',
  language: 'en',
  supportEmail: null,
  privateTutorUrl: null,
  collectionStatement: '',
  notificationEmail: null,
  dailyDigest: false,
  weeklyDigest: false,
  offerHours: 48,
  longWaitDays: 14,
  autoApprove: false,
  holdMail: false,
};

/** The school's own choices. Read afresh each time, so that every replica follows a change at once. */
@Injectable()
export class Settings {
  constructor(
    private readonly database: Database,
    private readonly outbox: Outbox,
  ) {}

  async read(): Promise<SchoolSettings> {
    const stored = await this.database.rows(db.selectFrom('settings').select(['name', 'value']));
    return { ...DEFAULT_SETTINGS, ...Object.fromEntries(stored.map(({ name, value }) => [name, value])) };
  }

  change(changes: SettingsChanges): Promise<SchoolSettings> {
    return this.database.transaction(async () => {
      const fields = changedFields(await this.read(), changes);
      if (fields.length > 0) {
        await this.database.run(
          db
            .insertInto('settings')
            .values(fields.map((name) => ({ name, value: json(changes[name]) })))
            .onConflict((row) => row.column('name').doUpdateSet((eb) => ({ value: eb.ref('excluded.value') }))),
        );
        await this.outbox.record('settings.changed', { fields });
      }
      return this.read();
    });
  }
}
