import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startPrivateCluster } from '../../backend/src/platform/cluster/private-cluster.ts';

/** One PostgreSQL server for the run, unless TEST_DATABASE_URL names one. Each school makes its own database in it. */
export default async function setUp() {
  if (process.env.TEST_DATABASE_URL) return undefined;
  const folder = await mkdtemp(join(tmpdir(), 'hoiban-test-'));
  const cluster = await startPrivateCluster(folder);
  process.env.TEST_DATABASE_URL = cluster.url;
  return async () => {
    await cluster.stop();
    await rm(folder, { recursive: true, force: true });
  };
}
