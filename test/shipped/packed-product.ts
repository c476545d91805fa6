import { execFile } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { freePort } from '../../backend/src/platform/cluster/free-port.ts';
import { Client } from '../support/client.ts';
import { createDatabase } from '../support/databases.ts';
import { HoibanProcess, type Environment } from '../support/hoiban-process.ts';
import { TEST_START } from '../support/test-clock.ts';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const run = promisify(execFile);

/** What `npm pack` makes of the present build, unpacked in a folder of its own beside its production dependencies. */
export async function unpackProduct() {
  const folder = mkdtempSync(join(tmpdir(), 'hoiban-packed-'));
  const root = join(folder, 'package');
  const { stdout } = await run('npm', ['pack', '--ignore-scripts', '--pack-destination', folder], { cwd: ROOT });
  await run('tar', ['-xzf', stdout.trim().split('\n').at(-1)], { cwd: folder });
  linkProductionDependencies(root);
  const stops: (() => Promise<unknown>)[] = [];

  // The one thing that differs from a real installation: business time stands still, so that tests can name dates.
  const clockAt = (now: string) => `
    import { Clock } from '${pathToFileURL(join(root, 'dist/backend/platform/clock.js'))}';
    Clock.prototype.now = () => new Date('${now}');`;

  async function start(environment: Environment = {}, now = TEST_START) {
    const port = await freePort();
    const NODE_OPTIONS = `--preserve-symlinks --import=data:text/javascript,${encodeURIComponent(clockAt(now))}`;
    const server = new HoibanProcess(
      ['start'],
      { PORT: port, NODE_OPTIONS, ...environment },
      { cwd: root, command: ['npm'] },
    );
    stops.unshift(() => server.stop());
    await server.ready();
    return { server, visitor: () => new Client(`http://127.0.0.1:${port}`) };
  }

  return {
    /** Runs `npm start`, which unless told otherwise uses the folder's own database. */
    start,

    async startOnNewDatabase(environment: Environment = {}) {
      const store = await createDatabase();
      stops.push(store.drop);
      return start({ DATABASE_URL: store.url, ...environment });
    },

    async remove() {
      for (const stop of stops) await stop();
      rmSync(folder, { recursive: true });
    },
  };
}

/** Stands for an install, without a registry. Under `--preserve-symlinks` no import can reach any other package. */
function linkProductionDependencies(root: string) {
  const { packages } = JSON.parse(readFileSync(join(ROOT, 'package-lock.json'), 'utf8'));
  for (const [path, { dev }] of Object.entries(packages)) {
    const isTopLevel = path.lastIndexOf('node_modules/') === 0;
    if (dev || !isTopLevel || !existsSync(join(ROOT, path)) || existsSync(join(root, path))) continue;
    mkdirSync(dirname(join(root, path)), { recursive: true });
    symlinkSync(join(ROOT, path), join(root, path));
  }
}
