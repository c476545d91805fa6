import { afterAll, beforeAll, expect, test } from 'vitest';
import { PASSWORD } from '../support/client.ts';
import { startMailServer } from '../support/mail-server.ts';
import { tokenIn } from '../support/mail.ts';
import { routesOf } from '../support/routes.ts';
import { startWhatsAppServer } from '../support/whatsapp-server.ts';
import { calls, missingCalls } from './all-calls.ts';
import { prepare, send } from './call.ts';
import { unpackProduct } from './packed-product.ts';
import { stageOn, type Stage } from './stage.ts';

let product, mailbox, meta, server, routes;
let stage: Stage;

beforeAll(async () => {
  [product, mailbox, meta] = await Promise.all([unpackProduct(), startMailServer(), startWhatsAppServer()]);
  const school = await product.startOnNewDatabase({
    ...meta.env,
    SMTP_URL: mailbox.url,
    MAIL_FROM: 'school@example.com',
    ADMIN_EMAIL: 'admin@example.com',
    ADMIN_PASSWORD: PASSWORD,
    LOG_LEVEL: 'error',
  });
  server = school.server;
  ({ routes } = await routesOf(school));
  stage = stageOn({
    admin: await school.visitor().logIn('admin@example.com'),
    visitor: school.visitor,
    mailbox,
    async unclaimedSchool() {
      const other = await product.startOnNewDatabase();
      return { visitor: other.visitor(), token: tokenIn({ text: other.server.output }) };
    },
  });
});
afterAll(() => Promise.all([product.remove(), mailbox.stop(), meta.stop()]));

test('every operation has a call in test/shipped/calls', () => {
  expect(missingCalls(routes)).toBe('');
});

test.each(Object.keys(calls))('%s succeeds', async (operation) => {
  const route = routes.find(({ name }) => name === operation);
  expect(route, 'the operation in the OpenAPI document').toBeDefined();
  const logged = server.output.length;
  const { status, body } = await send(operation, await prepare(stage, calls[operation], route.access));
  const successes = Object.keys(route.operation.responses)
    .map(Number)
    .filter((code) => code < 400);
  expect(successes, `${JSON.stringify(body).slice(0, 500)}\n${server.output.slice(logged)}`).toContain(status);
});

test.each(['/', '/admin', '/api/docs'])('the page %s comes with its scripts and styles', async (path) => {
  const page = await fetch(stage.admin.origin + path);
  const files = [...(await page.text()).matchAll(/(?:src|href)=["']([^"']+\.(?:js|css))["']/g)].map(([, file]) => file);
  expect(files).not.toEqual([]);
  for (const file of files) {
    const { status, headers } = await fetch(new URL(file, page.url));
    expect([status, headers.get('content-type')], file).toEqual([200, expect.stringMatching(/javascript|css/)]);
  }
});

test('no request or job has logged an error', () => {
  expect(server.output.split('\n').filter((line) => /"level":("error"|50)/.test(line))).toEqual([]);
});
