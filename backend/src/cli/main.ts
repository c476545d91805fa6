import { readFileSync } from 'node:fs';
import { Command } from 'commander';
import { adminCommand } from './admin.ts';
import { apiCommand } from './api.ts';
import { backupCommand } from './backup.ts';
import { matchCommand } from './match.ts';
import { migrateCommand } from './migrate.ts';
import { restoreCommand } from './restore.ts';
import { startCommand } from './start.ts';
import { workerCommand } from './worker.ts';

// React picks its build when it loads, and the development one renders mail several times slower.
process.env.NODE_ENV ??= 'production';

// Each command loads the server only when it runs, so that `match` and `--help` start at once.
const COMMANDS = [
  startCommand(),
  apiCommand(),
  workerCommand(),
  migrateCommand(),
  adminCommand(),
  matchCommand(),
  backupCommand(),
  restoreCommand(),
];

const { version } = JSON.parse(readFileSync(new URL('../../../package.json', import.meta.url), 'utf8'));
const program = new Command('hoiban')
  .description('Booking for a language school. Settings come from the environment and from .env.')
  .version(version);
for (const command of COMMANDS) program.addCommand(command);

await program.parseAsync();
