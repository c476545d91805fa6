import { spawn, spawnSync, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, openSync, readFileSync, readlinkSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { ClusterError } from './cluster-error.ts';
import { prepareServer, type ClusterFolder } from './cluster-folder.ts';
import { freePort } from './free-port.ts';

const POLL_MS = 50;
const START_ATTEMPTS = 5;

const SETTINGS = {
  listen_addresses: '127.0.0.1',
  unix_socket_directories: '',
  max_connections: 300,
  timezone: 'UTC',
  // Compiling a query takes longer than any of ours runs.
  jit: 'off',
  // The statement and detail of an error can hold personal data.
  log_error_verbosity: 'terse',
  log_min_error_statement: 'panic',
  log_checkpoints: 'off',
};

/** PostgreSQL's main process, as its postmaster.pid describes it. */
export interface Postmaster {
  pid: number;
  port: number;
  isReady: boolean;
}

/**
 * Resolves once a server accepts connections for this folder: one that is running already, or else a new one.
 * It waits as long as recovery from a crash takes.
 */
export async function ensurePostmaster(folder: ClusterFolder, requiredPort?: number): Promise<Postmaster> {
  let child: ChildProcess | undefined;
  for (let attempts = 0; ; await sleep(POLL_MS)) {
    const running = runningPostmaster(folder);
    if (running?.isReady) return running;
    if (running || (child && child.exitCode === null && child.signalCode === null)) continue;
    if (attempts === START_ATTEMPTS) throw new ClusterError(`PostgreSQL did not start. ${endOfLog(folder)}`);
    // The children of a killed server need a moment to notice, and no new server starts until they have gone.
    await sleep(500 * attempts++);
    child = await launch(folder, requiredPort);
  }
}

/** Asks for a fast shutdown, which rolls back what is open and writes a checkpoint, and waits for it. */
export async function stopPostmaster(folder: ClusterFolder): Promise<void> {
  const running = runningPostmaster(folder);
  if (!running) return;
  process.kill(running.pid, 'SIGINT');
  while (servesFolder(running.pid, folder)) await sleep(POLL_MS);
}

export function runningPostmaster(folder: ClusterFolder): Postmaster | undefined {
  const recorded = recordedPostmaster(folder);
  return recorded && servesFolder(recorded.pid, folder) ? recorded : undefined;
}

async function launch(folder: ClusterFolder, requiredPort?: number): Promise<ChildProcess | undefined> {
  const { postgres, runAs } = await prepareServer(folder);
  const port = requiredPort ?? (await freePort(Number(readIfPresent(folder.port))));
  const recorded = recordedPostmaster(folder);
  if (recorded && servesFolder(recorded.pid, folder)) return undefined;
  // After a power cut the recorded id may belong to another program, which PostgreSQL would take for a live server.
  if (recorded) rmSync(pidFile(folder), { force: true });

  writeFileSync(folder.port, String(port));
  const settings = Object.entries({ ...SETTINGS, port }).flatMap(([name, value]) => ['-c', `${name}=${value}`]);
  const [program, args, options] = runAs.command(postgres, ['-D', folder.data, ...settings]);
  const log = openSync(folder.log, 'a');
  // Detached, so that Ctrl-C in a terminal does not reach PostgreSQL while jobs are still draining.
  const child = spawn(program, args, { ...options, detached: true, stdio: ['ignore', log, log] });
  closeSync(log);
  await once(child, 'spawn');
  child.unref();
  return child;
}

function recordedPostmaster(folder: ClusterFolder): Postmaster | undefined {
  const [pid, , , port, , , , status] = readIfPresent(pidFile(folder)).split('\n');
  return Number(pid) > 0 ? { pid: Number(pid), port: Number(port), isReady: status?.trim() === 'ready' } : undefined;
}

/** Whether this process id is alive and is this folder's server, not a zombie or a later holder of the id. */
function servesFolder(pid: number, folder: ClusterFolder): boolean {
  if (process.platform !== 'linux') {
    return spawnSync('ps', ['-ww', '-o', 'args=', '-p', String(pid)], { encoding: 'utf8' }).stdout.includes(
      folder.data,
    );
  }
  if (readIfPresent(`/proc/${pid}/cmdline`).split('\0').includes(folder.data)) return true;
  // A server started by hand, or before the folder was renamed, is known by its working directory.
  try {
    return readlinkSync(`/proc/${pid}/cwd`) === folder.data;
  } catch {
    return false;
  }
}

function pidFile(folder: ClusterFolder): string {
  return join(folder.data, 'postmaster.pid');
}

function endOfLog(folder: ClusterFolder): string {
  return `${folder.log} ends:\n${readIfPresent(folder.log).trimEnd().split('\n').slice(-5).join('\n')}`;
}

function readIfPresent(path: string): string {
  try {
    return readFileSync(path, 'utf8');
  } catch (error) {
    if (['ENOENT', 'ESRCH'].includes((error as NodeJS.ErrnoException).code ?? '')) return '';
    throw error;
  }
}
