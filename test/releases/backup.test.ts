import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pick, uniqBy } from 'es-toolkit';
import { describe, expect, test } from 'vitest';
import { schemaOf } from '../../backend/src/app/restorable-schema.ts';
import { backUp } from '../../backend/src/platform/backup/back-up.ts';
import { verifyBackupFile } from '../../backend/src/platform/backup/backup-file.ts';
import { restore } from '../../backend/src/platform/backup/restore.ts';
import { Clock } from '../../backend/src/platform/clock.ts';
import { Database } from '../../backend/src/platform/database/database.ts';
import { ok } from '../support/client.ts';
import { isPlainGet, routesOf } from '../support/routes.ts';
import { schoolForFile } from '../support/school.ts';
import { RELEASES, tablesIn } from './frozen.ts';

/** The tables and columns that a later migration drops or rewrites on purpose, and why nothing is lost by it. */
const SUPERSEDED = {
  'calendar_feeds.token': 'hashed',
  'classes.start_minute': 'moved to meetings',
  'classes.weekday': 'moved to meetings',
  'emails.application_id': 'moved to notices',
  'emails.audience': 'moved to notices',
  'emails.availability_request_id': 'moved to notice_parts',
  'emails.class_id': 'moved to notices',
  'emails.enrollment_id': 'moved to notice_parts',
  'emails.facts': 'moved to notice_parts',
  'emails.key': 'moved to notice_parts',
  'emails.kind': 'moved to notices',
  'emails.learner_id': 'moved to notices',
  'emails.secret': 'hashed once the mail is sent',
  'emails.tutor_id': 'moved to notices',
  'emails.user_id': 'moved to notices',
  running_imports: 'the progress of a request that has ended',
  tally_changes: 'derived',
  tally_shares: 'derived',
  tally_totals: 'derived',
  'users.is_contactable': 'derived',
};

/** Restores and migrates a backup, and gives the rows that the database then holds. */
async function open(path: string, databaseUrl: string) {
  const database = new Database(databaseUrl, 1);
  const folder = mkdtempSync(join(tmpdir(), 'hoiban-release-'));
  try {
    await restore(database, schemaOf(database), { path, header: await verifyBackupFile(path), overwrite: false });
    await backUp(database, new Clock(), join(folder, 'migrated'));
    return tablesIn(join(folder, 'migrated'));
  } finally {
    rmSync(folder, { recursive: true });
    await database.close();
  }
}

