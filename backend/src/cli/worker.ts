import { Command } from 'commander';

export function workerCommand(): Command {
  return new Command('worker')
    .description('migrate, then run the matching, mail and reminder workers, without the API')
    .action(async () => {
      const { serve } = await import('./support/serve.ts');
      await serve({ api: false, workers: true });
    });
}
