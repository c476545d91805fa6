import { randomBytes } from 'node:crypto';
import { Client } from 'pg';

async function onServer(statement: string) {
  const client = new Client(process.env.TEST_DATABASE_URL);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

/** An empty database on the run's server. */
export async function createDatabase() {
  const name = `hoiban_test_${randomBytes(6).toString('hex')}`;
  await onServer(`create database ${name} strategy wal_log`);
  const url = new URL(process.env.TEST_DATABASE_URL!);
  url.pathname = name;
  return { url: url.href, drop: () => onServer(`drop database ${name} with (force)`) };
}
