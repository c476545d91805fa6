import { once } from 'node:events';
import { connect, createServer, type Socket } from 'node:net';
import { lastingPort } from './servers.ts';

/** The way from the app to its database, which can be cut while both stay up. */
export async function cableTo(databaseUrl: string) {
  const [target, port] = [new URL(databaseUrl), await lastingPort()];
  const sockets = new Set<Socket>();
  let isCut = false;
  const server = createServer({ noDelay: true }, (near) => {
    if (isCut) return void near.destroy();
    const far = connect({ host: target.hostname, port: Number(target.port), noDelay: true });
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      sockets.add(from);
      from.on('error', () => {}).on('close', () => (sockets.delete(from), to.end()));
      from.pipe(to);
    }
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  const cable = {
    url: Object.assign(new URL(target), { port }).href,
    /** What the app sends still arrives, a commit too, but no answer comes back. */
    loseAnswers() {
      for (const socket of sockets) if (socket.remotePort === Number(target.port)) socket.unpipe();
    },
    cut() {
      isCut = true;
      for (const socket of sockets) socket.destroy();
    },
    mend: () => void (isCut = false),
    close: () => (cable.cut(), server.close()),
  };
  return cable;
}
