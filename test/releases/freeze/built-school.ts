import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ModuleRef } from '@nestjs/core';
import { Client as Connection } from 'pg';
import { freePort } from '../../../backend/src/platform/cluster/free-port.ts';
import { Client, PASSWORD } from '../../support/client.ts';
import { createDatabase } from '../../support/databases.ts';
import { startMailServer } from '../../support/mail-server.ts';
import { waitFor } from '../../support/wait-for.ts';

export const BUILD = join(import.meta.dirname, '../../../dist/backend');
export const loadBuilt = (path: string) => import(pathToFileURL(join(BUILD, path)).href);

/** The build, served from this process so that its clock can be set and its workers stopped. */
export async function startBuiltSchool(startsAt: string) {
  const [{ run }, { migrate }, { parseConfig }, { Clock }, { HandlerRegistry }, { JobRunner }] = await Promise.all(
    [
      'app/run.js',
      'app/migrate.js',
      'platform/config.js',
      'platform/clock.js',
      'platform/events/handler-registry.js',
      'platform/queues/job-runner.js',
    ].map(loadBuilt),
  );
  const [store, mailbox] = await Promise.all([createDatabase(), startMailServer()]);
  let now = new Date(startsAt);
  const clock = Object.assign(new Clock(), { now: () => new Date(now) });
  const config = parseConfig({
    PORT: String(await freePort()),
    SMTP_URL: mailbox.url,
    MAIL_FROM: 'Sample School <school@example.com>',
    ADMIN_EMAIL: 'admin@example.com',
    ADMIN_PASSWORD: PASSWORD,
    LOG_LEVEL: process.env.LOG_LEVEL ?? 'silent',
  });
  await migrate(store.url);
  const api = await run(config, { databaseUrl: store.url, api: true, clock });
  let workers = await run(config, { databaseUrl: store.url, workers: true, clock });
  const connection = new Connection(store.url);
  await connection.connect();
  const visitor = () => new Client(config.publicUrl);
  const registry = api.app.get(HandlerRegistry);
  const runner = await api.app.get(ModuleRef).create(JobRunner);

  const school = {
    databaseUrl: store.url,
    mailbox,
    visitor,
    admin: await visitor().logIn(config.adminEmail),
    handlers: [...registry.byName.values()],
    now: clock.now,
    rows: async (statement: string) => (await connection.query(statement)).rows,

    /** Waits until all owed work is done or has failed once, unless the workers have been stopped. */
    settle: () =>
      waitFor(
        'owed work',
        async () => !workers || !(await school.rows('select from outbox where failures = 0')).length,
      ),

    async travel(to: string) {
      await school.settle();
      now = new Date(to);
      for (const { name } of registry.sweeps) await runner.run(name, {});
      await school.settle();
    },

    /** One attempt at each queued mail of a kind, which may fail. It needs no workers. */
    async attemptMail(kind: string) {
      const owed = `select o.id from outbox o join emails m on m.id = o.subject_id join notices n on n.id = m.notice_id where n.kind = '${kind}'`;
      await Promise.allSettled((await school.rows(owed)).map(({ id }) => runner.run('mail.send', { outboxId: id })));
    },

    async stopWorkers() {
      await workers?.close();
      workers = undefined;
    },

    async stop() {
      await Promise.all([school.stopWorkers(), api.close(), connection.end()]);
      await Promise.all([mailbox.stop(), store.drop()]);
    },
  };
  return school;
}

export type BuiltSchool = Awaited<ReturnType<typeof startBuiltSchool>>;
