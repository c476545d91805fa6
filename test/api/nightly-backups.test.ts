import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { NightlyBackups } from '../../backend/src/app/nightly-backups.ts';
import { verifyBackupFile } from '../../backend/src/platform/backup/backup-file.ts';
import { inScope } from '../../backend/src/platform/scope.ts';
import { ok } from '../support/client.ts';
import { schoolForTest } from '../support/school.ts';

test('a backup is made each night and restored on trial, old ones go, and staff are warned when none is good', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'hoiban-nightly-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, 'hoiban-by-hand.backup'), '');
  const school = await schoolForTest({ workers: false, env: { BACKUP_DIR: folder } });
  async function filesAt(local: string) {
    school.clock.set(`2027-03-${local}+08:00`);
    // As a job runs it.
    await inScope({ requestId: 'night' }, () => school.app.get(NightlyBackups).makeIfDue());
    return readdirSync(folder).map((name) => name.replace(/hoiban-(2027-03-)?|\.backup/g, ''));
  }
  const isWarned = async () =>
    (await ok(school.admin.get('/admin/attention'))).items.some(({ kind }) => kind === 'backup_old');

  expect([await filesAt('01T10:00'), await isWarned()]).toEqual([['by-hand'], false]);
  await ok(school.admin.patch('/admin/settings', { nightlyBackups: true, backupsKept: 2 }));
  expect(await filesAt('01T11:00')).toEqual(['01', 'by-hand']);
  expect(await filesAt('02T02:59')).toEqual(['01', 'by-hand']);
  expect(await filesAt('02T03:00')).toEqual(['01', '02', 'by-hand']);
  expect([await filesAt('03T03:30'), await isWarned()]).toEqual([['02', '03', 'by-hand'], false]);
  expect((await verifyBackupFile(join(folder, 'hoiban-2027-03-03.backup'))).totalRows).toBeGreaterThan(2);

  // This one is written whole, and cannot be restored.
  await school.database.run(sql`alter table users add column stray int`);
  await expect(filesAt('04T16:00')).rejects.toThrow('users.stray');
  expect([readdirSync(folder).length, await isWarned()]).toEqual([3, true]);
});
