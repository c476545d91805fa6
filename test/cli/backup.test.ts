import { randomBytes } from 'node:crypto';
import { mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { Migration } from '@mikro-orm/migrations';
import { sql } from 'kysely';
import { Client } from 'pg';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { migrate } from '../../backend/src/app/migrate.ts';
import { MIGRATIONS } from '../../backend/src/app/schema.ts';
import { schemaOf } from '../../backend/src/app/restorable-schema.ts';
import { backUp } from '../../backend/src/platform/backup/back-up.ts';
import { verifyBackupFile } from '../../backend/src/platform/backup/backup-file.ts';
import { restore } from '../../backend/src/platform/backup/restore.ts';
import { startPrivateCluster } from '../../backend/src/platform/cluster/private-cluster.ts';
import { Database } from '../../backend/src/platform/database/database.ts';
import { ok } from '../support/client.ts';
import { createDatabase } from '../support/databases.ts';
import { installationForTest } from '../support/installation.ts';
import { ADMIN_EMAIL, startSchool, type School } from '../support/school.ts';

const RESUME = Buffer.concat([Buffer.from('%PDF-1.7\n'), randomBytes(1_500_000)]);
const AWKWARD_TEXT = 'Tab\there,\nline\u2028separator, back\\slash, "quotes", \'null\', 深水埗𨋢';
const folder = mkdtempSync(join(tmpdir(), 'hoiban-backup-'));
const path = join(folder, 'school.backup');
let school: School;
let classId: string;

/** Every row, sequence, constraint, index and trigger, read in a way of its own. */
async function everythingIn(database: Database) {
  const texts = async (query: string) =>
    (await database.rows<{ text: string }>(sql.raw(query))).map(({ text }) => text).sort();
  const tables = await texts(`select tablename as text from pg_tables where schemaname = 'public'`);
  const rowsOf = async (table: string) => [table, await texts(`select t::text as text from "${table}" t`)];
  return {
    ...Object.fromEntries(await Promise.all(tables.map(rowsOf))),
    sequences: await texts(
      `select concat(sequencename, last_value) as text from pg_sequences where schemaname = 'public'`,
    ),
    indexes: await texts(`select indexname as text from pg_indexes where schemaname = 'public'`),
    triggers: await texts(`select concat(tgname, tgenabled) as text from pg_trigger where not tgisinternal`),
    keys: await texts(`select concat(conname, pg_get_constraintdef(oid)) as text from pg_constraint
      where contype = 'f' and connamespace = 'public'::regnamespace`),
  };
}

async function emptyDatabase() {
  const { url, drop } = await createDatabase();
  const database = new Database(url, 2);
  onTestFinished(() => database.close().then(drop));
  return database;
}

async function restoreInto(database: Database, file = path, { overwrite = false, migrations = MIGRATIONS } = {}) {
  const header = await verifyBackupFile(file);
  await restore(database, schemaOf(database, migrations), { path: file, header, overwrite });
}

function altered(change: (bytes: Buffer) => Buffer) {
  const file = join(folder, 'altered.backup');
  writeFileSync(file, change(readFileSync(path)));
  return file;
}
const edited = (change: (text: string) => string) => altered((bytes) => gzipSync(change(String(gunzipSync(bytes)))));

beforeAll(async () => {
  // Without workers nothing changes while we compare, and the outbox has rows to back up.
  school = await startSchool({ workers: false, now: new Date() });
  const tutor = await school.addTutor();
  classId = (await school.addClass({ totalSpots: 2, tutorId: tutor.id })).id;
  for (const student of await school.students(3)) await student.join(classId, { waitlist: true });
  await ok(school.admin.patch('/admin/settings', { collectionStatement: AWKWARD_TEXT }));
  const form = new FormData();
  form.set('application', JSON.stringify(APPLICATION));
  form.set('resume', new Blob([RESUME]), '履歷 2027.pdf');
  await ok(school.visitor().post('/applications', form));
  await backUp(school.database, school.clock, path);
});

afterAll(async () => {
  await school.stop();
  rmSync(folder, { recursive: true });
});

const APPLICATION = {
  firstName: 'Sample',
  lastName: 'Applicant',
  email: 'applicant@example.com',
  phoneNumber: '+852 9123 4567',
  subjects: ['Mandarin'],
  teachingExperience: 'Made up',
  teachingStyle: 'Made up',
  preferredStudentGroup: ['Adults'],
  familiarCurriculum: ['HSK'],
  availability: ['Monday-9:00 AM'],
};

describe('backup and restore', { timeout: 300_000 }, () => {
  it('moves a whole school to an empty instance, with its mail on hold', async () => {
    const target = await installationForTest();
    expect((await target.run(['backup', 'moving.backup'], { DATABASE_URL: school.database.url })).code).toBe(0);
    expect(statSync(join(target.folder, 'moving.backup')).mode & 0o777).toBe(0o600);
    expect(await target.run(['restore', 'moving.backup'])).toEqual({
      code: 0,
      output: expect.stringContaining('on hold'),
    });

    const cluster = await startPrivateCluster(join(target.folder, 'hoiban-data'));
    const restored = new Database(cluster.url, 2);
    onTestFinished(() => restored.close().then(cluster.stop));
    const original = await everythingIn(school.database);
    expect(await everythingIn(restored)).toEqual({
      ...original,
      settings: [...original.settings, '(holdMail,true)'].sort(),
    });

    await target.spawn(['start']).ready();
    const admin = await target.visitor().logIn(ADMIN_EMAIL);
    const [application] = (await ok(admin.get('/admin/applications'))).items;
    expect((await admin.get(`/admin/applications/${application.id}/resume`)).bytes.equals(RESUME)).toBe(true);
    const newcomer = await target.visitor().register({ name: 'Sample Newcomer', email: 'newcomer@example.com' });
    expect(await newcomer.join(classId, { waitlist: true })).toMatchObject({ waitlistPosition: 2 });
    expect((await target.run(['restore', 'moving.backup', '--overwrite'])).output).toContain('Hoiban is running');
  });

  it('fills a database that is only migrated, and replaces data only when asked', async () => {
    const database = await emptyDatabase();
    await migrate(database.url);
    await restoreInto(database);
    const asBackedUp = await everythingIn(database);
    await database.run(sql`update users set name = 'Changed since'`);
    const changed = await everythingIn(database);

    await expect(restoreInto(database)).rejects.toThrow('add --overwrite');
    expect(await everythingIn(database)).toEqual(changed);
    await restoreInto(database, path, { overwrite: true });
    expect(await everythingIn(database)).toEqual(asBackedUp);
  });

  it('loses nothing to a file that is damaged, foreign or too new', async () => {
    const database = await emptyDatabase();
    await restoreInto(database);
    const before = await everythingIn(database);
    const refused = (file: string) => expect(restoreInto(database, file, { overwrite: true })).rejects;

    await refused(altered((bytes) => bytes.subarray(0, -100))).toThrow('is damaged');
    await refused(altered((bytes) => bytes.fill(0, 700_000, 700_004))).toThrow('is damaged');
    await refused(edited((text) => text.replace(/^\[.*\n/m, ''))).toThrow('some of it is missing');
    await refused(altered(() => RESUME)).toThrow('is not a Hoiban backup');
    await refused(edited((text) => text.replace('"migrations":[', '$&"Migration9999",'))).toThrow('newer release');
    // Whole as a file, so this one fails only after the old tables have been dropped.
    await refused(edited((text) => text.replace(`["${classId}"`, `["${crypto.randomUUID()}"`))).toThrow('foreign key');
    expect(await everythingIn(database)).toEqual(before);
  });

  it('is restored by a later release, whose migrations then run on the data', async () => {
    class Migration9999Later extends Migration {
      override up() {
        this.addSql('alter table users rename name to full_name; create table later as select count(*) from users');
      }
    }
    const database = await emptyDatabase();
    await restoreInto(database, path, { migrations: [...MIGRATIONS, Migration9999Later] });
    expect(await database.rows(sql`select count from later`)).toEqual([{ count: 4 }]);
  });

  it('holds one instant, whatever is committed while it runs', async () => {
    const database = await emptyDatabase();
    await restoreInto(database);
    const before = await everythingIn(database);
    const writer = new Client(database.url);
    await writer.connect();
    await writer.query(`begin; lock table enrollments; update users set name = 'Changed meanwhile'`);
    const backingUp = backUp(database, school.clock, join(folder, 'busy.backup'));
    const isBlocked = sql`select from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'`;
    await expect.poll(() => database.row(isBlocked)).toBeDefined();
    await writer.query('commit').then(() => writer.end());
    await backingUp;

    await restoreInto(database, join(folder, 'busy.backup'), { overwrite: true });
    expect(await everythingIn(database)).toEqual(before);
  });

  it('does not write over a file that is not a backup', async () => {
    const target = await installationForTest({ DATABASE_URL: school.database.url });
    writeFileSync(join(target.folder, 'students.csv'), 'name,email\n');
    expect((await target.run(['backup', 'students.csv'])).output).toContain('exists and is not a Hoiban backup');
    expect(readFileSync(join(target.folder, 'students.csv'), 'utf8')).toBe('name,email\n');
  });
});
