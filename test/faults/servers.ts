import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readFileSync, rmSync } from 'node:fs';
import { connect } from 'node:net';
import { CLUSTER_USER, openClusterFolder } from '../../backend/src/platform/cluster/cluster-folder.ts';
import { freePort } from '../../backend/src/platform/cluster/free-port.ts';
import { ensurePostmaster, runningPostmaster, stopPostmaster } from '../../backend/src/platform/cluster/postmaster.ts';
import { waitFor } from '../support/wait-for.ts';

let nextPort = 20_000 + (process.pid % 500) * 20;

/** Below the range of outgoing connections, one of which could otherwise take the port while its server is down. */
export async function lastingPort() {
  for (;;) {
    const port = nextPort++;
    if ((await freePort(port)) === port) return port;
  }
}

/** A durable PostgreSQL that nothing restarts but us. */
export async function postgresServer(dataDir: string) {
  const folder = await openClusterFolder(dataDir);
  const port = await lastingPort();
  return {
    url: `postgres://${CLUSTER_USER}:${readFileSync(folder.password, 'utf8')}@127.0.0.1:${port}/postgres`,
    start: () => ensurePostmaster(folder, port),
    stop: () => stopPostmaster(folder),
    /** An immediate shutdown: nothing is flushed, and the next start recovers from the write-ahead log. */
    async crash() {
      process.kill(runningPostmaster(folder)!.pid, 'SIGQUIT');
      await waitFor('PostgreSQL to die', () => !runningPostmaster(folder));
    },
  };
}

/** Redis as docker-compose.yml runs it. */
export async function redisServer(folder: string) {
  const port = await lastingPort();
  const options = [
    '--port',
    `${port}`,
    '--bind',
    '127.0.0.1',
    '--appendonly',
    'yes',
    '--maxmemory-policy',
    'noeviction',
  ];
  let server: ChildProcess | undefined;
  process.once('exit', () => server?.kill('SIGKILL'));

  const send = (command: string) =>
    new Promise<string>((resolve) => {
      const socket = connect(port, '127.0.0.1').on('error', () => resolve(''));
      socket.on('close', () => resolve('')).write(`${command}\r\n`);
      socket.once('data', (answer) => {
        resolve(String(answer).trim());
        socket.destroy();
      });
    });

  return {
    url: `redis://127.0.0.1:${port}`,
    async start() {
      mkdirSync(folder, { recursive: true });
      server = spawn(process.env.REDIS_SERVER_BIN ?? 'redis-server', options, { cwd: folder, stdio: 'ignore' });
      await once(server, 'spawn');
      await waitFor('Redis to start', async () => (await send('PING')) === '+PONG');
    },
    async stop(signal: NodeJS.Signals = 'SIGTERM') {
      if (server?.kill(signal)) await once(server, 'exit');
    },
    async flush() {
      if ((await send('FLUSHALL')) !== '+OK') throw new Error('Redis was not wiped');
    },
    loseFiles: () => rmSync(folder, { recursive: true }),
  };
}
