import { fork, spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Pool } from 'pg';
import { migrate } from '../../dist/backend/app/migrate.js';
import { freePort } from '../../dist/backend/platform/cluster/free-port.js';
import { startPrivateCluster } from '../../dist/backend/platform/cluster/private-cluster.js';
import { createDatabase } from '../support/databases.ts';
import { fillSchool, type SchoolSize } from './school-data.ts';

const LAUNCHER = join(import.meta.dirname, '../../bin/hoiban.js');

/** The largest resident size of any API process so far. */
export const memory = { apiPeakMb: 0 };

/** The product's own private cluster, with its normal durable settings. */
export async function startDatabaseServer() {
  const folder = await mkdtemp(join(tmpdir(), 'hoiban-bench-'));
  const cluster = await startPrivateCluster(folder);
  process.env.TEST_DATABASE_URL = cluster.url;
  return {
    async [Symbol.asyncDispose]() {
      await cluster.stop();
      await rm(folder, { recursive: true, force: true });
    },
  };
}

export async function createSchool(size: SchoolSize) {
  const { url, drop } = await createDatabase();
  await migrate(url);
  const pool = new Pool({ connectionString: url });
  pool.on('error', () => {});
  await fillSchool(pool, size);
  return {
    url,
    pool,
    rows: async (text: string, values?: unknown[]) => (await pool.query(text, values)).rows,
    async [Symbol.asyncDispose]() {
      await pool.end();
      await drop();
    },
  };
}
export type BenchSchool = Awaited<ReturnType<typeof createSchool>>;

async function stop(child: ChildProcess) {
  if (child.exitCode !== null) return;
  child.kill('SIGTERM');
  await once(child, 'exit');
}

function peakMb({ pid }: ChildProcess) {
  if (process.platform !== 'linux') return NaN;
  return Number(/VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))![1]) / 1024;
}

/** Runs `hoiban api` or `hoiban worker` as an operator would. Its log is read and dropped. */
export async function startProduct(
  command: 'api' | 'worker',
  { url }: BenchSchool,
  settings: Record<string, string> = {},
) {
  const port = await freePort();
  const env = {
    ...process.env,
    REDIS_URL: '',
    SMTP_URL: '',
    HOST: '127.0.0.1',
    PORT: String(port),
    DATABASE_URL: url,
    ...settings,
  };
  const child = spawn(process.execPath, [LAUNCHER, command], { env, stdio: ['ignore', 'pipe', 'inherit'] });
  await new Promise((resolve, reject) => {
    child.once('exit', () => reject(new Error(`hoiban ${command} did not start`)));
    child.stdout.on('data', function untilReady(text) {
      if (!String(text).includes('is ready')) return;
      child.stdout.off('data', untilReady).resume();
      resolve(undefined);
    });
  });
  return {
    origin: `http://127.0.0.1:${port}`,
    pause() {
      child.kill('SIGSTOP');
      return { [Symbol.dispose]: () => void child.kill('SIGCONT') };
    },
    async [Symbol.asyncDispose]() {
      if (command === 'api') memory.apiPeakMb = Math.max(memory.apiPeakMb, peakMb(child));
      await stop(child);
    },
  };
}

/** Runs a program of `baseline/`, which gets its options as a message and answers each message with one. */
export async function startBaseline(file: string, options: object) {
  const child = fork(join(import.meta.dirname, 'baseline', file), [JSON.stringify(options)], {
    env: { ...process.env, NODE_ENV: 'production' },
  });
  const died = once(child, 'exit').then(() => Promise.reject(new Error(`The baseline ${file} stopped`)));
  const answer = () => Promise.race([once(child, 'message'), died]);
  const [{ origin }] = await answer();
  return {
    origin: origin as string,
    async run() {
      child.send('run');
      await answer();
    },
    [Symbol.asyncDispose]: () => stop(child),
  };
}
