/** Run by `npm test` however it ends: stops each PostgreSQL that is left under the folder given, and removes it. */
import { globSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { openClusterFolder } from '../../backend/src/platform/cluster/cluster-folder.ts';
import { stopPostmaster } from '../../backend/src/platform/cluster/postmaster.ts';

const PID_FILE = '/postgres/data/postmaster.pid';
const [scratch] = process.argv.slice(2);

for (const file of globSync(`**${PID_FILE}`, { cwd: scratch })) {
  await stopPostmaster(await openClusterFolder(join(scratch, file.slice(0, -PID_FILE.length))));
}
rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
