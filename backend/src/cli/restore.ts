import { Command } from 'commander';

export function restoreCommand(): Command {
  return new Command('restore')
    .description('fill the database from a backup, and hold outgoing mail; stop Hoiban first')
    .argument('<file>', 'made by `hoiban backup`, in this release or an earlier one')
    .option('--overwrite', 'replace the data that the database holds now')
    .action(async (path: string, { overwrite = false }: { overwrite?: boolean }) => {
      const { runOnce } = await import('./support/lifetime.ts');
      const { verifyBackupFile } = await import('../platform/backup/backup-file.ts');
      const { restore } = await import('../platform/backup/restore.ts');
      const { Database } = await import('../platform/database/database.ts');
      const { schemaOf } = await import('../app/restorable-schema.ts');

      await runOnce(async ({ openDatabase, onStop }) => {
        const header = await verifyBackupFile(path);
        const database = new Database(await openDatabase(), 1);
        onStop(() => database.close());
        await restore(database, schemaOf(database), { path, header, overwrite });
        console.log(`Restored ${header.totalRows} rows, as they were at ${header.createdAt}.`);
        console.log("Outgoing mail is on hold. Check the mail log, then release it in the console's settings.");
      });
    });
}
