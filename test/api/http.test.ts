import { expect, test, vi } from 'vitest';
import { LIMITS } from '../../backend/src/contract/limits.ts';
import { log } from '../../backend/src/platform/logger.ts';
import { PASSWORD, ok } from '../support/client.ts';
import { ADMIN_EMAIL, schoolForFile } from '../support/school.ts';

const school = schoolForFile({ workers: false, env: { PUBLIC_URL: 'https://book.example.com', TRUST_PROXY: 'true' } });

function postRaw(body: string, type = 'application/json', language = 'en') {
  return fetch(`${school.url}/api/auth/register`, {
    method: 'POST',
    body,
    headers: { 'content-type': type, 'hoiban-language': language },
  });
}

test.each([
  [{ 'sec-fetch-site': 'cross-site' }, 403],
  [{ 'sec-fetch-site': 'same-site' }, 403],
  [{ origin: 'https://elsewhere.example.com' }, 403],
  [{ origin: 'null' }, 403],
  [{ 'sec-fetch-site': 'same-origin' }, 200],
  [{ origin: 'https://book.example.com' }, 200],
  [{}, 200],
])('a change sent with %j answers %i', async (headers, status) => {
  expect((await school.admin.send('PATCH', '/me', {}, headers)).status).toBe(status);
});

test('under https the cookie is secure and host-only, and every answer carries the security headers', async () => {
  const { headers } = await school.visitor().post('/auth/login', { email: ADMIN_EMAIL, password: PASSWORD });

  expect(headers.get('set-cookie')).toMatch(/^__Host-hoiban_session=.*; Secure/);
  expect(Object.fromEntries(headers)).toMatchObject({
    'content-security-policy': expect.stringContaining("default-src 'self'"),
    'strict-transport-security': expect.stringContaining('max-age'),
    'x-content-type-options': 'nosniff',
    'cache-control': 'no-store',
  });
});

test.each([
  ['broken JSON', '{"name":', 400, 'not valid JSON'],
  ['a body that is too large', JSON.stringify({ name: 'x'.repeat(LIMITS.bodyBytes) }), 413, '256 kB'],
  ['deep nesting', `{"name":${'['.repeat(50_000)}${']'.repeat(50_000)}}`, 400, 'nested 16 deep'],
  ['a long list', JSON.stringify({ name: Array(1001).fill(0) }), 400, '1000 items'],
  ['a NUL', '{"name":"a\\u0000b"}', 400, 'cannot be stored'],
  ['half a surrogate pair', '{"name":"a\\ud800b"}', 400, 'cannot be stored'],
])('%s is refused with its cause', async (_what, body, status, cause) => {
  expect(await (await postRaw(body)).json()).toMatchObject({ status, detail: expect.stringContaining(cause) });
  expect((await (await postRaw(body, undefined, 'zh-Hant')).json()).detail).toMatch(/^\p{Script=Han}/u);
});

test('unknown routes, media types and malformed addresses get problem details', async () => {
  const answers = [
    await fetch(`${school.url}/api/nothing`),
    await postRaw('<a/>', 'application/xml'),
    await fetch(`${school.url}/api/classes/%E0%A4`),
  ];
  expect(answers.map(({ status, headers }) => [status, headers.get('content-type')?.split(';')[0]])).toEqual(
    [404, 415, 400].map((status) => [status, 'application/problem+json']),
  );
});

test('behind a proxy, a client cannot dodge a limit by writing its own X-Forwarded-For', async () => {
  const statuses = [];
  for (let attempt = 0; attempt < 11; attempt++) {
    const headers = { 'x-forwarded-for': `198.51.100.${attempt}, 203.0.113.7` };
    statuses.push(
      (await school.visitor().send('POST', '/auth/login', { email: 'target@example.com', password: 'guess' }, headers))
        .status,
    );
  }
  expect(statuses.slice(-2)).toEqual([401, 429]);
});

test('the request log names the route and the request id, and nothing that the caller typed', async () => {
  const logged = vi.spyOn(log, 'info');
  const { headers } = await school.admin.get('/admin/applications?q=Secret');
  await ok(school.admin.get('/me'));

  expect(logged.mock.calls[0][0]).toMatchObject({
    route: '/api/admin/applications',
    requestId: headers.get('x-request-id'),
  });
  expect(JSON.stringify(logged.mock.calls)).not.toContain('Secret');
});

test('both sites answer at any of their paths, and their assets are compressed and immutable', async () => {
  for (const [path, assets] of [
    ['/start/anything', '/assets/'],
    ['/admin/class/anything', '/admin/assets/'],
  ]) {
    const page = await fetch(school.url + path);
    expect(page.headers.get('cache-control')).toBe('no-cache');
    const [, script] = (await page.text()).match(new RegExp(`src="(${assets}[^"]+\\.js)"`))!;
    const { headers } = await fetch(school.url + script, { headers: { 'accept-encoding': 'br' } });
    expect([headers.get('content-encoding'), headers.get('cache-control')]).toEqual([
      'br',
      'public, max-age=31536000, immutable',
    ]);
  }
  expect((await fetch(`${school.url}/assets/gone.js`)).status).toBe(404);
});
