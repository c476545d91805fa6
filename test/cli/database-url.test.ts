import { once } from 'node:events';
import { createRequire } from 'node:module';
import { connect, createServer, type Socket } from 'node:net';
import { TLSSocket } from 'node:tls';
import { expect, onTestFinished, test } from 'vitest';
import { PASSWORD, ok } from '../support/client.ts';
import { createDatabase } from '../support/databases.ts';
import { installationForTest } from '../support/installation.ts';

const SSL_REQUEST = 80877103;
/** The loopback mail server's own, which no authority has signed. */
const { key, cert } = createRequire(import.meta.url)('smtp-server/lib/tls-options.js')();

/** An empty database behind what PgBouncer is in session mode: it ends TLS, and refuses a client with start-up options. */
async function behindPooler({ hasTls }: { hasTls: boolean }) {
  const database = await createDatabase();
  const url = new URL(database.url);
  const upstream = { host: url.hostname, port: Number(url.port || 5432) };

  function admit(client: Socket) {
    client.on('error', () => {});
    client.once('data', (packet: Buffer) => {
      if (packet.readInt32BE(4) === SSL_REQUEST) {
        if (!hasTls) return client.end('N');
        return client.write('S', () => admit(new TLSSocket(client, { isServer: true, key, cert })));
      }
      if (packet.includes('\0options\0') || hasTls !== client instanceof TLSSocket) return client.destroy();
      const server = connect(upstream).on('error', () => client.destroy());
      server.write(packet);
      client.pipe(server).pipe(client);
    });
  }
  const pooler = createServer({ noDelay: true }, admit).listen(0, '127.0.0.1');
  await once(pooler, 'listening');
  onTestFinished(() => database.drop().finally(() => pooler.close()));
  url.host = `127.0.0.1:${pooler.address().port}`;
  return url.href;
}

test('jobs run through a session pooler, with sslmode=require and a private certificate', async () => {
  const school = await installationForTest({
    DATABASE_URL: `${await behindPooler({ hasTls: true })}?sslmode=require`,
    ADMIN_EMAIL: 'admin@example.com',
    ADMIN_PASSWORD: PASSWORD,
  });
  const { output } = await school.spawn(['start']).ready();
  expect(output).not.toContain('WARNING');
  const admin = await school.visitor().logIn('admin@example.com');
  await school.visitor().register({ name: 'Sample Student', email: 'student@example.com' });
  await expect.poll(async () => (await ok(admin.get('/admin/inbox'))).total).toBeGreaterThan(0);
});

test.each([
  ['sslmode=verify-full', true, /^The certificate .* not accepted.*\nIn DATABASE_URL, give sslrootcert.*\n$/],
  ['sslrootcert=system', true, /^The certificate .* not accepted/],
  ['sslmode=require', false, /^The server does not support SSL.* Check sslmode in DATABASE_URL.\n$/],
])('a server that cannot give what %s asks for is refused, naming the setting', async (option, hasTls, message) => {
  const school = await installationForTest({ DATABASE_URL: `${await behindPooler({ hasTls })}?${option}` });
  expect(await school.run(['backup', 'file'])).toEqual({ code: 1, output: expect.stringMatching(message) });
});
