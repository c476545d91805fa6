import { spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { chmodSync, existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, realpathSync } from 'node:fs';
import { renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { supplyPostgres } from '#bin/programs/postgres.js';
import { ClusterError } from './cluster-error.ts';
import { chooseRunAs, handOver, type RunAs } from './run-as.ts';

export const CLUSTER_USER = 'hoiban';
const DRAFT_PREFIX = '.postgres-draft-';
const ABANDONED_AFTER_MS = 60 * 60_000;

/** The files of one private cluster, all under DATA_DIR/postgres. */
export interface ClusterFolder {
  root: string;
  data: string;
  log: string;
  password: string;
  port: string;
}

export function hasCluster(dataDir: string): boolean {
  return existsSync(join(dataDir, 'postgres'));
}

/** Finds the cluster of a data folder, and creates it the first time. */
export async function openClusterFolder(dataDir: string): Promise<ClusterFolder> {
  mkdirSync(dataDir, { recursive: true });
  const parent = realpathSync(dataDir);
  const folder = layout(join(parent, 'postgres'));
  removeAbandonedDrafts(parent);
  if (!existsSync(folder.root)) await create(parent, folder);
  // Reading tells "not yours" apart from "not there", which existsSync would not.
  const names = readdirSync(folder.root);
  if (!names.includes('password') || !existsSync(join(folder.data, 'PG_VERSION'))) {
    throw new ClusterError(
      `${folder.root} is not a database that Hoiban made. Move it away, or choose another DATA_DIR.`,
    );
  }
  return folder;
}

/** The server program that can open this cluster, and the way to run it. */
export async function prepareServer(folder: ClusterFolder): Promise<{ postgres: string; runAs: RunAs }> {
  const major = Number.parseInt(readFileSync(join(folder.data, 'PG_VERSION'), 'utf8'));
  const postgres = join(await supplyPostgres(major), 'postgres');
  const runAs = chooseRunAs(folder.root, postgres);
  handOver(folder.root, runAs);
  // A copied folder often has looser permissions than PostgreSQL accepts.
  chmodSync(folder.root, 0o700);
  chmodSync(folder.data, 0o700);
  return { postgres, runAs };
}

function layout(root: string): ClusterFolder {
  const at = (name: string): string => join(root, name);
  return { root, data: at('data'), log: at('server.log'), password: at('password'), port: at('port') };
}

/** Builds the cluster aside and renames it into place, so that neither a crash nor a race leaves half of one. */
async function create(parent: string, folder: ClusterFolder): Promise<void> {
  const initdb = join(await supplyPostgres(), 'initdb');
  const runAs = chooseRunAs(folder.root, initdb);
  const draft = layout(mkdtempSync(join(parent, DRAFT_PREFIX)));
  try {
    writeFileSync(draft.password, randomBytes(24).toString('hex'), { mode: 0o600, flush: true });
    // Made now so that they belong to the cluster's owner, even if root is the next to write them.
    for (const file of [draft.log, draft.port]) writeFileSync(file, '');
    handOver(draft.root, runAs);
    const [program, args, options] = runAs.command(initdb, [
      `--pgdata=${draft.data}`,
      `--username=${CLUSTER_USER}`,
      `--pwfile=${draft.password}`,
      '--auth=scram-sha-256',
      '--encoding=UTF8',
      `--locale=${process.platform === 'linux' ? 'C.UTF-8' : 'en_US.UTF-8'}`,
      '--data-checksums',
    ]);
    const child = spawn(program, args, { ...options, detached: true, stdio: ['ignore', 'ignore', 'pipe'] });
    const [complaint, [code]] = await Promise.all([text(child.stderr), once(child, 'exit')]);
    if (code !== 0) throw new ClusterError(`Could not create the database in ${folder.root}:\n${complaint.trim()}`);
    renameSync(draft.root, folder.root);
  } catch (error) {
    const anotherProcessWon = existsSync(folder.password);
    if (!anotherProcessWon) throw error;
  } finally {
    rmSync(draft.root, { recursive: true, force: true });
  }
}

function removeAbandonedDrafts(parent: string): void {
  for (const name of readdirSync(parent).filter((entry) => entry.startsWith(DRAFT_PREFIX))) {
    const madeAt = statSync(join(parent, name), { throwIfNoEntry: false })?.mtimeMs ?? Infinity;
    if (Date.now() - madeAt > ABANDONED_AFTER_MS) rmSync(join(parent, name), { recursive: true, force: true });
  }
}
