import { execFile } from 'node:child_process';
import { rmSync, statfsSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { sumBy } from 'es-toolkit';
import { waitFor } from '../support/wait-for.ts';
import type { Behaviour } from '../support/whatsapp-server.ts';
import type { Deployment, Replica } from './deployment.ts';
import { SMTP_STAGES, type SmtpFault } from './faulty-smtp.ts';
import type { Ledger } from './ledger.ts';
import type { Random } from './random.ts';

export interface Scene extends Deployment {
  ledger: Ledger;
  random: Random;
}

/** Breaks something, checks what must hold while it is broken, and mends it. */
export type Fault = (scene: Scene) => Promise<void>;

/** Waits until each of these APIs has answered so a few more times. */
export function answered(ledger: Ledger, apis: Replica[], kind: 'writes' | 'unavailable') {
  const count = ({ origin }: Replica) => ledger.answersOf(origin)[kind];
  const before = apis.map(count);
  return waitFor(kind, () => apis.every((api, index) => count(api) >= before[index]! + 5 || !api.isUp));
}

const bookingsGoOn = ({ ledger, apis }: Scene) => answered(ledger, apis, 'writes');

function restart(role: 'apis' | 'workers', signal: NodeJS.Signals): Fault {
  return async (scene) => {
    const replica = scene.random.pick(scene[role]);
    const ending = await replica.stop(signal);
    if (signal === 'SIGTERM' && ending !== 0)
      scene.ledger.violations.push(`A ${replica.role} drained with ${ending}, after: ${replica.lastWords}`);
    await bookingsGoOn(scene);
    await replica.start();
  };
}

function postgresDown(how: 'stop' | 'crash'): Fault {
  return async (scene) => {
    const endOutage = scene.databaseOutages.begin();
    await scene.postgres[how]();
    await answered(scene.ledger, scene.apis, 'unavailable');
    for (const { origin } of scene.apis) {
      const statuses = [
        (await fetch(`${origin}/api/health`)).status,
        (await fetch(`${origin}/api/health/live`)).status,
      ];
      if (`${statuses}` !== '503,200') scene.ledger.violations.push(`Without PostgreSQL, health was ${statuses}`);
    }
    await scene.postgres.start();
    await bookingsGoOn(scene);
    endOutage();
  };
}

function cableCut(losesAnswers: boolean): Fault {
  return async (scene) => {
    const endOutage = scene.databaseOutages.begin();
    if (losesAnswers) {
      scene.cable.loseAnswers();
      await sleep(1000);
    }
    scene.cable.cut();
    await answered(scene.ledger, scene.apis, 'unavailable');
    scene.cable.mend();
    await bookingsGoOn(scene);
    endOutage();
  };
}

/** Now and then for longer than a job's lock, so that another worker is given the job as well. */
function frozen(role: 'apis' | 'workers'): Fault {
  return async (scene) => {
    const replica = scene.random.pick(scene[role]);
    // Its own time limits run out meanwhile, so it may give up on a connection or a mail when it wakes.
    const endOutages = [replica.outages.begin(), scene.databaseOutages.begin()];
    replica.signal('SIGSTOP');
    await sleep(role === 'workers' && scene.random.chance(0.2) ? 16_000 : 2000);
    replica.signal('SIGCONT');
    await bookingsGoOn(scene);
    for (const end of endOutages) end();
  };
}

/** Three hours ahead, right, three hours behind, and right again. */
const clockJumps: Fault = async (scene) => {
  const jumping = scene.random.pick([
    scene.replicas,
    [scene.random.pick(scene.apis)],
    [scene.random.pick(scene.workers)],
  ]);
  for (let jump = 0; jump < 4; jump++) {
    for (const replica of jumping) replica.signal('SIGUSR2');
    await Promise.all([bookingsGoOn(scene), sleep(300)]);
  }
};

/** PostgreSQL may stop by itself once it cannot write its log. */
export const diskFull: Fault = async (scene) => {
  const [endOutage, ballast] = [scene.databaseOutages.begin(), join(scene.databaseFolder, 'ballast')];
  const endFullDisk = scene.fullDisks.begin();
  const { bavail, bsize } = statfsSync(scene.databaseFolder);
  await promisify(execFile)('fallocate', ['-l', String(bavail * bsize), ballast]).catch(() => {});
  const before = sumBy([...scene.ledger.answers.values()], ({ unavailable }) => unavailable);
  const deadline = Date.now() + 10_000;
  await waitFor(
    'writes to fail',
    () =>
      Date.now() > deadline || sumBy([...scene.ledger.answers.values()], ({ unavailable }) => unavailable) > before + 3,
  );
  rmSync(ballast, { force: true });
  endFullDisk();
  await sleep(500);
  await scene.postgres.start();
  await bookingsGoOn(scene);
  endOutage();
};

function whatsAppFault(behaviour: Behaviour): Fault {
  return async ({ whatsApp }) => {
    let hasStruck = false;
    whatsApp.behave = () => ((hasStruck = true), behaviour);
    await waitFor('a WhatsApp message to meet the fault', () => hasStruck);
    whatsApp.behave = () => undefined;
  };
}

export const WHATSAPP_FAULTS = {
  'WhatsApp asks for patience': whatsAppFault({ code: 131_056 }),
  'WhatsApp cannot deliver': whatsAppFault({ code: 131_026 }),
  'WhatsApp answers 503': whatsAppFault({ status: 503 }),
  'WhatsApp takes it and hangs': whatsAppFault('hang'),
  'WhatsApp takes it and hangs up': whatsAppFault('cut'),
} satisfies Record<string, Fault>;

function redisDown(signal: NodeJS.Signals, meanwhile?: (scene: Scene) => unknown): Fault {
  return async (scene) => {
    await scene.redis.stop(signal);
    await bookingsGoOn(scene);
    await meanwhile?.(scene);
    await scene.redis.start();
  };
}

function smtpFault(fault: SmtpFault): Fault {
  return async (scene) => {
    await meet(scene, fault);
    await bookingsGoOn(scene);
    // Now and then the sender is left to give up by itself; the audit checks that it did.
    scene.smtp.behave({ releaseStalled: scene.smtp.stalledConversations > 4 || scene.random.chance(0.5) });
  };
}

async function meet({ smtp }: Scene, fault: SmtpFault) {
  let hasStruck = false;
  void smtp.misbehave(fault).then(() => (hasStruck = true));
  await waitFor(`a mail to meet ${fault.action} at ${fault.stage}`, () => hasStruck);
}

export const PROCESS_FAULTS = {
  'API killed': restart('apis', 'SIGKILL'),
  'API drained and restarted': restart('apis', 'SIGTERM'),
  'worker killed': restart('workers', 'SIGKILL'),
  'worker drained and restarted': restart('workers', 'SIGTERM'),
  'PostgreSQL restarted': postgresDown('stop'),
  'PostgreSQL crashed': postgresDown('crash'),
  'database cut off': cableCut(false),
  'database answers lost': cableCut(true),
  'API frozen': frozen('apis'),
  'worker frozen': frozen('workers'),
  'clock jumps': clockJumps,
} satisfies Record<string, Fault>;

export const REDIS_FAULTS = {
  'Redis restarted': redisDown('SIGTERM'),
  'Redis killed': redisDown('SIGKILL'),
  'Redis killed, and its files lost': redisDown('SIGKILL', ({ redis }) => redis.loseFiles()),
  'Redis wiped while running': ({ redis }) => redis.flush(),
  'API and worker restarted while Redis is down': redisDown('SIGTERM', (scene) =>
    Promise.all([restart('apis', 'SIGTERM')(scene), restart('workers', 'SIGTERM')(scene)]),
  ),
} satisfies Record<string, Fault>;

/** These take turns, since there is one SMTP server to set. */
export const MAIL_FAULTS: Record<string, Fault> = {
  'SMTP refuses connections': async (scene) => {
    const attempts = async () =>
      Number((await scene.query('select sum(attempts) from emails').catch(() => []))[0]?.sum);
    scene.smtp.stop();
    const before = await attempts();
    await waitFor('a mail to be refused', async () => (await attempts()) > (before || 0), { interval: 100 });
    await bookingsGoOn(scene);
    await scene.smtp.start();
  },
  ...Object.fromEntries(
    SMTP_STAGES.flatMap((stage) =>
      (['4xx', '5xx', 'hang', 'trickle', 'drop'] as const).map((action) => [
        `SMTP ${action} at ${stage}`,
        smtpFault({ stage, action }),
      ]),
    ),
  ),
};

/** The server has the whole mail and has not said so yet. Either worker may be the sender, so both die. */
export const killMidSend: Fault = async (scene) => {
  await meet(scene, { stage: 'body', action: 'hang' });
  await Promise.all(scene.workers.map((worker) => worker.stop('SIGKILL')));
  scene.smtp.behave();
  await bookingsGoOn(scene);
  await Promise.all(scene.workers.map((worker) => worker.start()));
};
