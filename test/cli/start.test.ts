import { globSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { SMTPServer } from 'smtp-server';
import { describe, expect, it, onTestFinished } from 'vitest';
import { freePort } from '../../backend/src/platform/cluster/free-port.ts';
import { ok, PASSWORD } from '../support/client.ts';
import { createDatabase } from '../support/databases.ts';
import { installationForTest } from '../support/installation.ts';

const STUDENT = { name: 'Sample Student', email: 'student@example.com' };
const tokenIn = (output: string) => /token=([\w-]+)/.exec(output)?.[1];

describe('hoiban start', { timeout: 300_000 }, () => {
  it('needs no settings, shares its database with other commands, and keeps its data through a crash', async () => {
    const school = await installationForTest();
    const first = await school.spawn(['start']).ready();
    for (const path of ['/admin', '/admin/queues', '/api/docs']) expect(first.output).toContain(school.origin + path);
    const owner = { name: 'Sample Owner', email: 'owner@example.com', password: PASSWORD };
    await ok(school.visitor().post('/auth/setup', { token: tokenIn(first.output), ...owner }));
    const postgresPid = school.postgresPid();

    const [added, second] = await Promise.all([
      school.run(['admin', 'add', 'Ops@Example.com', '--role', 'ops']),
      school.run(['start']),
    ]);
    expect(second).toEqual({ code: 1, output: expect.stringMatching(/^Port \d+ is in use.* set PORT/m) });
    await ok(school.visitor().post('/auth/reset-password', { token: tokenIn(added.output), password: PASSWORD }));
    const ops = await school.visitor().logIn('ops@example.com');
    expect(await ok(ops.get('/me'))).toMatchObject({ role: 'ops' });

    await first.stop('SIGKILL');
    const restarted = await school.spawn(['start']).ready();
    expect(school.postgresPid()).toBe(postgresPid);
    expect(restarted.output).not.toContain('no admin yet');
    await school.visitor().logIn(owner.email);

    expect(await restarted.stop('SIGTERM')).toBe(0);
    expect(school.postgresPid()).toBeUndefined();
  });

  it('finishes the mail in hand on Ctrl-C, leaves no process, and does not send it again', async () => {
    const held = Promise.withResolvers<() => void>();
    const recipients: string[] = [];
    const smtp = new SMTPServer({
      disabledCommands: ['AUTH', 'STARTTLS'],
      disableReverseLookup: true,
      onData(stream, { envelope }, accept) {
        recipients.push(envelope.rcptTo[0].address);
        stream.resume().on('end', () => (recipients.length === 1 ? held.resolve(accept) : accept()));
      },
    });
    const smtpPort = await freePort();
    smtp.on('error', () => {}).listen(smtpPort, '127.0.0.1');
    onTestFinished(() => smtp.close());
    const school = await installationForTest({ SMTP_URL: `smtp://127.0.0.1:${smtpPort}` });

    // In a group of its own, which gets the signal as a terminal would send it.
    const server = await school.spawn(['start'], {}, { detached: true }).ready();
    await school.visitor().register(STUDENT);
    const accept = await held.promise;
    process.kill(-server.pid, 'SIGINT');
    process.kill(server.pid, 'SIGINT');
    await expect.poll(() => server.output).toContain('Stopping');
    expect(school.postgresPid()).toBeDefined();
    accept();
    expect(await server.exited).toBe(0);
    expect(school.postgresPid()).toBeUndefined();

    const metricsPort = await freePort();
    await school.spawn(['start'], { METRICS_PORT: metricsPort }).ready();
    await school.visitor().logIn(STUDENT.email);
    const metrics = await (await fetch(`http://127.0.0.1:${metricsPort}/metrics`)).text();
    expect(metrics).toContain('hoiban_outbox_entries{queue="email"} 0');
    expect(recipients).toEqual([STUDENT.email]);
  });

  it('shows a sample school, away from the real database, and prints logins that work', async () => {
    const school = await installationForTest();
    const real = { DATABASE_URL: `postgres://127.0.0.1:${await freePort()}/real-school` };
    const { output } = await school.spawn(['start', '--demo'], real).ready();
    expect(output).toContain('hoiban-demo');
    const [, email, password] = /admin +(\S+) +password: (.+)/i.exec(output)!;
    const admin = await school.visitor().logIn(email, password);
    expect((await ok(admin.get('/admin/classes'))).total).toBeGreaterThan(5);
  });
});

describe('the built server', () => {
  // The compiler leaves an `import()` inside a decorated class as it is written.
  it('imports no TypeScript file', () => {
    const files = globSync(join(import.meta.dirname, '../../dist/backend/**/*.js'));
    expect(files.length).toBeGreaterThan(100);
    expect(files.filter((file) => /(from |import\()['"]\.[^'"]*\.tsx?['"]/.test(readFileSync(file, 'utf8')))).toEqual(
      [],
    );
  });

  it('reads a calendar of holidays', async () => {
    const database = await createDatabase();
    onTestFinished(database.drop);
    const admin = { ADMIN_EMAIL: 'admin@example.com', ADMIN_PASSWORD: PASSWORD };
    const school = await installationForTest({ DATABASE_URL: database.url, ...admin });
    await school.spawn(['api']).ready();
    const lines = 'BEGIN:VCALENDAR BEGIN:VEVENT SUMMARY:清明節 DTSTART:20990405 END:VEVENT END:VCALENDAR';
    const form = new FormData();
    form.set('file', new File([lines.replaceAll(' ', '\r\n')], 'holidays.ics'));

    const { closures } = await ok(
      (await school.visitor().logIn(admin.ADMIN_EMAIL)).post('/admin/closures/read-calendar', form),
    );
    expect(closures).toMatchObject([{ name: '清明節', firstDate: '2099-04-05' }]);
  });
});

describe('a command that cannot work', () => {
  it('names a bad setting, also from .env', async () => {
    const school = await installationForTest();
    writeFileSync(join(school.folder, '.env'), 'SMTP_URL=mail.example.com\n');
    expect(await school.run(['start'], { PORT: 'eighty' })).toEqual({
      code: 1,
      output: expect.stringMatching(/^Check .*\nPORT must be a whole number.*\nSMTP_URL must be a URL.*\n$/),
    });
  });

  it('says which database it cannot reach or use, without the password', async () => {
    const school = await installationForTest();
    const dropped = await createDatabase();
    await dropped.drop();
    const [unreachable, missing] = await Promise.all([
      school.run(['backup', 'file'], { DATABASE_URL: `postgres://me:hunter2@127.0.0.1:${school.port}/school` }),
      school.run(['backup', 'file'], { DATABASE_URL: dropped.url }),
    ]);
    expect(unreachable.code).toBe(1);
    expect(unreachable.output).toMatch(/^Cannot reach PostgreSQL at 127.0.0.1:\d+\/school .*\n$/);
    expect(unreachable.output).not.toContain('hunter2');
    expect(missing.output).toMatch(/^PostgreSQL at .* refused: database .* does not exist.*\n$/);
  });

  it('refuses a malformed address, and a backup of a folder with no school in it', async () => {
    const school = await installationForTest();
    expect(await school.run(['admin', 'add', 'nobody'])).toEqual({
      code: 1,
      output: 'nobody is not a valid email address.\n',
    });
    expect(await school.run(['backup', 'file'])).toEqual({ code: 1, output: expect.stringContaining('no school in') });
  });
});
