import { sql, type SelectQueryBuilder } from 'kysely';
import { Pool, TypeOverrides, types, type PoolClient, type QueryArrayConfig, type QueryArrayResult } from 'pg';
import type { List, PageQuery } from '../../contract/fields.ts';
import { log } from '../logger.ts';
import { currentScope, inScope } from '../scope.ts';
import { isDeadlock } from './errors.ts';
import { compile, countOf, rowsOf, type Query } from './queries.ts';

const DEADLOCK_ATTEMPTS = 4;
const MOST_PREPARED_STATEMENTS = 500;
const WORTH_ANALYSING = 200;

/** Instants arrive as `Date`, dates as ISO strings (a `Date` would shift with the server's zone), counts as numbers. */
function valueParsers(): TypeOverrides {
  const parsers = new TypeOverrides();
  parsers.setTypeParser(types.builtins.DATE, String);
  parsers.setTypeParser(types.builtins.INT8, Number);
  return parsers;
}

async function commit(connection: PoolClient): Promise<void> {
  // PostgreSQL answers COMMIT with ROLLBACK when a failed statement was caught and ignored.
  if ((await connection.query('commit')).command !== 'COMMIT') throw new Error('The transaction was rolled back');
}

function inOnePacket<Result>({ connection: { stream } }: PoolClient, send: () => Result): Result {
  stream.cork();
  try {
    return send();
  } finally {
    stream.uncork();
  }
}

/** Runs transactions and queries. The injected `EntityManager` works inside the same transactions. */
export class Database {
  readonly pool: Pool;
  private readonly statementNames = new Map<string, string>();

  constructor(
    readonly url: string,
    poolSize: number,
  ) {
    this.pool = new Pool({
      connectionString: url,
      max: poolSize,
      connectionTimeoutMillis: 10_000,
      idleTimeoutMillis: 60_000,
      keepAlive: true,
      pipeline: true,
      types: valueParsers(),
    });
    // A dropped connection also fails the query in flight; without listeners it would end the process.
    this.pool.on('connect', (connection) => connection.on('error', () => {}));
    this.pool.on('error', (error) => log.warn({ err: error }, 'idle database connection lost'));
  }

  /** Joins the open transaction or starts one. A deadlock runs `work` again, so it must only touch the database. */
  async transaction<Result>(work: () => Promise<Result>): Promise<Result> {
    if (currentScope()?.connection) return work();
    return this.onOwnConnection(async (connection) => {
      const outer = currentScope();
      await connection.query('begin');
      const result = await inScope({ ...outer, connection, em: undefined }, async () => {
        const outcome = await work();
        await this.flush();
        return outcome;
      });
      await commit(connection);
      outer?.em?.clear();
      return result;
    });
  }

  /**
   * Sends a statement that locks and one that acts in one round trip, and gives the second's rows. Outside a
   * transaction they commit in that round trip too, so the lock is never held while this process thinks.
   */
  async locked<Row>(lock: Query<unknown>, action: Query<Row>): Promise<Row[]> {
    if (currentScope()?.connection) return this.run(lock).then(() => this.rows(action));
    return this.onOwnConnection(async (connection) => {
      // The connection is in pipeline mode: statements run, and fail, in order, without waiting for each other.
      const [, , acted] = await inOnePacket(connection, () =>
        Promise.all([
          connection.query('begin'),
          connection.query(this.prepared(lock)),
          connection.query(this.prepared(action)),
          commit(connection),
        ]),
      );
      return rowsOf<Row>(acted);
    });
  }

  /** Commits `work` at once, whatever becomes of the open transaction. */
  separately<Result>(work: () => Promise<Result>): Promise<Result> {
    return inScope({ ...currentScope(), connection: undefined }, () => this.transaction(work));
  }

  async rows<Row>(query: Query<Row>): Promise<Row[]> {
    return rowsOf<Row>(await this.send(query));
  }

  async row<Row>(query: Query<Row>): Promise<Row | undefined> {
    return (await this.rows(query))[0];
  }

  /** For a query that always gives a row, such as an aggregate or an insert. */
  async one<Row>(query: Query<Row>): Promise<Row> {
    const row = await this.row<Row>(query);
    if (!row) throw new Error('The query gave no row');
    return row;
  }

