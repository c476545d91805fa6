import pg from 'pg';
import { ConfigError } from '../config.ts';
import { QUEUES } from '../events/events.ts';
import { log } from '../logger.ts';

/**
 * The connections of queues that are kept in PostgreSQL. BullMQ's own pools would name its schema in a start-up option,
 * which PgBouncer refuses or ignores.
 */
export function queuePool(databaseUrl: string): pg.Pool {
  const pool = new pg.Pool({
    connectionString: databaseUrl,
    // Each worker keeps one to listen on.
    max: 3 * QUEUES.length,
    keepAlive: true,
    onConnect: (connection) => connection.query('set search_path to bullmq'),
  });
  // Every queue and worker listens for its errors.
  pool.setMaxListeners(0);
  return pool.on('error', (error) => log.debug({ err: error }, 'idle queue connection lost'));
}

/** A pooler in transaction mode shows itself by giving two clients one session, or one client two. */
export async function requireOwnSessions(databaseUrl: string): Promise<void> {
  const [one, other] = [new pg.Client(databaseUrl), new pg.Client(databaseUrl)];
  const sessionOf = async (client: pg.Client): Promise<number> =>
    (await client.query('select pg_backend_pid() as pid')).rows[0].pid;
  try {
    for (const client of [one, other]) await client.connect();
    const [first, others, again] = [await sessionOf(one), await sessionOf(other), await sessionOf(one)];
    if (first === again && first !== others) return;
    throw new ConfigError(
      "DATABASE_URL leads to a pooler that shares sessions. Set its pool_mode to session, or give PostgreSQL's own address.",
    );
  } finally {
    await Promise.all([one.end(), other.end()]);
  }
}