// The tests follow one upgrade, in order.
describe.each(RELEASES)('the backup of release $number', ({ backup, read }) => {
  const { now, logins, feeds, links, closed } = read('manifest');
  const stored = tablesIn(backup);
  let migrated;
  const school = schoolForFile({
    now,
    env: { LOG_LEVEL: 'silent' },
    fill: async (databaseUrl) => (migrated = await open(backup, databaseUrl)),
  });
  // These are rightly dropped when the class is confirmed, or the seat is offered, before they leave.
  const isLasting = ({ kind, to_address }) =>
    kind !== 'seat_reserved' && !(kind === 'waitlisted' && to_address === closed.nextInLine);
  const rows = async (query: string) => (await school.database.pool.query(query)).rows;

  test.each(Object.keys(stored).filter((table) => !(table in SUPERSEDED)))('keeps every row of %s', (table) => {
    const columns = Object.keys(stored[table][0] ?? {}).filter((column) => !(`${table}.${column}` in SUPERSEDED));
    const textOf = (row) => JSON.stringify(pick(row, columns));
    const kept = new Set(migrated[table]?.map(textOf));
    const lost = stored[table].filter((row) => row.name !== 'holdMail' && !kept.has(textOf(row)));
    expect(lost.slice(0, 2), 'Mend the migration, or name what it means to change in SUPERSEDED').toEqual([]);
  });

  test('keeps each class at its day and time, online and public, on the grid that it had', async () => {
    const classes = new Map(migrated.classes.map((row) => [row.id, row]));
    for (const { id, weekday, start_minute } of stored.classes) {
      const { meetings, room_id, visibility } = classes.get(id);
      expect(JSON.parse(meetings)).toMatchObject([{ weekday: Number(weekday), startMinute: Number(start_minute) }]);
      expect([room_id, visibility]).toEqual([null, 'public']);
    }
    const { gridDays, gridFirstTime, gridLastTime } = await ok(school.visitor().get('/school'));
    expect([gridDays.length, gridFirstTime, gridLastTime]).toEqual([6, '8:00 AM', '8:00 PM']);
  });

  test('keeps its logins and passwords', async () => {
    for (const { email, password, cookie } of logins) {
      expect(await ok(Object.assign(school.visitor(), { cookie }).get('/me'))).toMatchObject({ email });
      await school.visitor().logIn(email, password);
    }
  });

  test('keeps its calendar feeds, and their events', async () => {
    for (const { path, uids } of feeds) {
      const feed = await (await fetch(school.url + path)).text();
      expect(feed.match(/(?<=^UID:).*/gm)).toEqual(expect.arrayContaining(uids));
    }
  });

  test('keeps the links that switch reminders off', async () => {
    const { id, secret } = stored.emails.find(({ kind, status }) => kind === 'reminder' && status === 'sent');
    const { secret: hashed } = migrated.emails.find((mail) => mail.id === id);
    const use = async (given) => (await school.visitor().post('/unsubscribe', { token: `${id}.${given}` })).status;
    expect([await use(hashed), await use(secret)]).toEqual([400, 200]);
  });

  test('shows every list, class and kind of mail', async () => {
    const { routes } = await routesOf(school);
    const lists = routes.filter(isPlainGet);
    const paths = [
      ...lists.map(({ path }) => (path === '/admin/audit-trail' ? `${path}?classId=${closed.classId}` : path)),
      ...stored.classes.map(({ id }) => `/admin/classes/${id}`),
      ...uniqBy(stored.emails, ({ kind, status }) => kind + status).map(({ id }) => `/admin/emails/${id}`),
    ];
    for (const path of paths) expect((await school.admin.get(path)).status, path).toBe(200);
  });

  test('runs the jobs that it owed, and sends no mail until it is released', async () => {
    await school.settle();
    await expect.poll(() => rows('select handler from outbox')).toEqual([]);
    expect(school.mailbox.all).toEqual([]);
    await ok(school.admin.patch('/admin/settings', { holdMail: false }));
    await school.settle();
  });

  test('files each mail under the same people and class', async () => {
    const filed = ({ id, kind, audience, user_id, class_id, tutor_id, application_id }) => [
      id,
      kind,
      audience,
      user_id,
      class_id,
      tutor_id,
      application_id,
    ];
    expect(stored.emails.length).toBeGreaterThan(0);
    const notices = new Map(migrated.notices.map((notice) => [notice.id, notice]));
    const mails = migrated.emails.map(({ id, notice_id }) => ({ ...notices.get(notice_id), id }));
    expect(mails.map(filed).toSorted()).toEqual(
      stored.emails.map((mail) => filed({ ...notices.get(mail.notice_id), ...mail })).toSorted(),
    );
  });

  test('frees the places of the account whose closing was stuck', async () => {
    const { items } = await ok(school.admin.get(`/admin/classes/${closed.classId}/enrollments`));
    expect(items).toMatchObject([{ email: closed.nextInLine, status: 'offered' }]);
  });

  test('sends the mail that it owed, and none twice', () => {
    const idsOf = (mails, ...statuses: string[]) =>
      mails.filter((mail) => statuses.includes(mail.status)).map((mail) => mail.message_id);
    const received = school.mailbox.all.map(({ messageId }) => messageId);
    expect(new Set(received).size).toBe(received.length);
    expect(idsOf(stored.emails, 'sent', 'failed').filter((id) => received.includes(id))).toEqual([]);
    expect(
      idsOf(stored.emails.filter(isLasting), 'held', 'queued', 'retrying').filter((id) => !received.includes(id)),
    ).toEqual([]);
    expect(school.mailbox.all.filter(({ to }) => to.startsWith('sent.')).map(({ subject }) => subject)).toEqual([]);
  });

  test('tells those whose news no worker had seen what the release told others of the same news', async () => {
    const newsOf = (mails, round: string) =>
      mails
        .filter((mail) => mail.status === 'sent' && isLasting(mail) && mail.to_address.startsWith(round))
        .map((mail) => `${mail.to_address.slice(round.length)} ${mail.kind}`)
        // The first release told nobody of a new meeting link.
        .filter((news) => !/relinked@.*class_changed/.test(news))
        .sort();
    const logged = await rows('select to_address, kind, status from emails join notices n on n.id = notice_id');
    expect(newsOf(logged, 'owed.')).toEqual(newsOf(stored.emails, 'sent.'));
  });

  test('honours the links that it had mailed', async () => {
    for (const link of links) {
      const { pathname, searchParams } = new URL(link.path, school.url);
      const body = { token: searchParams.get('token'), password: 'osmanthus jelly lantern' };
      await ok(school.visitor().post(pathname === '/unsubscribe' ? pathname : `/auth${pathname}`, body));
      if (pathname === '/reset-password') await school.visitor().logIn(link.address, body.password);
    }
  });
});