  /** Gives the number of rows changed. */
  async run(query: Query<unknown>): Promise<number> {
    return (await this.send(query)).rowCount ?? 0;
  }

  /** One page of an ordered query. The rest is counted only when the page cannot tell. */
  async page<Tables, From extends keyof Tables, Row>(
    ordered: SelectQueryBuilder<Tables, From, Row>,
    { limit, offset }: PageQuery,
  ): Promise<List<Row>> {
    const items: Row[] = await this.rows(ordered.limit(limit).offset(offset));
    const isLastPage = items.length < limit && (items.length > 0 || offset === 0);
    return { items, total: isLastPage ? offset + items.length : await this.count(ordered) };
  }

  async count<Tables, From extends keyof Tables, Row>(query: SelectQueryBuilder<Tables, From, Row>): Promise<number> {
    return (await this.one(countOf(query))).total;
  }

  /** After a large write, so that PostgreSQL does not go on planning as if the tables were as small as they were. */
  async analyzeAfter(rowsWritten: number, tables: string): Promise<void> {
    if (rowsWritten >= WORTH_ANALYSING) await this.run(sql`analyze (skip_locked) ${sql.raw(tables)}`);
  }

  /** Holds a named lock until the transaction ends. */
  async lock(name: string): Promise<void> {
    await this.run(sql`select pg_advisory_xact_lock(hashtextextended(${name}, 0))`);
  }

  /** Keeps anyone from taking the named lock until the transaction ends. Any number can do so at once. */
  async lockShared(name: string): Promise<void> {
    await this.run(sql`select pg_advisory_xact_lock_shared(hashtextextended(${name}, 0))`);
  }

  /** Does the real work and takes it back, so that a preview can differ from the action in nothing. */
  rehearse<Result>(work: () => Promise<Result>): Promise<Result> {
    return this.transaction(async () => {
      await this.run(sql`savepoint rehearsal`);
      const result = await work();
      await this.run(sql`rollback to savepoint rehearsal`);
      currentScope()?.em?.clear();
      return result;
    });
  }

  /** For an action that takes `dryRun`. */
  maybeRehearse<Result>(dryRun: boolean | undefined, work: () => Promise<Result>): Promise<Result> {
    return dryRun ? this.rehearse(work) : this.transaction(work);
  }

  /** Inside a transaction: if `work` throws, only its own writes are undone, and the transaction can go on. */
  async attempt<Result>(work: () => Promise<Result>): Promise<Result> {
    await this.run(sql`savepoint attempt`);
    try {
      const result = await work();
      await this.run(sql`release savepoint attempt`);
      return result;
    } catch (error) {
      currentScope()?.em?.clear();
      await this.run(sql`rollback to savepoint attempt`);
      throw error;
    }
  }

  close(): Promise<void> {
    return this.pool.end();
  }

  private async onOwnConnection<Result>(attempt: (connection: PoolClient) => Promise<Result>): Promise<Result> {
    for (let attempts = 1; ; attempts++) {
      const connection = await this.pool.connect();
      try {
        const result = await attempt(connection);
        connection.release();
        return result;
      } catch (error) {
        await connection.query('rollback').then(
          () => connection.release(),
          () => connection.release(true),
        );
        if (!isDeadlock(error) || attempts === DEADLOCK_ATTEMPTS) throw error;
      }
    }
  }

  private async send(query: Query<unknown>): Promise<QueryArrayResult> {
    const connection = currentScope()?.connection;
    if (!connection) return this.pool.query(this.prepared(query));
    await this.flush();
    return connection.query(this.prepared(query));
  }

  /** SQL must see the entities that the transaction has changed so far. */
  private async flush(): Promise<void> {
    await currentScope()?.em?.flush();
  }

  /** A named statement is parsed and planned once per connection. */
  private prepared(query: Query<unknown>): QueryArrayConfig {
    const { text, values } = compile(query);
    let name = this.statementNames.get(text);
    if (!name && this.statementNames.size < MOST_PREPARED_STATEMENTS) {
      name = `hoiban_${this.statementNames.size}`;
      this.statementNames.set(text, name);
    }
    return { name, text, values, rowMode: 'array' };
  }
}
