import { Pool, TypeOverrides, types, type PoolClient, type QueryResult } from 'pg';
import type { List, PageQuery } from '../../contract/fields.ts';
import { log } from '../logger.ts';
import { currentScope, inScope } from '../scope.ts';
import { isDeadlock } from './errors.ts';
import { page, sql, type Sql } from './sql.ts';

const DEADLOCK_ATTEMPTS = 4;
const MOST_PREPARED_STATEMENTS = 500;

/** Instants arrive as `Date`, dates as ISO strings (a `Date` would shift with the server's zone), counts as numbers. */
function valueParsers(): TypeOverrides {
  const parsers = new TypeOverrides();
  parsers.setTypeParser(types.builtins.DATE, String);
  parsers.setTypeParser(types.builtins.INT8, Number);
  return parsers;
}

/** Transactions and plain SQL. The injected `EntityManager` works inside the same transactions. */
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
      types: valueParsers(),
    });
    // A dropped connection also fails the query in flight; without listeners it would end the process.
    this.pool.on('connect', (connection) => connection.on('error', () => {}));
    this.pool.on('error', (error) => log.warn({ err: error }, 'idle database connection lost'));
  }

  /** Joins the open transaction or starts one. A deadlock runs `work` again, so it must only touch the database. */
  async transaction<Result>(work: () => Promise<Result>): Promise<Result> {
    if (currentScope()?.connection) return work();
    for (let attempt = 1; ; attempt++) {
      try {
        return await this.attempt(work);
      } catch (error) {
        if (!isDeadlock(error) || attempt === DEADLOCK_ATTEMPTS) throw error;
      }
    }
  }

  /** Commits `work` at once, whatever becomes of the open transaction. */
  separately<Result>(work: () => Promise<Result>): Promise<Result> {
    return inScope({ ...currentScope(), connection: undefined }, () => this.transaction(work));
  }

  async rows<Row>(query: Sql): Promise<Row[]> {
    return (await this.send(query)).rows as Row[];
  }

  async row<Row>(query: Sql): Promise<Row | undefined> {
    return (await this.send(query)).rows[0] as Row | undefined;
  }

  /** For a query that always gives a row, such as an aggregate or an insert. */
  async one<Row>(query: Sql): Promise<Row> {
    const row = await this.row<Row>(query);
    if (!row) throw new Error('The query gave no row');
    return row;
  }

  /** Gives the number of rows changed. */
  async run(query: Sql): Promise<number> {
    return (await this.send(query)).rowCount ?? 0;
  }

  /** One page of an ordered query. The rest is counted only when the page cannot tell. */
  async list<Row>(ordered: Sql, paging: PageQuery): Promise<List<Row>> {
    const items = await this.rows<Row>(sql`${ordered} ${page(paging)}`);
    const isLastPage = items.length < paging.limit && (items.length > 0 || paging.offset === 0);
    if (isLastPage) return { items, total: paging.offset + items.length };
    const { total } = await this.one<{ total: number }>(sql`select count(*) as total from (${ordered}) as everything`);
    return { items, total };
  }

  /** Holds a named lock until the transaction ends. */
  async lock(name: string): Promise<void> {
    await this.run(sql`select pg_advisory_xact_lock(hashtextextended(${name}, 0))`);
  }

  close(): Promise<void> {
    return this.pool.end();
  }

  private async attempt<Result>(work: () => Promise<Result>): Promise<Result> {
    const connection = await this.pool.connect();
    const outer = currentScope();
    try {
      await connection.query('begin');
      const result = await inScope({ ...outer, connection, em: undefined }, async () => {
        const outcome = await work();
        await currentScope()?.em?.flush();
        return outcome;
      });
      // PostgreSQL answers COMMIT with ROLLBACK when a failed statement was caught and ignored.
      if ((await connection.query('commit')).command !== 'COMMIT') throw new Error('The transaction was rolled back');
      connection.release();
      outer?.em?.clear();
      return result;
    } catch (error) {
      await abandon(connection);
      throw error;
    }
  }

  private async send(query: Sql): Promise<QueryResult> {
    const scope = currentScope();
    // SQL must see the entities that this transaction has changed so far.
    if (scope?.connection && scope.em) await scope.em.flush();
    const { text, values } = query;
    return (scope?.connection ?? this.pool).query({ name: this.statementName(text), text, values });
  }

  /** A named statement is parsed and planned once per connection. */
  private statementName(text: string): string | undefined {
    if (!this.statementNames.has(text) && this.statementNames.size < MOST_PREPARED_STATEMENTS) {
      this.statementNames.set(text, `hoiban_${this.statementNames.size}`);
    }
    return this.statementNames.get(text);
  }
}

async function abandon(connection: PoolClient): Promise<void> {
  try {
    await connection.query('rollback');
    connection.release();
  } catch {
    connection.release(true);
  }
}
