/** Statements on one connection, which is in pipeline mode: they run in order, and need not wait for each other. */
import type { Client, PoolClient, QueryConfig, QueryResult } from 'pg';

/** Statements written in one turn of the event loop leave in one packet, since each write to a socket is costly. */
export function write(connection: PoolClient, statement: QueryConfig | string): Promise<QueryResult> {
  const { stream } = (connection as PoolClient & Client).connection;
  if (!stream.writableCorked) {
    stream.cork();
    process.nextTick(() => stream.uncork());
  }
  return connection.query(statement);
}

/** Its failure is for whoever awaits it later, and must not end the process meanwhile. */
export function unawaited<Result>(pending: Promise<Result>): Promise<Result> {
  pending.catch(() => {});
  return pending;
}

export async function commit(connection: PoolClient): Promise<void> {
  // PostgreSQL answers COMMIT with ROLLBACK when a failed statement was caught and ignored.
  if ((await write(connection, 'commit')).command !== 'COMMIT') throw new Error('The transaction was rolled back');
}

export async function abandon(connection: PoolClient): Promise<void> {
  try {
    await connection.query('rollback');
    connection.release();
  } catch {
    connection.release(true);
  }
}
