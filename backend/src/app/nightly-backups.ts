import { mkdir, readdir, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { Injectable } from '@nestjs/common';
import { sql } from 'kysely';
import { backUp } from '../platform/backup/back-up.ts';
import { verifyBackupFile } from '../platform/backup/backup-file.ts';
import { identifier } from '../platform/backup/catalog.ts';
import { GoodBackups } from '../platform/backup/good-backups.ts';
import { restore } from '../platform/backup/restore.ts';
import { Clock, HOUR, MINUTE } from '../platform/clock.ts';
import { Config } from '../platform/config.ts';
import { Database } from '../platform/database/database.ts';
import { Sweep } from '../platform/events/handlers.ts';
import { instantOf, schoolMoment } from '../platform/school-time.ts';
import { outsideScope } from '../platform/scope.ts';
import { Settings } from '../platform/settings/settings.ts';
import { schemaOf } from './restorable-schema.ts';

/** The school's night is over at this hour, and the next backup due. */
const DUE_AT = 3 * HOUR;
const OUR_FILE = /^hoiban-\d{4}-\d\d-\d\d\.backup$/;

/** It is here because a trial restore needs every module's migrations. */
@Injectable()
export class NightlyBackups {
  constructor(
    private readonly database: Database,
    private readonly good: GoodBackups,
    private readonly settings: Settings,
    private readonly config: Config,
    private readonly clock: Clock,
  ) {}

  /** Older ones go only once a newer one has been restored. */
  @Sweep({ name: 'backups.make', queue: 'housekeeping', everyMinutes: 30 })
  async makeIfDue(): Promise<void> {
    const { nightlyBackups, backupsKept, timeZone } = await this.settings.read();
    const { date } = schoolMoment(this.clock.in(-DUE_AT), timeZone);
    if (!nightlyBackups || (await this.good.hasGoodOneSince(instantOf(date, DUE_AT / MINUTE, timeZone)))) return;

    const { backupDir: folder } = this.config;
    const [name, unproven] = [`hoiban-${date}.backup`, join(folder, 'hoiban-unproven.partial')];
    await mkdir(folder, { recursive: true, mode: 0o700 });
    try {
      await backUp(this.database, this.clock, unproven);
      await this.restoreOnTrial(unproven);
      await rename(unproven, join(folder, name));
    } finally {
      await rm(unproven, { force: true });
    }
    await this.good.add(name);
    const older = (await readdir(folder))
      .filter((file) => OUR_FILE.test(file) && file < name)
      .toSorted()
      .toReversed();
    for (const file of older.slice(backupsKept - 1)) await rm(join(folder, file));
  }

  /** Into a database of its own on the same server, which is dropped again. */
  private async restoreOnTrial(path: string): Promise<void> {
    const { name } = await this.database.one(
      sql<{ name: string }>`select 'hoiban_trial_' || md5(current_database()) as name`,
    );
    const url = Object.assign(new URL(this.database.url), { pathname: name });
    url.searchParams.set('application_name', 'hoiban trial');
    const drop = sql`drop database if exists ${identifier(name)} with (force)`;
    await this.database.run(drop);
    await this.database.run(sql`create database ${identifier(name)}`);
    const trial = new Database(url.href, 1);
    try {
      const header = await verifyBackupFile(path);
      await outsideScope(() => restore(trial, schemaOf(trial), { path, header, overwrite: false }));
    } finally {
      await trial.close();
      await this.database.run(drop);
    }
  }
}
