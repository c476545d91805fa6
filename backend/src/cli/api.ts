import { Command } from 'commander';

export function apiCommand(): Command {
  return new Command('api')
    .description('migrate, then serve the API and both sites, without workers')
    .action(async () => {
      const { serve } = await import('./support/serve.ts');
      await serve({ api: true, workers: false });
    });
}
