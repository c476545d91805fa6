import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Pool } from 'pg';
import { PASSWORD } from '../support/client.ts';
import { HoibanProcess, type Environment } from '../support/hoiban-process.ts';
import { startWhatsAppServer } from '../support/whatsapp-server.ts';
import { cableTo } from './cable.ts';
import { FaultySmtp } from './faulty-smtp.ts';
import { lastingPort, postgresServer, redisServer } from './servers.ts';

export const ADMIN_EMAIL = 'admin@example.com';

export type QueueBackend = 'redis' | 'postgres';

/** The times at which something was down on purpose, which is all that excuses an error or a repeated mail. */
export class Outages {
  readonly #spans: { from: number; to: number }[] = [];

  /** Gives the function that ends the outage. */
  begin() {
    const span = { from: Date.now(), to: Infinity };
    this.#spans.push(span);
    return () => void (span.to = Date.now());
  }

  overlap(from: number, to: number) {
    return this.#spans.some((span) => span.from <= to && from <= span.to);
  }

  beganWithin(from: number, to: number) {
    return this.#spans.some((span) => from <= span.from && span.from <= to);
  }
}

/** One API or worker, through all the processes that it has been. */
export class Replica {
  readonly outages = new Outages();
  readonly lives: { process: HoibanProcess; wasEnded: boolean }[] = [];
  readonly role: 'api' | 'worker';
  readonly origin: string;
  readonly #environment: Environment;
  #endOutage?: () => void;

  constructor(role: 'api' | 'worker', port: number, environment: Environment) {
    this.role = role;
    this.origin = `http://127.0.0.1:${port}`;
    this.#environment = { ...environment, PORT: port };
  }

  get isUp() {
    return !this.outages.overlap(Date.now(), Date.now());
  }

  get lastWords() {
    return this.lives.at(-1)?.process.output.slice(-600);
  }

  async start() {
    const process = new HoibanProcess([this.role], this.#environment);
    this.lives.push({ process, wasEnded: false });
    await process.ready();
    this.#endOutage?.();
    this.#endOutage = undefined;
  }

  /** For one that does not end it. */
  signal(signal: NodeJS.Signals) {
    process.kill(this.lives.at(-1)!.process.pid, signal);
  }

  async stop(signal: NodeJS.Signals) {
    const life = this.lives.at(-1);
    if (!life) return undefined;
    life.wasEnded ||= !life.process.hasExited;
    this.#endOutage ??= this.outages.begin();
    return life.process.stop(signal);
  }
}

/** Two APIs, two workers, PostgreSQL, Redis, an SMTP server and a stand-in for WhatsApp, on loopback. Nothing of ours is started yet. */
export async function createDeployment(queues: QueueBackend, disk?: string) {
  const folder = mkdtempSync(join(tmpdir(), 'hoiban-faults-'));
  const databaseFolder = disk ? mkdtempSync(join(disk, 'hoiban-faults-')) : folder;
  const postgres = await postgresServer(databaseFolder);
  const [cable, whatsApp] = [await cableTo(postgres.url), await startWhatsAppServer()];
  let isDestroyed = false;
  const redis = await redisServer(join(folder, 'redis'));
  const smtp = new FaultySmtp(await lastingPort());
  const environment = {
    ...whatsApp.env,
    NODE_OPTIONS: `--import ${new URL('jumping-clock.js', import.meta.url)}`,
    DATABASE_URL: cable.url,
    REDIS_URL: queues === 'redis' ? redis.url : undefined,
    SMTP_URL: `smtp://127.0.0.1:${smtp.port}`,
    MAIL_FROM: 'Sample School <school@example.com>',
    PUBLIC_URL: 'http://127.0.0.1:3000',
    ADMIN_EMAIL,
    ADMIN_PASSWORD: PASSWORD,
  };
  const replica = async (role: Replica['role']) => new Replica(role, await lastingPort(), environment);
  const apis = [await replica('api'), await replica('api')];
  const workers = [await replica('worker'), await replica('worker')];
  const pool = new Pool({ connectionString: postgres.url, max: 1 }).on('error', () => {});

  return {
    postgres,
    redis,
    smtp,
    whatsApp,
    cable,
    databaseFolder,
    isDestroyed: () => isDestroyed,
    apis,
    workers,
    replicas: [...apis, ...workers],
    databaseOutages: new Outages(),
    fullDisks: new Outages(),
    query: async (text: string) => (await pool.query(text)).rows,
    async destroy() {
      isDestroyed = true;
      await Promise.all([...apis, ...workers].map((each) => each.stop('SIGKILL')));
      smtp.behave();
      smtp.stop();
      cable.close();
      await Promise.all([pool.end(), redis.stop('SIGKILL'), postgres.stop(), whatsApp.stop()]);
      for (const each of [folder, databaseFolder]) rmSync(each, { recursive: true, force: true });
    },
  };
}

export type Deployment = Awaited<ReturnType<typeof createDeployment>>;
