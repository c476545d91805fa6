import { Command } from 'commander';

export function migrateCommand(): Command {
  return new Command('migrate').description("bring the database's tables up to date").action(async () => {
    const { runOnce } = await import('./support/lifetime.ts');
    await runOnce(async ({ openDatabase }) => {
      const { migrate } = await import('../app/migrate.ts');
      const applied = await migrate(await openDatabase());
      console.log([...applied.map((name) => `Applied ${name}`), 'The database is up to date.'].join('\n'));
    });
  });
}
