import { Injectable } from '@nestjs/common';
import { difference } from 'es-toolkit/array';
import { pick, pickBy } from 'es-toolkit/object';
import { DEFAULT_GRID, gridOf, isOnGrid, parseMark, type Mark } from '../../contract/marks.ts';
import { type PublicSettings, publicSettingsSchema, type SchoolSettings } from '../../contract/settings.ts';
import { dayAndTime, timeLabel } from '../../contract/week.ts';
import { Clock } from '../clock.ts';
import { Config } from '../config.ts';
import { Database } from '../database/database.ts';
import { changedFields } from '../edits.ts';
import { json } from '../database/queries.ts';
import { Changes } from '../events/changes.ts';
import { Outbox } from '../events/outbox.ts';
import { invalid } from '../http/problem.ts';
import { schoolMoment } from '../school-time.ts';
import { db } from '../tables.ts';
import { say } from '../wording.ts';

export const DEFAULT_SETTINGS: SchoolSettings = {
  brandName: 'Hoiban',
  brandColor: null,
  logoUrl: null,
  homePictureUrl: null,
  homeTitle: {},
  homeText: {},
  address: {},
  phone: null,
  whatsappNumber: null,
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
  requireSecondFactor: false,
  staffIdleMinutes: null,
  nightlyBackups: false,
  backupsKept: 14,
  holdMail: false,
  whatsappDailyLimit: 250,
  makeUpCredits: false,
  creditNoticeHours: 24,
  creditDays: 60,
  maxOpenCredits: 3,
  currency: 'HKD',
  billingStartMonth: null,
  billingDay: null,
  paymentDays: 14,
  overdueReminders: true,
  siblingDiscountPercent: 0,
  termInstalments: false,
  fpsId: null,
  paymentNote: '',
  gridDays: [...DEFAULT_GRID.days],
  gridFirstTime: timeLabel(DEFAULT_GRID.firstMinute),
  gridLastTime: timeLabel(DEFAULT_GRID.lastMinute),
};

/** The school's own choices. Read afresh each time, so that every replica follows a change at once. */
@Injectable()
export class Settings {
  constructor(
    private readonly database: Database,
    private readonly changes: Changes,
    private readonly outbox: Outbox,
    private readonly clock: Clock,
    private readonly config: Config,
  ) {}

  async read(): Promise<SchoolSettings> {
    const stored = await this.database.rows(db.selectFrom('settings').select(['name', 'value']));
    return { ...DEFAULT_SETTINGS, ...Object.fromEntries(stored.map(({ name, value }) => [name, value])) };
  }

  /** Those that anyone may read. */
  async forAnyone(): Promise<PublicSettings> {
    const { whatsapp, publicUrl } = this.config;
    return publicSettingsSchema.parse({ ...(await this.read()), hasWhatsApp: Boolean(whatsapp), publicUrl });
  }

  /** The date in the school's zone. */
  async today(): Promise<string> {
    return schoolMoment(this.clock.now(), (await this.read()).timeZone).date;
  }

  /** For messages that can wait, and must not wake anyone. */
  async isDaytime(): Promise<boolean> {
    const { startMinute } = schoolMoment(this.clock.now(), (await this.read()).timeZone);
    return startMinute >= 9 * 60 && startMinute < 21 * 60;
  }

  /** Refuses marks that the grid does not show, unless they were `stored` under an earlier grid. Gives where it ends. */
  async checkMarks(
    field: string,
    marks: readonly Mark[],
    stored: readonly Mark[] = [],
  ): Promise<{ gridLastMinute: number }> {
    const grid = gridOf(await this.read());
    const outside = difference(marks, stored)
      .map(parseMark)
      .find((slot) => slot && !isOnGrid(grid, slot));
    if (outside) throw invalid({ [field]: 'slot_off_grid' }, { ...dayAndTime(outside) });
    return { gridLastMinute: grid.lastMinute };
  }

  change(changes: Partial<SchoolSettings>): Promise<SchoolSettings> {
    return this.changes.asOne(async () => {
      await this.database.lock('settings');
      const stored = await this.read();
      const { firstMinute, lastMinute } = gridOf({ ...stored, ...changes });
      if (lastMinute < firstMinute) {
        throw invalid({
          gridLastTime: say('The last time is before the first', '最後時間早於最早時間', '最后时间早于最早时间'),
        });
      }
      const fields = changedFields(stored, changes);
      if (fields.length > 0) {
        await this.database.run(
          db
            .insertInto('settings')
            .values(fields.map((name) => ({ name, value: json(changes[name]) })))
            .onConflict((row) => row.column('name').doUpdateSet((eb) => ({ value: eb.ref('excluded.value') }))),
        );
        const values = pickBy(pick(changes, fields), (value) => ['boolean', 'number'].includes(typeof value));
        await this.outbox.record('settings.changed', { fields, values });
        await this.changes.runJoiningHandlers();
      }
      return this.read();
    });
  }
}
