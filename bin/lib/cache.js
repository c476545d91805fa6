import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { say } from './processes.js';

const COMPLETE = '.complete';

export function cacheFolder(name = '') {
  return resolve(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'hoiban', name);
}

/** The cache's folder of this name, if it was filled to the end. */
export function cached(name) {
  return existsSync(join(cacheFolder(name), COMPLETE)) ? cacheFolder(name) : undefined;
}

/** Has `fill` create the cache's folder of this name, unless that is done. What an interrupted run left is discarded. */
export function fillCache(name, fill) {
  const folder = cacheFolder(name);
  return exclusively(folder, async () => {
    if (cached(name)) return folder;
    mkdirSync(cacheFolder(), { recursive: true });
    rmSync(folder, { recursive: true, force: true });
    await fill(folder);
    writeFileSync(join(folder, COMPLETE), '');
    return folder;
  });
}

/**
 * Runs `action` while no other launcher works on `folder`. The lock is a name in Linux's abstract socket namespace,
 * which the kernel frees however its holder dies. Other systems have none, and go without.
 */
export async function exclusively(folder, action) {
  if (process.platform !== 'linux') return action();
  const name = `\0hoiban-${createHash('sha256').update(folder).digest('hex')}`;
  let lock = await tryLock(name);
  if (!lock) say(`Waiting for another command that is preparing ${folder}`);
  while (!lock) lock = await sleep(250).then(() => tryLock(name));
  try {
    return await action();
  } finally {
    lock.close();
  }
}

function tryLock(name) {
  return new Promise((done, fail) => {
    const server = createServer();
    server.once('error', (error) => (error.code === 'EADDRINUSE' ? done(undefined) : fail(error)));
    server.listen(name, () => done(server));
  });
}
