import * as fc from 'fast-check';
import { cloneDeep, set } from 'es-toolkit/compat';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { calls, missingCalls } from '../shipped/all-calls.ts';
import { encode, prepare, send, type Call } from '../shipped/call.ts';
import { stageOn, type Stage } from '../shipped/stage.ts';
import { tokenIn } from '../support/mail.ts';
import { routesOf } from '../support/routes.ts';
import { schoolForFile, schoolForTest } from '../support/school.ts';
import { startWhatsAppServer } from '../support/whatsapp-server.ts';

const meta = await startWhatsAppServer();
afterAll(meta.stop);
const school = schoolForFile({ env: meta.env });
let stage: Stage;
let routes, schemas;

beforeAll(async () => {
  ({ routes, schemas } = await routesOf(school));
  stage = stageOn({
    ...school,
    async unclaimedSchool() {
      const other = await schoolForTest({ env: { ADMIN_EMAIL: '', ADMIN_PASSWORD: '', SMTP_URL: '' } });
      return { visitor: other.visitor(), token: tokenIn({ text: other.setupLink }) };
    },
  });
});

const AWKWARD = [
  '',
  ' ',
  '\0',
  '\ud800',
  "'; drop table users; --",
  '%_\\',
  '$1 ?',
  '{"a"}',
  '<script>',
  'a\r\nBcc: b@example.com',
  '__proto__',
  'constructor',
  '𨋢'.repeat(400),
  '0000-00-00',
  '2027-02-30',
  '9999-12-31',
  '2027-13',
  '2027-03-01T25:00:00Z',
  'Sunday-8:30 PM',
  -1,
  0,
  1.5,
  2 ** 31,
  2 ** 53,
  1e308,
  null,
  true,
  [],
  [null],
  [[]],
  {},
  { $ne: null },
];
const awkward = fc.oneof(
  { weight: 5, arbitrary: fc.constantFrom(...AWKWARD) },
  { weight: 1, arbitrary: fc.jsonValue({ maxDepth: 2 }) },
);
const UNKNOWN_ID = '00000000-0000-4000-8000-000000000000';
const VALUES_PER_FIELD = 6;

/** Each place in a schema where a value can go, with the values that it lists. */
function placesIn(schema, path: string[]): { path: string[]; listed: unknown[] }[] {
  if (schema.$ref) return placesIn(schemas[schema.$ref.split('/').at(-1)], path);
  const parts = schema.items ? { 0: schema.items } : (schema.properties ?? {});
  return [
    { path, listed: path[0] === 'query' ? (schema.enum ?? []) : [] },
    ...Object.entries(parts).flatMap(([name, part]) => placesIn(part, [...path, name])),
  ];
}

/** One field at a time, so that the awkward value gets past the others and into the service. */
function changesFor({ parameters = [], requestBody }, seed: number) {
  const body = Object.values(requestBody?.content ?? {})[0];
  const places = [
    ...parameters.flatMap((parameter) => placesIn(parameter.schema, [parameter.in, parameter.name])),
    ...(body ? placesIn(body.schema, ['body']) : []),
  ];
  return Promise.all(
    places.map(async ({ path, listed }, index) => {
      const values = await fc.sample(awkward, { seed: seed + index, numRuns: VALUES_PER_FIELD });
      return [...listed, UNKNOWN_ID, ...values].map((value) => ({ path, value }));
    }),
  ).then((changes) => changes.flat());
}

function changed({ as, ...call }: Call, [where, ...path]: string[], value: unknown): Call {
  // An empty or dotted segment would name another route.
  if (where === 'path')
    return { as, ...call, path: { ...call.path, [path[0]]: value === UNKNOWN_ID ? value : `x${encode(value)}` } };
  if (where !== 'body' || !(call.body instanceof FormData) || path.length === 0) {
    return { as, ...call, ...set({ [where]: cloneDeep(path.length > 0 ? call[where] : {}) }, [where, ...path], value) };
  }
  const [part, ...inPart] = path;
  const [body, text] = [new FormData(), JSON.stringify(value)];
  for (const [name, content] of call.body) body.set(name, content);
  const valid = body.get(part) ?? '{}';
  if (valid instanceof File) body.set(part, new File([text], `${text.slice(0, 20)}${valid.name}`));
  else body.set(part, inPart.length > 0 ? JSON.stringify(set(JSON.parse(valid), inPart, value)) : text);
  return { as, ...call, body };
}

test('every operation has a valid call to start from', () => {
  expect(missingCalls(routes)).toBe('');
});

test.each(Object.keys(calls))('%s answers malformed input without a server error', async (name) => {
  const { access, operation } = routes.find((route) => route.name === name);
  const newCall = () => prepare(stage, calls[name], access);
  const forgetLimits = () => school.database.pool.query('delete from rate_limits');
  let call = await newCall();
  let isUsed = false;
  const failures = [];

  for (const { path, value } of await changesFor(operation, name.length * 100)) {
    const { status } = await send(name, changed(call, path, value));
    if (status >= 500) failures.push(`${path.join('.')} = ${JSON.stringify(value)}`);
    if (status === 429) await forgetLimits();
    // A success can use up its record or its login, and what follows would then be refused unread.
    if (isUsed && [401, 404, 409].includes(status)) [call, isUsed] = [await newCall(), false];
    isUsed ||= status < 400 && !name.startsWith('GET');
  }
  expect(failures).toEqual([]);

  // The same request unchanged succeeds, so those above had the route, the role and the record to reach its handler.
  await forgetLimits();
  const { status, body } = await send(name, isUsed ? await newCall() : call);
  expect(status, JSON.stringify(body).slice(0, 500)).toBeLessThan(400);
});
