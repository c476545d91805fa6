import { describe, expect, it } from 'vitest';
import { MID_SEND, runFaults } from './run-faults.ts';

const SHORT_RUN = { seed: 1, families: 24, pauseMs: 120, bookings: 100 };
const atEachStage = (action: string) =>
  ['greeting', 'ehlo', 'mail', 'rcpt', 'data', 'body'].map((stage) => `SMTP ${action} at ${stage}`);

describe('under faults, no booking or mail is lost and no seat is sold twice', { timeout: 900_000 }, () => {
  it('with the queues in Redis', async () => {
    const { broken, blind, repeatedMails, retriedByStaff, answered503 } = await runFaults({
      ...SHORT_RUN,
      queues: 'redis',
      rounds: [
        [[MID_SEND]],
        [['API killed'], ['SMTP trickle at body', 'SMTP hang at greeting', ...atEachStage('4xx')]],
        [['PostgreSQL crashed'], ['SMTP drop at body', 'SMTP refuses connections', ...atEachStage('5xx')]],
        [['Redis wiped while running', 'API and worker restarted while Redis is down']],
      ],
    });
    expect([broken, blind]).toEqual([[], []]);
    // The faults really struck.
    expect(Math.min(repeatedMails, retriedByStaff, answered503)).toBeGreaterThan(0);
  });

  it('with the queues in PostgreSQL', async () => {
    const { broken, repeatedMails, answered503 } = await runFaults({
      ...SHORT_RUN,
      queues: 'postgres',
      rounds: [
        [
          ['worker killed', 'PostgreSQL restarted', 'database answers lost', 'API frozen', 'clock jumps'],
          ['SMTP drop at body'],
          ['WhatsApp cannot deliver'],
        ],
      ],
    });
    expect(broken).toEqual([]);
    expect(Math.min(repeatedMails, answered503)).toBeGreaterThan(0);
  });
});
