import { Command } from 'commander';

export function backupCommand(): Command {
  return new Command('backup')
    .description('write everything that the school has stored to one file; safe while Hoiban is running')
    .argument('<file>', 'to create; an earlier backup of that name is replaced')
    .action(async (file: string) => {
      const { runOnce } = await import('./support/lifetime.ts');
      const { backUp } = await import('../platform/backup/back-up.ts');
      const { checkDestination } = await import('../platform/backup/backup-file.ts');
      const { Clock } = await import('../platform/clock.ts');
      const { Database } = await import('../platform/database/database.ts');

      await runOnce(async ({ openDatabase, onStop }) => {
        await checkDestination(file);
        const database = new Database(await openDatabase({ mustExist: true }), 1);
        onStop(() => database.close());
        const rows = await backUp(database, new Clock(), file);
        console.log(`Saved ${rows} rows to ${file}. It holds personal data and is not encrypted: keep it safe.`);
      });
    });
}
