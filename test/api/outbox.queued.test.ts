import { sql } from 'kysely';
import { expect, test, vi } from 'vitest';
import { Enrollments } from '../../backend/src/classes/enrollments/enrollments.ts';
import { Changes } from '../../backend/src/platform/events/changes.ts';
import { RetryLater } from '../../backend/src/platform/events/handlers.ts';
import { Outbox } from '../../backend/src/platform/events/outbox.ts';
import { JobRunner } from '../../backend/src/platform/queues/job-runner.ts';
import { Queues } from '../../backend/src/platform/queues/queues.ts';
import { Relay } from '../../backend/src/platform/queues/relay.ts';
import { currentScope } from '../../backend/src/platform/scope.ts';
import { ok } from '../support/client.ts';
import { schoolForFile } from '../support/school.ts';

const school = schoolForFile();
const HANDLER = 'enrollments.release-closed-account';
const watchHandler = () => vi.spyOn(school.app.get(Enrollments), 'releaseClosedAccount');
const owed = () => school.database.rows(sql`select id from outbox where handler = ${HANDLER}`);
const recordClosing = () => school.app.get(Outbox).record('account.closed', { userId: crypto.randomUUID() });

test('a job runs under the id of the request that caused it, carries ids only, and does nothing when repeated', async () => {
  const requestIds = [];
  const handler = watchHandler().mockImplementation(async () => void requestIds.push(currentScope()?.requestId));
  const { headers } = await school.admin.post(`/admin/accounts/${(await school.student()).id}/close`);
  await school.settle();
  const requestId = headers.get('x-request-id');
  expect(requestIds).toEqual([requestId]);

  const finished = async () =>
    (await school.app.get(Queues).get('housekeeping').getCompleted()).find(({ name }) => name === HANDLER)?.data;
  await expect.poll(finished).toEqual({ outboxId: expect.any(String), requestId });
  await school.app.get(JobRunner).run(HANDLER, (await finished())!);
  expect(handler).toHaveBeenCalledOnce();
});

test('a transaction that fails owes nothing', async () => {
  const handler = watchHandler();
  const failing = school.database.transaction(async () => {
    await recordClosing();
    throw new Error('refused');
  });
  await expect(failing).rejects.toThrow('refused');
  await school.settle();
  expect(handler).not.toHaveBeenCalled();
});

test('a handler that asks for a retry keeps what it wrote, and runs again', async () => {
  const handler = watchHandler().mockImplementationOnce(async () => {
    await school.database.run(sql`insert into settings values ('offerHours', '5')`);
    throw new RetryLater('not yet');
  });
  await recordClosing();

  await expect.poll(owed).toEqual([]);
  expect(handler).toHaveBeenCalledTimes(2);
  expect((await ok(school.admin.get('/admin/settings'))).offerHours).toBe(5);
});

test('work whose job was wiped from the queue is queued again', async () => {
  const handler = watchHandler();
  const queue = school.app.get(Queues).get('housekeeping');
  await queue.pause();
  await recordClosing();
  const [{ id }] = await owed();
  await expect.poll(() => queue.getJob(id)).toBeTruthy();
  await queue.remove(id);
  await queue.resume();

  // Stands in for the wait until the relay checks the row again.
  await school.database.run(sql`update outbox set relay_at = now()`);
  await school.settle();
  expect(handler).toHaveBeenCalledOnce();
});

/** Stands in for a restart of the worker, and waits until the relay has been round. */
async function checkEverything() {
  const relay = Object.assign(school.app.get(Relay), { schedulersCheckedAt: 0 });
  await expect.poll(() => relay.schedulersCheckedAt).toBeGreaterThan(0);
}

test('a worker that starts during a long change leaves its notices until the end', async () => {
  await school.settle();
  await school.app.get(Changes).asOneInParts(async () => {
    await checkEverything();
    const held = sql`select from outbox where relays = 0 and relay_at > now() + interval '1 minute'`;
    expect(await school.database.rows(held)).not.toEqual([]);
  });
  await school.settle();
});

test('a sweep that only an earlier release had is no longer scheduled', async () => {
  const queue = school.app.get(Queues).get('housekeeping');
  await queue.upsertJobScheduler('tallies.take', { every: 60_000, startDate: Date.now() + 60_000 });
  await checkEverything();
  expect(await queue.getJobScheduler('tallies.take')).toBeUndefined();
  expect(await queue.getJobScheduler('rate-limits.purge')).toBeDefined();
});
