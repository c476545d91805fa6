import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { freePort } from '../../backend/src/platform/cluster/free-port.ts';
import { startPrivateCluster } from '../../backend/src/platform/cluster/private-cluster.ts';
import { Client } from './client.ts';
import { HoibanProcess, type Environment, type ProcessOptions } from './hoiban-process.ts';

/** An empty folder and a free port in which to run real commands. All is cleared away when the test ends. */
export async function installationForTest(settings: Environment = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'hoiban-cli-'));
  const dataDir = join(folder, 'hoiban-data');
  const port = await freePort();
  const origin = `http://127.0.0.1:${port}`;
  const spawned: HoibanProcess[] = [];

  const installation = {
    folder,
    port,
    origin,
    visitor: () => new Client(origin),

    spawn(args: string[], environment: Environment = {}, options: ProcessOptions = {}) {
      const started = new HoibanProcess(args, { PORT: port, ...settings, ...environment }, { cwd: folder, ...options });
      spawned.push(started);
      return started;
    },

    async run(args: string[], environment?: Environment) {
      const command = installation.spawn(args, environment);
      return { code: await command.exited, output: command.output };
    },

    /** Of the folder's own PostgreSQL, if it is running. */
    postgresPid() {
      const pidFile = join(dataDir, 'postgres/data/postmaster.pid');
      return existsSync(pidFile) ? Number.parseInt(readFileSync(pidFile, 'utf8')) : undefined;
    },
  };

  onTestFinished(async () => {
    await Promise.all(spawned.map((each) => each.stop()));
    if (installation.postgresPid()) await (await startPrivateCluster(dataDir)).stop();
    rmSync(folder, { recursive: true, force: true });
  });
  return installation;
}
