import { join, resolve } from 'node:path';
import { SERVER_APPLICATION_NAME } from '../../platform/backup/restore.ts';
import { loadConfig, type Config } from '../../platform/config.ts';
import { requireOwnSessions } from '../../platform/queues/queue-pool.ts';
import { banner, type Parts } from './banner.ts';
import { runUntilStopped, type Lifetime } from './lifetime.ts';

export function serve(parts: Parts): Promise<never> {
  process.env.PGAPPNAME = SERVER_APPLICATION_NAME;
  return runUntilStopped((lifetime) => start(parts, lifetime), parts.demo ? loadDemoConfig : loadConfig);
}

async function start(parts: Parts, { config, openDatabase, onStop }: Lifetime): Promise<void> {
  // PostgreSQL starts while the server's code loads.
  const [databaseUrl, { migrate }, { run }, { MetricsServer }] = await Promise.all([
    openDatabase(),
    import('../../app/migrate.ts'),
    import('../../app/run.ts'),
    import('../../platform/monitoring/metrics-server.ts'),
  ]);
  if (config.databaseUrl && !config.redisUrl) await requireOwnSessions(databaseUrl);
  await migrate(databaseUrl);
  const logins = parts.demo ? await (await import('./demo.ts')).prepareDemo(config, databaseUrl) : undefined;
  const { app, setupLink, close } = await run(config, { databaseUrl, api: parts.api, workers: parts.workers });
  onStop(close);
  await app.get(MetricsServer).listen({ servesApi: parts.api });
  console.log(banner(config, parts, { setupLink, logins }));
}

/** The sample school must never reach a real school's database, backups, queues, mail server or WhatsApp number. */
function loadDemoConfig(): Config {
  const config = loadConfig();
  const dataDir = process.env.DATA_DIR ? join(config.dataDir, 'demo') : resolve('hoiban-demo');
  const servers = { databaseUrl: undefined, redisUrl: undefined, smtpUrl: undefined, whatsapp: undefined };
  return { ...config, ...servers, dataDir, backupDir: join(dataDir, 'backups') };
}
