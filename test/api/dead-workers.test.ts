import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { DAY } from '../../backend/src/platform/clock.ts';
import { Queues } from '../../backend/src/platform/queues/queues.ts';
import { schoolForTest } from '../support/school.ts';

test('on PostgreSQL, the job of a worker that died while its clock was fast is run by another', async () => {
  const { app, database } = await schoolForTest();
  const queue = app.get(Queues).get('housekeeping');
  const { id } = await queue.add('sessions.purge', {}, { delay: DAY, removeOnComplete: false });
  const tomorrow = Date.now() + DAY;
  await database.run(sql`
    update bullmq.job set state = 'active', process_at_ms = null, lock_token = 'dead', locked_until_ms = ${tomorrow}
    where id = ${id}`);
  await database.run(sql`
    insert into bullmq.meta (queue, field, value) values ('housekeeping', 'stalled-check', ${tomorrow})
    on conflict (queue, field) do update set value = excluded.value`);

  await expect.poll(() => queue.getJobState(id), { timeout: 90_000 }).toBe('completed');
});
