import { Client as Connection, Pool } from 'pg';
import { beforeAll, expect, test, vi } from 'vitest';
import { seedDemoSchool } from '../../backend/src/demo/demo-school.ts';
import { currentScope } from '../../backend/src/platform/scope.ts';
import { ok, type Client } from '../support/client.ts';
import { schoolForFile } from '../support/school.ts';

const school = schoolForFile({ env: { SMTP_URL: '' } });
let student: Client;

beforeAll(async () => {
  const { email, password } = (await seedDemoSchool(school.app)).find(({ role }) => role === 'student')!;
  student = await school.visitor().logIn(email, password);
  await school.settle();
});

/** The statements that one request sends, the cookie's lookup included. Those of the workers are told apart by scope. */
async function queriesFor(client: Client, path: string) {
  const requestIds: (string | undefined)[] = [];
  const connect = Pool.prototype.connect;
  const query = Connection.prototype.query;
  // Outside a transaction each statement borrows a connection; inside one it uses the scope's.
  vi.spyOn(Pool.prototype, 'connect').mockImplementation(function (...args) {
    requestIds.push(currentScope()?.requestId);
    return connect.apply(this, args);
  });
  vi.spyOn(Connection.prototype, 'query').mockImplementation(function (...args) {
    if (currentScope()?.connection === this) requestIds.push(currentScope()?.requestId);
    return query.apply(this, args);
  });
  const { status, headers, body } = await client.get(path);
  vi.restoreAllMocks();
  expect(status).toBe(200);
  expect(body.items?.length ?? 1).toBeGreaterThan(0);
  return requestIds.filter((id) => id === headers.get('x-request-id')).length;
}

test.each([
  ['/classes', 2],
  ['/classes?limit=2', 2],
  ['/class-types', 2],
  ['/me/enrollments', 2],
])('a student’s %s takes %i queries', async (path, queries) => {
  expect(await queriesFor(student, path)).toBe(queries);
});

test('the heatmap takes one query beside the cookie’s', async () => {
  expect(await queriesFor(student, `/class-types/${school.mandarin}/heatmap`)).toBe(2);
});

test.each([
  ['/admin/classes', 2],
  ['/admin/class-types', 2],
  ['/admin/tutors', 3],
  ['/admin/applications', 3],
  ['/admin/students', 5],
  ['/admin/availability', 2],
  ['/admin/emails', 2],
  ['/admin/proposals', 10],
  ['/admin/near-misses', 3],
])('the whole of %s takes %i queries, however many rows it has', async (path, queries) => {
  expect((await ok(school.admin.get(path))).total).toBeGreaterThan(0);
  expect(await queriesFor(school.admin, `${path}?limit=1000`)).toBe(queries);
});
