import { join } from 'node:path';
import { isProgram, outputOf, onPath } from '../lib/processes.js';
import { fromConda, fromDebian, supply } from './sources.js';

/** The path of a Redis-compatible server, which only the tests and benchmarks start. */
export async function supplyRedis() {
  if (process.env.REDIS_SERVER_BIN) return process.env.REDIS_SERVER_BIN;
  const installed = () => onPath('redis-server', 'valkey-server').find((path) => outputOf(path, '--version'));
  return supply({
    title: 'Redis',
    sources: [
      fromDebian('redis-server', installed),
      fromConda('valkey-server', (folder) => [join(folder, 'bin', 'valkey-server')].find(isProgram)),
    ],
    advice: 'Install redis-server or valkey-server, or set REDIS_SERVER_BIN to its path.',
  });
}
