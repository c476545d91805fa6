import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';

/** A loopback port on which nothing listens: the preferred one if possible. */
export async function freePort(preferred = 0): Promise<number> {
  const server = createServer();
  try {
    await once(server.listen(preferred || 0, '127.0.0.1'), 'listening');
  } catch (error) {
    if (preferred) return freePort();
    throw error;
  }
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}
