import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import { CLUSTER_USER, openClusterFolder, type ClusterFolder } from './cluster-folder.ts';
import { ensurePostmaster, stopPostmaster } from './postmaster.ts';

/** Every process that uses the cluster holds this advisory lock, shared. Whoever can have it alone is the last. */
const USERS_LOCK = "hashtext('hoiban'), hashtext('private cluster')";
const JOIN_ATTEMPTS = 20;
const RETRY_MS = 250;

export interface PrivateCluster {
  url: string;
  /** Stops PostgreSQL, unless another process is still using it. */
  stop(): Promise<void>;
}

/** One process's claim on the cluster. It ends with its connection, so a crash leaves none behind. */
interface Lease {
  client: pg.Client;
  url: string;
  port: number;
  lost: Promise<void>;
}

/**
 * Runs PostgreSQL for a data folder, or joins the server that another command (or a crashed one) has running there.
 * If the server dies, it is started again at the same address.
 */
export async function startPrivateCluster(dataDir: string): Promise<PrivateCluster> {
  const folder = await openClusterFolder(dataDir);
  let lease = await takeLease(folder);
  const stopRequest = Promise.withResolvers<'stop'>();
  let stopped: Promise<void> | undefined;

  async function supervise(): Promise<void> {
    while ((await Promise.race([stopRequest.promise, lease.lost])) !== 'stop') {
      await sleep(RETRY_MS);
      // Readiness checks and PostgreSQL's own log tell of a failure here; all that we can do is to try again.
      lease = await takeLease(folder, lease.port).catch(() => lease);
    }
  }
  const supervising = supervise();

  return {
    url: lease.url,
    stop() {
      stopRequest.resolve('stop');
      return (stopped ??= supervising.then(() => release(folder, lease)));
    },
  };
}

async function takeLease(folder: ClusterFolder, requiredPort?: number): Promise<Lease> {
  const password = readFileSync(folder.password, 'utf8').trim();
  for (let attempt = 1; ; attempt++) {
    const { port } = await ensurePostmaster(folder, requiredPort);
    const url = `postgres://${CLUSTER_USER}:${password}@127.0.0.1:${port}/postgres`;
    const client = new pg.Client({ connectionString: url, ssl: false, application_name: 'hoiban lease' });
    const lost = new Promise<void>((resolve) => client.on('error', () => resolve()));
    try {
      await client.connect();
      await client.query(`select pg_advisory_lock_shared(${USERS_LOCK})`);
      return { client, url, port, lost };
    } catch (error) {
      // Usually the last user was stopping the server just as we came.
      await client.end();
      if (attempt === JOIN_ATTEMPTS) throw error;
      await sleep(RETRY_MS);
    }
  }
}

async function release(folder: ClusterFolder, { client }: Lease): Promise<void> {
  // The lock is kept during the shutdown, so that a newcomer waits and then starts a server of its own.
  if (await isLastUser(client)) await stopPostmaster(folder);
  await client.end();
}

async function isLastUser(client: pg.Client): Promise<boolean> {
  try {
    await client.query(`select pg_advisory_unlock_shared(${USERS_LOCK})`);
    const { rows } = await client.query<{ alone: boolean }>(`select pg_try_advisory_lock(${USERS_LOCK}) as alone`);
    return rows[0]?.alone === true;
  } catch {
    // Without a connection we cannot know, and a server left running does less harm than one stopped under its users.
    return false;
  }
}
