import { Command } from 'commander';

export function startCommand(): Command {
  return new Command('start')
    .description('migrate, then serve the API and both sites and run the workers')
    .option('--demo', 'show a sample school, kept in a data folder of its own')
    .action(async ({ demo = false }: { demo?: boolean }) => {
      const { serve } = await import('./support/serve.ts');
      await serve({ api: true, workers: true, demo });
    });
}
