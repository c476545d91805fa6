import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startPrivateCluster } from '../../backend/src/platform/cluster/private-cluster.ts';

import { migrate } from '../../backend/src/app/migrate.ts';
import { createDatabase, onServer } from './databases.ts';

async function startServer() {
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

/** One PostgreSQL server for the run, unless TEST_DATABASE_URL names one. Each school copies a migrated database in it. */
export default async function setUp() {
  const stop = process.env.TEST_DATABASE_URL ? undefined : await startServer();
  const migrated = await createDatabase();
  await migrate(migrated.url);
  process.env.TEST_MIGRATED_DATABASE = migrated.name;
  return stop ?? migrated.drop;
}
