import { mapValues } from 'es-toolkit';
import { ok } from '../support/client.ts';
import { waitFor } from '../support/wait-for.ts';
import { auditBookings, auditMail, auditProcesses, auditSeats } from './audit.ts';
import { createDeployment, type Deployment, type QueueBackend } from './deployment.ts';
import {
  answered,
  diskFull,
  WHATSAPP_FAULTS,
  killMidSend,
  MAIL_FAULTS,
  PROCESS_FAULTS,
  REDIS_FAULTS,
  type Fault,
  type Scene,
} from './faults.ts';
import { auditBooks, auditGuests, auditNotices, auditOffice } from './office-audit.ts';
import { Office } from './office.ts';
import { blindChecks } from './sabotage.ts';
import { seededRandom } from './random.ts';
import { Traffic } from './traffic.ts';

export const MID_SEND = 'workers killed mid-send';
export const DISK_FULL = 'disk full';
const FAULTS: Record<string, Fault> = {
  ...PROCESS_FAULTS,
  ...REDIS_FAULTS,
  ...MAIL_FAULTS,
  ...WHATSAPP_FAULTS,
  [MID_SEND]: killMidSend,
  [DISK_FULL]: diskFull,
};

export interface FaultPlan {
  seed: number;
  queues: QueueBackend;
  /** A folder on a small file system of its own, for the database. The run may fill it. */
  disk?: string;
  families: number;
  /** Between the requests of each of the four lanes. */
  pauseMs: number;
  /** The lists in a round run at the same time, and the faults in a list one after another. */
  rounds: string[][][];
  /** The rounds are spread over this many bookings. */
  bookings: number;
  report?(line: string): void;
}

/** Plays the faults under traffic, lets everything settle, and gives the figures and every promise that was broken. */
export async function runFaults(plan: FaultPlan) {
  const deployment = await createDeployment(plan.queues, plan.disk);
  let office: Office | undefined;
  const traffic = new Traffic(deployment);
  const { ledger } = traffic;
  const scene: Scene = { ...deployment, ledger, random: seededRandom(plan.seed, 'faults') };
  const startedAt = Date.now();
  const report = (text: string) =>
    plan.report?.(`${Math.round((Date.now() - startedAt) / 1000)} s, ${ledger.bookings.size} bookings: ${text}`);

  try {
    await Promise.all([deployment.postgres.start(), deployment.smtp.start()]);
    // All four meet an unmigrated database at once, and Redis is not there yet.
    await Promise.all(deployment.replicas.map((replica) => replica.start()));
    await traffic.start(plan);
    office = new Office(deployment, ledger, traffic.admin, plan.seed);
    await office.start(plan.pauseMs / 2);
    await answered(ledger, deployment.apis, 'writes');
    if (plan.queues === 'redis') await deployment.redis.start();

    for (const [index, round] of plan.rounds.entries()) {
      await playAll(round, async (name) => {
        report(name);
        await FAULTS[name]!(scene);
      });
      const due = (plan.bookings * (index + 1)) / plan.rounds.length;
      await waitFor(`${due} bookings`, () => ledger.bookings.size >= due, { timeout: 600_000 });
    }
    // So that every check has something to hold.
    await waitFor(
      'staff to have done one of each thing',
      () => Object.values(countsOf(office!)).every((count) => count > 1) || ledger.violations.length > 0,
    );
    await Promise.all([traffic.stop(), office.stop()]);
    await office.bill();
    if ((await office.bill()) > 0) ledger.violations.push('A repeated run billed again');
    report('waiting for the mail');
    const retriedByStaff = await settle(deployment, traffic);
    for (const ending of await Promise.all(deployment.replicas.map((replica) => replica.stop('SIGTERM')))) {
      if (ending !== 0) ledger.violations.push(`A process drained with ${ending}`);
    }
    report('auditing');

    const audit = async () => [
      ...(await auditBookings(deployment, ledger)),
      ...(await auditSeats(deployment)),
      ...(await auditMail(deployment, ledger)),
      ...(await auditOffice(deployment, office!)),
      ...(await auditGuests(deployment)),
      ...(await auditBooks(deployment, office!)),
      ...(await auditNotices(deployment)),
    ];
    const { deliveries } = deployment.smtp;
    const mails = new Set(deliveries.map(({ messageId }) => messageId)).size;
    return {
      faults: plan.rounds.flat(2).length,
      bookings: ledger.bookings.size,
      ...ledger.acknowledged,
      ...countsOf(office),
      whatsAppMessages: deployment.whatsApp.all.length,
      answered503: [...ledger.answers.values()].reduce((sum, { unavailable }) => sum + unavailable, 0),
      mails,
      repeatedMails: deliveries.length - mails,
      retriedByStaff,
      seconds: Math.round((Date.now() - startedAt) / 1000),
      broken: [...ledger.violations, ...auditProcesses(deployment), ...(await audit())],
      blind: await blindChecks(deployment, audit),
    };
  } catch (error) {
    const clues = [...ledger.violations.slice(0, 10), ...auditProcesses(deployment), ...lastErrors(deployment)];
    throw new Error([(error as Error).message, ...clues].join('\n'), { cause: error });
  } finally {
    await Promise.all([traffic.stop(), office?.stop(), deployment.destroy()]);
  }
}

function countsOf({ done }: Office) {
  const { payments, invoices, guestIds, creditIds, leaves, importedEmails, timetableChanges, billingRuns } = done;
  const lists = {
    payments,
    invoices,
    guests: guestIds,
    credits: creditIds,
    leaveTaken: leaves,
    imported: importedEmails,
  };
  return { ...mapValues(lists, ({ length }) => length), timetableChanges, billingRuns };
}

/** Every list runs to its end even if another fails, so that none starts a process after the clean-up. */
async function playAll(lists: string[][], play: (name: string) => Promise<void>) {
  const outcomes = await Promise.allSettled(
    lists.map(async (names) => {
      for (const name of names) await play(name);
    }),
  );
  for (const outcome of outcomes) if (outcome.status === 'rejected') throw outcome.reason;
}

/** Waits until nothing is owed. A 5xx about one message fails it for good, so staff then press Retry on those. */
async function settle({ query, smtp }: Deployment, { admin, ledger }: Traffic) {
  const nothingOwed = () =>
    waitFor('the outbox to empty', async () => (await query('select from outbox limit 1')).length === 0, {
      timeout: 1_800_000,
      interval: 250,
    });
  await nothingOwed();
  await waitFor('senders to give up on stalled conversations', () => smtp.stalledConversations === 0);
  const failed = await query(`select id, to_address from emails where status = 'failed'`);
  for (const { id, to_address: address } of failed) {
    if (!smtp.rejected.has(address)) ledger.violations.push(`Mail ${id} was given up though nobody rejected it`);
    await ok(admin.post(`/admin/emails/${id}/retry`));
  }
  await nothingOwed();
  return failed.length;
}

function lastErrors({ replicas }: Deployment) {
  return replicas.flatMap(({ lives }) =>
    (lives.at(-1)?.process.output ?? '')
      .split('\n')
      .filter((line) => /"level":"(warn|error)"/.test(line))
      .slice(-2),
  );
}
