import { spawn } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { afterAll, afterEach, describe, expect, it, onTestFinished } from 'vitest';
import { startPrivateCluster, type PrivateCluster } from './private-cluster.ts';

// mkdtemp makes a folder that only we can enter, which is the hard case for root.
const parent = mkdtempSync(join(tmpdir(), 'hoiban-cluster-'));
const school = join(parent, '學校 $data');
const pidFile = (dataDir: string) => join(dataDir, 'postgres/data/postmaster.pid');
const started: PrivateCluster[] = [];

async function start(dataDir: string) {
  const cluster = await startPrivateCluster(dataDir);
  started.push(cluster);
  return cluster;
}

async function query({ url }: PrivateCluster, sql: string) {
  const client = new pg.Client(url).on('error', () => {});
  await client.connect();
  return client
    .query(sql)
    .then(({ rows }) => rows)
    .finally(() => client.end());
}

afterEach(() => Promise.all(started.splice(0).map((cluster) => cluster.stop())), 60_000);
afterAll(() => rmSync(parent, { recursive: true, force: true }), 60_000);

describe('the private cluster', { timeout: 120_000 }, () => {
  it('is made once when two commands start together, and runs until the last of them stops', async () => {
    const [first, second] = await Promise.all([start(school), start(school)]);
    expect(second.url).toBe(first.url);
    await query(first, `create table notes as select '深水埗𨋢' as note`);

    await first.stop();
    expect(await query(second, 'select length(note) from notes')).toEqual([{ length: 4 }]);
    await second.stop();
    expect(existsSync(pidFile(school))).toBe(false);
  });

  it('is durable, has the extensions, and lets nobody in without the password', async () => {
    const cluster = await start(school);
    await query(cluster, 'create extension btree_gist; create extension pg_trgm');
    const settings = ['fsync', 'synchronous_commit', 'full_page_writes', 'listen_addresses'];
    const values = await query(cluster, `select current_setting(unnest('{${settings}}'::text[])) as value`);
    expect(values.map(({ value }) => value)).toEqual(['on', 'on', 'on', '127.0.0.1']);
    const stranger = { ...cluster, url: cluster.url.replace(/:\w+@/, ':guess@') };
    await expect(query(stranger, 'select 1')).rejects.toThrow('password authentication failed');
  });

  it('runs a copy of the folder beside the original', async () => {
    cpSync(school, join(parent, 'copy'), { recursive: true });
    const original = await start(school);
    const copy = await start(join(parent, 'copy'));
    await query(copy, 'delete from notes');
    expect(await query(original, 'select note from notes')).toHaveLength(1);
  });

  it('comes back at the same address when PostgreSQL is killed', async () => {
    const cluster = await start(school);
    const pid = () => Number.parseInt(readFileSync(pidFile(school), 'utf8'));
    const killed = pid();
    process.kill(killed, 'SIGKILL');
    await expect.poll(pid, { timeout: 60_000 }).not.toBe(killed);
    await expect.poll(() => query(cluster, 'select note from notes'), { timeout: 60_000 }).toHaveLength(1);
  });

  it('is not fooled by a recorded process id that another program now has', async () => {
    const bystander = spawn('sleep', ['120']);
    onTestFinished(() => void bystander.kill());
    writeFileSync(pidFile(school), `${bystander.pid}\n${school}\n0\n5\n\n127.0.0.1\n\nready   \n`);
    const cluster = await start(school);
    expect(await query(cluster, 'select note from notes')).toHaveLength(1);
    await cluster.stop();
    expect(bystander.signalCode).toBeNull();
  });

  it('leaves alone a postgres folder that it did not make', async () => {
    mkdirSync(join(parent, 'other/postgres'), { recursive: true });
    await expect(start(join(parent, 'other'))).rejects.toThrow('is not a database that Hoiban made');
  });
});
