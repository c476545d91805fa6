import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Smtp } from '../../backend/src/notifications/email/smtp.ts';
import { parseConfig } from '../../backend/src/platform/config.ts';
import { log } from '../../backend/src/platform/logger.ts';
import { ok } from '../support/client.ts';
import { startMailServer } from '../support/mail-server.ts';
import { schoolForTest } from '../support/school.ts';

const USER = 'school@example.com';
const SECRET = 'p/a#s%41s?';
const LOGIN = { SMTP_USER: USER, SMTP_PASSWORD: SECRET };
/** The loopback server's certificate is self-signed. */
const TRUSTING = '?tls.rejectUnauthorized=false';

async function serverWithLogin({ offersTls = true, maxClients = Infinity } = {}) {
  const logins: object[] = [];
  const mailbox = await startMailServer({
    authOptional: false,
    allowInsecureAuth: true,
    authMethods: ['PLAIN', 'XOAUTH2'],
    disabledCommands: offersTls ? [] : ['STARTTLS'],
    maxClients,
    onAuth({ method, username, password, accessToken }, { secure }, done) {
      logins.push({ method, username, secure });
      done((password ?? accessToken) === SECRET ? null : new Error('Bad credentials'), { user: username });
    },
  });
  onTestFinished(mailbox.stop);
  const urlWith = (password: string) => mailbox.url.replace('//', `//school:${password}@`);
  return { ...mailbox, logins, urlWith };
}

async function tokenServer() {
  const requests: Record<string, string>[] = [];
  const server = createServer(async (request, response) => {
    const form = Object.fromEntries(new URLSearchParams(await text(request)));
    requests.push(form);
    const isKnown = form.client_secret === 'sample';
    response.statusCode = isKnown ? 200 : 401;
    response.end(JSON.stringify(isKnown ? { access_token: SECRET, expires_in: 3599 } : { error: 'invalid_client' }));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  const env = {
    SMTP_USER: USER,
    SMTP_OAUTH_TOKEN_URL: `http://127.0.0.1:${server.address().port}/token`,
    SMTP_OAUTH_CLIENT_ID: 'hoiban',
    SMTP_OAUTH_CLIENT_SECRET: 'sample',
  };
  return { requests, env };
}

async function sendWith(env: Record<string, string>) {
  const smtp = new Smtp(parseConfig(env));
  const failure = await smtp.send({ from: USER, to: 'family@example.com', text: 'Hello' });
  smtp.onApplicationShutdown();
  return failure;
}

test('any password works as a setting of its own, over STARTTLS and within the connections allowed', async () => {
  const server = await serverWithLogin({ maxClients: 2 });
  const school = await schoolForTest({ env: { SMTP_URL: server.url + TRUSTING, SMTP_CONNECTIONS: '2', ...LOGIN } });
  await ok(school.admin.patch('/admin/settings', { holdMail: true }));
  await school.students(6);
  await school.settle();
  await ok(school.admin.patch('/admin/settings', { holdMail: false }));
  await school.settle();
  expect(server.all).toHaveLength(6);
  expect(server.logins[0]).toEqual({ method: 'PLAIN', username: USER, secure: true });
  expect(await ok(school.admin.get('/admin/mail'))).toMatchObject({ isLoginExposed: false, problems: 0 });
});

test('the password is kept from a server without TLS, or with a certificate that is not trusted', async () => {
  const [plain, selfSigned] = [await serverWithLogin({ offersTls: false }), await serverWithLogin()];
  expect((await sendWith({ SMTP_URL: plain.url, ...LOGIN }))?.detail).toContain('STARTTLS');
  expect((await sendWith({ SMTP_URL: `${plain.urlWith('secret')}?requireTLS=true` }))?.detail).toContain('STARTTLS');
  expect((await sendWith({ SMTP_URL: selfSigned.url, ...LOGIN }))?.detail).toContain('certificate');
  expect([...plain.logins, ...selfSigned.logins]).toEqual([]);
});

test('a login in the URL works without TLS, with a warning in the log and for the console', async () => {
  const server = await serverWithLogin({ offersTls: false });
  const school = await schoolForTest({ env: { SMTP_URL: server.urlWith(encodeURIComponent(SECRET)) } });
  await ok(school.admin.post('/admin/mail/test'));
  await school.settle();
  expect(server.all).toHaveLength(1);
  const warn = vi.spyOn(log, 'warn');
  new Smtp(school.config).onApplicationShutdown();
  expect(warn).toHaveBeenCalledWith(expect.stringContaining('unencrypted'));
  expect(await ok(school.admin.get('/admin/mail'))).toMatchObject({ isLoginExposed: true });
});

test.each(['pa/ss', '123/abc', '123#abc', '12?abc', '100%^'])(
  '%s in the URL is refused with the remedy',
  (password) => {
    const start = () => parseConfig({ SMTP_URL: `smtp://school:${password}@127.0.0.1:587` });
    expect(start).toThrow(/^SMTP_URL .*percent-encoding.*SMTP_PASSWORD/);
    expect(start).not.toThrow(password);
  },
);

test('a refused login names percent-encoding if the URL may have changed the password', async () => {
  const server = await serverWithLogin();
  expect(await sendWith({ SMTP_URL: server.urlWith('pa%41ss') + TRUSTING })).toMatchObject({
    code: 'not_admitted',
    detail: expect.stringContaining('percent-encoding'),
  });
});

test.each([
  [{ SMTP_USER: USER }, 'SMTP_PASSWORD must be set with SMTP_USER'],
  [{ ...LOGIN, SMTP_URL: 'smtp://a:b@127.0.0.1' }, 'SMTP_URL must hold no user'],
  [{ SMTP_USER: USER, SMTP_OAUTH_CLIENT_ID: 'hoiban' }, 'SMTP_OAUTH_CLIENT_SECRET must be set'],
  [{ SMTP_OAUTH_TOKEN_URL: 'http://example.com/token' }, 'SMTP_OAUTH_TOKEN_URL must be an https:// address'],
])('half a login, or two, stops start-up: %j', (env, message) => expect(() => parseConfig(env)).toThrow(message));

test.each([
  [{ SMTP_OAUTH_SCOPE: 'mail' }, { grant_type: 'client_credentials', scope: 'mail' }],
  [{ SMTP_OAUTH_REFRESH_TOKEN: 'lasting' }, { grant_type: 'refresh_token', refresh_token: 'lasting' }],
])('OAuth2 logs in with %j', async (env, grant) => {
  const [server, tokens] = [await serverWithLogin(), await tokenServer()];
  expect(await sendWith({ SMTP_URL: server.url + TRUSTING, ...tokens.env, ...env })).toBeUndefined();
  expect(tokens.requests).toEqual([{ client_id: 'hoiban', client_secret: 'sample', ...grant }]);
  expect(server.logins).toEqual([{ method: 'XOAUTH2', username: USER, secure: true }]);
});

test('a refused OAuth2 client keeps the mail, and gives the reason', async () => {
  const [server, tokens] = [await serverWithLogin(), await tokenServer()];
  expect(
    await sendWith({ SMTP_URL: server.url + TRUSTING, ...tokens.env, SMTP_OAUTH_CLIENT_SECRET: 'old' }),
  ).toMatchObject({
    code: 'not_admitted',
    detail: expect.stringContaining('answered 401: invalid_client'),
  });
});
