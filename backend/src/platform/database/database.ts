import type { SelectQueryBuilder } from 'kysely';
import { Pool, TypeOverrides, types, type PoolClient, type QueryConfig, type QueryResult } from 'pg';
import type { List, PageQuery } from '../../contract/fields.ts';
import { log } from '../logger.ts';
import { currentScope, inScope } from '../scope.ts';
import { abandon, commit, unawaited, write } from './connection.ts';
import { isDeadlock } from './errors.ts';
import { compile, countOf, withPropertyNames, type Query } from './queries.ts';
import { asOneStatement, page, raw, sql, Sql } from './sql.ts';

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
      const begun = unawaited(write(connection, 'begin'));
      const lastWrites: Sql[] = [];
      const result = await inScope({ ...outer, connection, lastWrites, em: undefined }, async () => {
        const outcome = await work();
        await this.flush();
        return outcome;
      });
      const written = lastWrites.length > 0 && write(connection, this.prepared(asOneStatement(lastWrites)));
      await Promise.all([begun, written, commit(connection)]);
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
      const begun = unawaited(write(connection, 'begin'));
      const locked = unawaited(write(connection, this.prepared(lock)));
      const acted = unawaited(write(connection, this.prepared(action)));
      const committed = unawaited(commit(connection));
      // In order, so that the error is the cause, such as a deadlock, and not the aborted transaction that follows it.
      for (const step of [begun, locked, acted, committed]) await step;
      return withPropertyNames<Row>((await acted).rows);
    });
  }

  /** Commits `work` at once, whatever becomes of the open transaction. */
  separately<Result>(work: () => Promise<Result>): Promise<Result> {
    return inScope({ ...currentScope(), connection: undefined }, () => this.transaction(work));
  }

  async rows<Row>(query: Query<Row> | Sql): Promise<Row[]> {
    const { rows } = await this.send(query);
    return query instanceof Sql ? rows : withPropertyNames<Row>(rows);
  }

  async row<Row>(query: Query<Row> | Sql): Promise<Row | undefined> {
    return (await this.rows(query))[0];
  }

  /** For a query that always gives a row, such as an aggregate or an insert. */
  async one<Row>(query: Query<Row> | Sql): Promise<Row> {
    const row = await this.row<Row>(query);
    if (!row) throw new Error('The query gave no row');
    return row;
  }

  /** Gives the number of rows changed. */
  async run(query: Query<unknown> | Sql): Promise<number> {
    return (await this.send(query)).rowCount ?? 0;
  }

  /** Leaves a write for the commit, which sends all such as one statement. They must not touch the same row. */
  runWithCommit(query: Sql): void {
    const { connection, lastWrites } = currentScope() ?? {};
    if (!connection || !lastWrites) throw new Error('No transaction is open');
    lastWrites.push(query);
  }

  /**
   * One page of an ordered query. The rest is counted only when the page cannot tell. For a large table, pass the same
   * rows `unordered`, or the count sorts them all.
   */
  async list<Row>(ordered: Sql, paging: PageQuery, unordered = ordered): Promise<List<Row>> {
    const items = await this.rows<Row>(sql`${ordered} ${page(paging)}`);
    const isLastPage = items.length < paging.limit && (items.length > 0 || paging.offset === 0);
    if (isLastPage) return { items, total: paging.offset + items.length };
    const { total } = await this.one<{ total: number }>(
      sql`select count(*) as total from (${unordered}) as everything`,
    );
    return { items, total };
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
    if (rowsWritten >= WORTH_ANALYSING) await this.run(sql`analyze (skip_locked) ${raw(tables)}`);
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
        await abandon(connection);
        if (!isDeadlock(error) || attempts === DEADLOCK_ATTEMPTS) throw error;
      }
    }
  }

  private async send(query: Query<unknown> | Sql): Promise<QueryResult> {
    const connection = currentScope()?.connection;
    if (!connection) return this.pool.query(this.prepared(query));
    await this.flush();
    return write(connection, this.prepared(query));
  }

  /** SQL must see the entities that the transaction has changed so far. */
  private async flush(): Promise<void> {
    await currentScope()?.em?.flush();
  }

  /** A named statement is parsed and planned once per connection. */
  private prepared(query: Query<unknown> | Sql): QueryConfig {
    const { text, values } = query instanceof Sql ? query : compile(query);
    let name = this.statementNames.get(text);
    if (!name && this.statementNames.size < MOST_PREPARED_STATEMENTS) {
      name = `hoiban_${this.statementNames.size}`;
      this.statementNames.set(text, name);
    }
    return { name, text, values };
  }
}
