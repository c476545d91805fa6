import { setTimeout as sleep } from 'node:timers/promises';
import { ClusterError } from '../../platform/cluster/cluster-error.ts';
import { hasCluster } from '../../platform/cluster/cluster-folder.ts';
import { startPrivateCluster, type PrivateCluster } from '../../platform/cluster/private-cluster.ts';
import { loadConfig, type Config } from '../../platform/config.ts';
import { withLibpqSsl } from '../../platform/database-url.ts';
import { explain } from './explain.ts';
import { listenForStop } from './stop-signals.ts';

/** Long enough for a matching run or a slow mail. A job that is cut off after this is run again. */
const DRAIN_MS = 60_000;
const INTERRUPTED = 130;

/** What a command is given. */
export interface Lifetime {
  config: Config;
  /** The URL of DATABASE_URL's server, or else of the data folder's own, which runs until the command has ended. */
  openDatabase(options?: { mustExist: boolean }): Promise<string>;
  /** Adds something to finish before the database goes. */
  onStop(close: () => Promise<void>): void;
}

type Work = (lifetime: Lifetime) => Promise<void>;

/** Runs a command that ends by itself. A signal abandons it, and PostgreSQL rolls back what it had begun. */
export function runOnce(work: Work): Promise<never> {
  return live(work, loadConfig, { isService: false });
}

/** Starts a service, and keeps it until a signal asks it to stop. */
export function runUntilStopped(start: Work, configure: () => Config): Promise<never> {
  return live(start, configure, { isService: true });
}

async function live(work: Work, configure: () => Config, { isService }: { isService: boolean }): Promise<never> {
  const { asked, insisted } = listenForStop();
  const closers: (() => Promise<void>)[] = [];
  let config: Config | undefined;
  let cluster: Promise<PrivateCluster> | undefined;

  async function run(): Promise<void> {
    const { databaseUrl, dataDir } = (config = configure());
    const openDatabase: Lifetime['openDatabase'] = async (options) => {
      if (databaseUrl) return withLibpqSsl(databaseUrl);
      if (options?.mustExist && !hasCluster(dataDir)) {
        throw new ClusterError(`There is no school in ${dataDir}. Set DATA_DIR or DATABASE_URL to where it is.`);
      }
      return (await (cluster ??= startPrivateCluster(dataDir))).url;
    };
    try {
      await work({ config, openDatabase, onStop: (close) => closers.unshift(close) });
      if (isService) await asked;
    } finally {
      for (const close of closers) await close();
    }
  }

  async function giveUp(): Promise<number> {
    await asked;
    if (!isService) return INTERRUPTED;
    console.log('\nStopping once the requests and jobs in hand are done. Ctrl-C again stops at once.');
    await Promise.race([insisted, sleep(DRAIN_MS)]);
    console.error('Stopped without waiting. Unfinished jobs will be run again.');
    return 1;
  }

  const fail = (error: unknown): number => {
    console.error(explain(error, config));
    return 1;
  };
  // Even a crash must not leave the private cluster running.
  const crashed = new Promise((resolve) => process.on('uncaughtException', resolve)).then(fail);
  const exitCode = await Promise.race([run().then(() => 0, fail), giveUp(), crashed]);
  await (await cluster?.catch(() => undefined))?.stop();
  process.exit(exitCode);
}
