import { randomBytes } from 'node:crypto';
import { Client } from 'pg';

export async function onServer(statement: string) {
  const client = new Client(process.env.TEST_DATABASE_URL);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

/** A database on the run's server: empty, or a copy of `template`. */
export async function createDatabase(template = 'template1') {
  const name = `hoiban_test_${randomBytes(6).toString('hex')}`;
  await onServer(`create database ${name} template ${template} strategy wal_log`);
  const url = new URL(process.env.TEST_DATABASE_URL!);
  url.pathname = name;
  return { name, url: url.href, drop: () => onServer(`drop database ${name} with (force)`) };
}
