/** Seats, offers and links hold when background work is late or fails. It is Monday 1 March 2027. */
import { sql } from 'kysely';
import { Client as Connection } from 'pg';
import { expect, test, vi } from 'vitest';
import { CalendarFeeds } from '../../backend/src/classes/calendars/calendar-feeds.ts';
import { Offers } from '../../backend/src/classes/enrollments/offers.ts';
import { HOUR } from '../../backend/src/platform/clock.ts';
import { ok, PASSWORD } from '../support/client.ts';
import { runningClass } from '../support/running-class.ts';

test('a claim that is handled late revokes only the calendar link from before it', async () => {
  const { school, student } = await runningClass({}, { workers: false });
  const linkAfterClaimAt = async (id) => {
    const claim = { id, name: 'account.password_changed', payload: { userId: student.id, isFirst: true } };
    await school.app.get(CalendarFeeds).revokeFormerOwners(claim);
    return (await ok(student.get('/me/calendar-feed'))).url;
  };
  const { url } = await ok(student.post('/me/calendar-feed'));
  expect([await linkAfterClaimAt(0), await linkAfterClaimAt(1e9)]).toEqual([url, null]);
});

test('closing an account with one child seated and one waiting frees both places', async () => {
  const { school, weekly, student, addChild } = await runningClass({ totalSpots: 1 });
  await student.join(weekly.id, { learnerId: await addChild('Sample Child'), waitlist: true });
  const next = await school.student();
  await next.join(weekly.id, { waitlist: true });
  await ok(student.post('/me/close', { currentPassword: PASSWORD }));
  await school.settle();
  expect(await next.enrollments()).toMatchObject([{ status: 'offered' }]);
});

test('one class that cannot be changed stops no other offer from expiring', async () => {
  const { school, admin, weekly, seat } = await runningClass({ totalSpots: 1 });
  const other = await school.addClass({ day: 'Friday', totalSpots: 1 });
  const [first, second, leaver] = await school.students(3);
  const otherSeat = await leaver.join(other.id);
  await first.join(weekly.id, { waitlist: true });
  await second.join(other.id, { waitlist: true });
  for (const { id } of [seat, otherSeat]) await ok(admin.delete(`/admin/enrollments/${id}`));
  await school.settle();
  await school.database.run(
    sql`alter table enrollments add check (status <> 'expired' or class_id <> ${sql.lit(weekly.id)})`,
  );
  school.clock.advance(49 * HOUR);
  await expect(school.sweep('offers.expire')).rejects.toThrow();
  expect(await second.enrollments()).toMatchObject([{ status: 'expired' }]);
});

test('a deadline once shown holds, however late its mail is sent', async () => {
  const { school, weekly, student, seat } = await runningClass({ totalSpots: 1 }, { workers: false });
  const next = await school.student();
  const { id } = await next.join(weekly.id, { waitlist: true });
  await ok(student.delete(`/enrollments/${seat.id}`));
  const deadline = async () => +new Date((await ok(next.get(`/enrollments/${id}`))).offerExpiresAt);
  const shown = await deadline();
  school.clock.advance(HOUR);
  await school.app.get(Offers).startClock(id);
  school.clock.advance(HOUR);
  expect((await deadline()) - shown).toBeGreaterThanOrEqual(HOUR);
  expect((await deadline()) - shown).toBeLessThan(2 * HOUR);
});

test('a join that loses a deadlock is tried again', async () => {
  const { school, weekly } = await runningClass({}, { workers: false });
  const student = await school.student();
  const rival = new Connection(school.database.url);
  await rival.connect();
  await rival.query(
    `set deadlock_timeout = '1min'; begin; select from learners where id = '${student.learnerId}' for update`,
  );
  const joining = student.post(`/classes/${weekly.id}/enrollments`);
  const isWaiting = sql`select from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'`;
  await vi.waitUntil(() => school.database.row(isWaiting), { timeout: 30_000, interval: 10 });
  await rival.query(`select from classes where id = '${weekly.id}' for update`);
  await rival.end();
  expect((await joining).status).toBe(201);
});
