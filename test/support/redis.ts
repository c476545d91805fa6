import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { tmpdir } from 'node:os';
import { freePort } from '../../backend/src/platform/cluster/free-port.ts';

export async function startRedis(...settings: string[]) {
  const port = await freePort();
  const options = ['--port', String(port), '--bind', '127.0.0.1', '--save', '', '--maxmemory-policy', 'noeviction'];
  const server = spawn(process.env.REDIS_SERVER_BIN ?? 'redis-server', [...options, ...settings], { cwd: tmpdir() });
  await new Promise((resolve, reject) => {
    server.once('error', reject).once('exit', () => reject(new Error('Redis did not start')));
    server.stdout.on('data', (text) => String(text).includes('Ready to accept connections') && resolve(undefined));
  });
  return {
    url: `redis://127.0.0.1:${port}`,
    async stop() {
      server.kill('SIGKILL');
      await once(server, 'exit');
    },
  };
}
