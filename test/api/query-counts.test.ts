import { Client as Connection, Pool } from 'pg';
import { beforeAll, expect, test, vi } from 'vitest';
import { currentScope } from '../../backend/src/platform/scope.ts';
import { stageOn, type Stage } from '../shipped/stage.ts';
import { ok, type Client } from '../support/client.ts';
import { HSK_3, MONDAY } from '../support/forming.ts';
import { isPlainGet, routesOf } from '../support/routes.ts';
import { schoolForFile } from '../support/school.ts';

const school = schoolForFile();
let small, large;

/** The statements that one request sends, the cookie's lookup included. Those of the workers are told apart by scope. */
async function measure(client: Client, path: string) {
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
  expect(status, path).toBe(200);
  const queries = requestIds.filter((id) => id === headers.get('x-request-id')).length;
  return { queries, rows: body.items?.length };
}

/** One more of everything: in the school, in one class, and for one family. */
async function grow(s: Stage, family: Client, classId: string, round: number) {
  const { id: tutorId } = await s.tutor();
  await family.join((await s.class({ tutorId, day: 'Friday', time: `${round}:00 PM` })).id);
  await ok(family.post('/availability', { classTypeId: (await s.course()).id, availabilities: MONDAY, ...HSK_3 }));
  await s.post('/admin/closures', { name: s.name('Closure'), firstDate: `2027-04-0${round}` });
  const { id: nearlyFull } = await s.course();
  await Promise.all(['3', '3', '4'].map((goalLevel) => s.request(nearlyFull, { goal: 'hsk', goalLevel })));
  await Promise.all([s.seat(classId), s.offer(), s.proposal(), s.application()]);
  await school.settle();
}

beforeAll(async () => {
  const stage = stageOn(school);
  const [family, { id: classId }] = [await stage.family(), await stage.class()];
  const lesson = await stage.first(`/admin/lessons?classId=${classId}`);
  const pages = (await routesOf(school)).routes
    .filter(isPlainGet)
    .map(({ path }) => (path === '/admin/audit-trail' ? `${path}?classId=${classId}` : path))
    .concat(
      `/class-types/${school.mandarin}/heatmap`,
      `/admin/classes/${classId}`,
      `/admin/classes/${classId}/enrollments`,
      `/admin/lessons/${lesson.id}/attendance`,
      `/admin/students/${family.learnerId}`,
    );
  async function measureAll() {
    const counts = {};
    for (const page of pages) {
      // A page that is full costs one more query, for the total.
      const whole = `${page}${page.includes('?') ? '&' : '?'}limit=1000`;
      counts[page] = await measure(page.startsWith('/admin') ? school.admin : family, whole);
    }
    return counts;
  }

  await grow(stage, family, classId, 1);
  small = await measureAll();
  for (const round of [2, 3, 4]) await grow(stage, family, classId, round);
  large = await measureAll();
});

test('no page takes more queries in a school four times the size', () => {
  const grown = Object.keys(small).filter((page) => large[page].queries > small[page].queries);
  expect(grown.map((page) => `${page}: ${small[page].queries}, then ${large[page].queries}`)).toEqual([]);
});

test.each([
  '/classes',
  '/class-types',
  '/me/enrollments',
  '/me/availability',
  '/admin/classes',
  '/admin/class-types',
  '/admin/lessons',
  '/admin/closures',
  '/admin/tutors',
  '/admin/applications',
  '/admin/students',
  '/admin/availability',
  '/admin/emails',
  '/admin/proposals',
  '/admin/near-misses',
])('%s was measured with some rows, and with more', (page) => {
  expect(small[page].rows).toBeGreaterThan(0);
  expect(large[page].rows).toBeGreaterThan(small[page].rows);
  expect(small[page].queries).toBeGreaterThan(1);
});

test('a family’s busiest pages take one or two queries beside the cookie’s', () => {
  const pages = ['/classes', '/class-types', '/me/enrollments', `/class-types/${school.mandarin}/heatmap`];
  expect(pages.map((page) => large[page].queries)).toEqual([2, 2, 3, 2]);
});
