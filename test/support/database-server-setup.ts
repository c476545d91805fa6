import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startPrivateCluster } from '../../backend/src/platform/cluster/private-cluster.ts';
import { onServer } from './databases.ts';

/** One PostgreSQL server for the run, unless TEST_DATABASE_URL names one. */
export default async function setUp() {
  if (process.env.TEST_DATABASE_URL) return;
  const folder = await mkdtemp(join(tmpdir(), 'hoiban-test-'));
  const cluster = await startPrivateCluster(folder);
  process.env.TEST_DATABASE_URL = cluster.url;
  // Nothing in it outlives the run. Tests that crash a server start their own.
  await onServer('alter system set fsync = off');
  await onServer('select pg_reload_conf()');
  return async () => {
    await cluster.stop();
    await rm(folder, { recursive: true, force: true });
  };
}
