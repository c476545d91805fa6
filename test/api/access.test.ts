import { Reflector } from '@nestjs/core';
import { expect, test, vi } from 'vitest';
import { AccountLinks } from '../../backend/src/auth/logins/account-links.ts';
import { ok, PASSWORD } from '../support/client.ts';
import { lessonsOf } from '../support/lessons.ts';
import { tokenIn } from '../support/mail.ts';
import { routesOf } from '../support/routes.ts';
import { schoolForFile } from '../support/school.ts';

const school = schoolForFile({ workers: false, env: { SMTP_URL: '' } });

/** Written out by hand, so that opening a route to the public takes a change here too. */
const OPEN_TO_ANYONE = [
  'GET /auth/options',
  'GET /auth/session',
  'GET /calendars/{token}/lessons.ics',
  'GET /class-types',
  'GET /class-types/{id}',
  'GET /class-types/{id}/heatmap',
  'GET /classes',
  'GET /classes/{id}',
  'GET /classes/{id}/trial-lessons',
  'GET /health',
  'GET /health/live',
  'GET /school',
  'GET /school/pictures/{name}',
  'GET /unsubscribe/one-click',
  'GET /webhooks/whatsapp',
  'POST /applications',
  'POST /auth/confirm-email',
  'POST /auth/forgot-password',
  'POST /auth/login',
  'POST /auth/login-link',
  'POST /auth/logout',
  'POST /auth/register',
  'POST /auth/request-link',
  'POST /auth/reset-password',
  'POST /auth/setup',
  'POST /unsubscribe',
  'POST /unsubscribe/one-click',
  'POST /webhooks/whatsapp',
];

/** All that the desk may do below /admin. Never settings, staff, exports, imports, the inbox or closing an account. */
const OPEN_TO_THE_DESK = [
  'DELETE /admin/availability/{id}',
  'DELETE /admin/closures/{id}',
  'DELETE /admin/closures/{id}/opt-outs/{classId}',
  'DELETE /admin/cover-requests/{id}',
  'DELETE /admin/credits/{id}',
  'DELETE /admin/enrollments/{id}',
  'DELETE /admin/guests/{id}',
  'DELETE /admin/lessons/{id}/leave/{learnerId}',
  'DELETE /admin/notes/{id}',
  'DELETE /admin/payment-claims/{id}',
  'DELETE /admin/to-tell/{id}/done',
  'GET /admin/accounts/{id}/ledger',
  'GET /admin/announcements',
  'GET /admin/announcements/{id}',
  'GET /admin/audit-trail',
  'GET /admin/availability',
  'GET /admin/cash-up',
  'GET /admin/class-types',
  'GET /admin/class-types/{id}',
  'GET /admin/classes',
  'GET /admin/classes/{id}',
  'GET /admin/classes/{id}/audience',
  'GET /admin/classes/{id}/enrollments',
  'GET /admin/closures',
  'GET /admin/closures/holidays',
  'GET /admin/closures/{id}',
  'GET /admin/closures/{id}/classes',
  'GET /admin/cover-requests',
  'GET /admin/credits',
  'GET /admin/demand',
  'GET /admin/demand/heatmap',
  'GET /admin/emails',
  'GET /admin/emails/{id}',
  'GET /admin/features',
  'GET /admin/guests',
  'GET /admin/guests/trial-counts',
  'GET /admin/lessons',
  'GET /admin/lessons/{id}',
  'GET /admin/lessons/{id}/attendance',
  'GET /admin/lessons/{id}/notes',
  'GET /admin/lessons/{id}/rooms',
  'GET /admin/lessons/{id}/substitutes',
  'GET /admin/mail',
  'GET /admin/mail/sample',
  'GET /admin/notices',
  'GET /admin/open-lessons',
  'GET /admin/overdue',
  'GET /admin/payment-claims',
  'GET /admin/payment-claims/{id}/screenshot',
  'GET /admin/renewals',
  'GET /admin/renewals/fees',
  'GET /admin/replies',
  'GET /admin/rooms',
  'GET /admin/rooms/{id}',
  'GET /admin/statistics',
  'GET /admin/students',
  'GET /admin/students/statistics',
  'GET /admin/students/{id}',
  'GET /admin/students/{id}/discount',
  'GET /admin/students/{id}/notes',
  'GET /admin/terms',
  'GET /admin/timetable',
  'GET /admin/timetable/rooms',
  'GET /admin/to-tell',
  'GET /admin/to-tell/counts',
  'GET /admin/today/absences',
  'GET /admin/today/lessons',
  'GET /admin/today/offers',
  'GET /admin/today/registers',
  'GET /admin/trends',
  'GET /admin/tutors',
  'GET /admin/tutors/{id}',
  'GET /admin/walk-ins/lookalikes',
  'PATCH /admin/accounts/{id}',
  'PATCH /admin/closures/{id}',
  'PATCH /admin/credits/{id}',
  'PATCH /admin/enrollments/{id}',
  'PATCH /admin/lessons/{id}/attendance',
  'PATCH /admin/students/{id}',
  'POST /admin/accounts',
  'POST /admin/accounts/{id}/billing-runs',
  'POST /admin/accounts/{id}/learners',
  'POST /admin/accounts/{id}/login-link',
  'POST /admin/accounts/{id}/merge',
  'POST /admin/announcements',
  'POST /admin/announcements/{id}/withdraw',
  'POST /admin/availability',
  'POST /admin/availability/{id}/resume',
  'POST /admin/classes/{id}/enrollments',
  'POST /admin/classes/{id}/enrollments/batch',
  'POST /admin/classes/{id}/lessons',
  'POST /admin/classes/{id}/messages',
  'POST /admin/closures',
  'POST /admin/closures/batch',
  'POST /admin/closures/read-calendar',
  'POST /admin/credits',
  'POST /admin/emails/retry',
  'POST /admin/emails/{id}/retry',
  'POST /admin/enrollments/{id}/accept',
  'POST /admin/enrollments/{id}/decline',
  'POST /admin/enrollments/{id}/move',
  'POST /admin/enrollments/{id}/prioritise',
  'POST /admin/invitations',
  'POST /admin/lessons/{id}/cancel',
  'POST /admin/lessons/{id}/guests',
  'POST /admin/lessons/{id}/leave',
  'POST /admin/lessons/{id}/move',
  'POST /admin/lessons/{id}/restore',
  'POST /admin/lessons/{id}/room',
  'POST /admin/lessons/{id}/substitute',
  'POST /admin/payment-claims/{id}/confirm',
  'POST /admin/payments',
  'POST /admin/renewals',
  'POST /admin/replies/{id}/done',
  'POST /admin/students/{id}/merge',
  'POST /admin/students/{id}/notes',
  'POST /admin/to-tell/{id}/done',
  'POST /admin/to-tell/{id}/open',
  'POST /admin/walk-ins',
  'PUT /admin/closures/{id}/opt-outs/{classId}',
  'PUT /admin/lessons/{id}/notes',
];

const LET_IN = 'let in';
const FAMILIES = ['student', 'tutor', 'formerTutor'];
const LOGGED_IN = [...FAMILIES, 'ops', 'desk', 'admin'];

function only(...allowed: string[]) {
  const verdicts = LOGGED_IN.map((who) => [who, allowed.includes(who) ? LET_IN : 403]);
  return { visitor: 401, ...Object.fromEntries(verdicts) };
}

const VERDICTS = {
  signed: { ...only(), visitor: 403 },
  anyone: { ...only(...LOGGED_IN), visitor: LET_IN },
  signedIn: only(...LOGGED_IN),
  tutor: only('tutor'),
  desk: only('desk', 'admin'),
  staff: only('ops', 'admin'),
  admin: only('admin'),
};

const DASHBOARD = [
  'GET /admin/queues',
  'GET /admin/queues/api/queues',
  'GET /admin/queues/queue/email',
  'PUT /admin/queues/api/queues/email/resume',
];

function accessOf({ name, path }) {
  if (path.startsWith('/webhooks/')) return 'signed';
  if (path.startsWith('/teach/')) return 'tutor';
  if (OPEN_TO_ANYONE.includes(name)) return 'anyone';
  if (OPEN_TO_THE_DESK.includes(name)) return 'desk';
  return path.startsWith('/admin/') ? 'admin' : 'signedIn';
}

/** No mail is sent here, so the link is made directly. */
async function tutorNamed(name: string) {
  const email = `${name}@example.com`;
  const { id, userId } = await ok(
    school.admin.post(`/admin/tutors/${(await school.addTutor({ name, email })).id}/invite`),
  );
  const token = tokenIn({ text: await school.app.get(AccountLinks).issue('claim', { userId, email }) });
  const client = school.visitor();
  await ok(client.post('/auth/reset-password', { token, password: PASSWORD }));
  return { id, client };
}

test('a tutor reaches their own lesson by every route, another tutor does not find it, and a former one is refused', async () => {
  const [own, other] = [await tutorNamed('own'), await tutorNamed('other')];
  const [lesson] = await lessonsOf(school, (await school.addClass({ tutorId: own.id })).id);
  const routes = (await routesOf(school)).routes.filter(({ path }) => path.startsWith('/teach/lessons/{id}'));
  async function statusesFor({ client }) {
    const statuses = new Set();
    for (const { method, path } of routes) {
      const body = method === 'GET' ? undefined : { marks: [], text: 'Made up.' };
      statuses.add((await client.send(method, path.replace('{id}', lesson.id), body)).status);
    }
    return [...statuses];
  }
  expect([await statusesFor(own), await statusesFor(other)]).toEqual([[200], [404]]);
  expect((await ok(other.client.get(`/teach/lessons?tutorId=${own.id}`))).total).toBe(0);
  await ok(school.admin.patch(`/admin/tutors/${own.id}`, { isActive: false }));
  expect(await statusesFor(own)).toEqual([403]);
});

test('every route answers a visitor, a student, a tutor, a former one, ops, the desk and an admin as its rule says', async () => {
  const former = await tutorNamed('former');
  await ok(school.admin.patch(`/admin/tutors/${former.id}`, { isActive: false }));
  const cookies = {
    tutor: (await tutorNamed('tutor')).client.cookie,
    formerTutor: former.client.cookie,
    visitor: '',
    student: (await school.student()).cookie,
    ops: (await school.ops()).cookie,
    desk: (await school.desk()).cookie,
    admin: school.admin.cookie,
  };
  async function verdictsOn(method: string, path: string) {
    const verdicts = {};
    for (const [who, cookie] of Object.entries(cookies)) {
      const response = await fetch(school.url + path.replace(/\{\w+\}/g, crypto.randomUUID()), {
        method,
        headers: { cookie },
      });
      await response.arrayBuffer();
      expect(response.status, `${method} ${path} as ${who}`).toBeLessThan(500);
      verdicts[who] = [401, 403].includes(response.status) ? response.status : LET_IN;
    }
    return verdicts;
  }

  for (const route of DASHBOARD) expect(await verdictsOn(...route.split(' ')), route).toEqual(VERDICTS.staff);

  const { routes } = await routesOf(school);
  const openTo = (level) => routes.flatMap(({ access, name }) => (access === level ? name : [])).toSorted();
  expect([openTo('anyone'), openTo('desk')]).toEqual([OPEN_TO_ANYONE, OPEN_TO_THE_DESK]);
  const logoutLast = routes.toSorted((a, b) => Number(a.path === '/auth/logout') - Number(b.path === '/auth/logout'));
  for (const route of logoutLast) {
    expect(await verdictsOn(route.method, `/api${route.path}`), route.name).toEqual(VERDICTS[accessOf(route)]);
  }
});

test('another spelling of the queue dashboard’s address does not get past its guard', async () => {
  for (const path of ['/admin/%71ueues/api/queues', '/admin/queues/', '/admin/queues/static/css/any.css']) {
    expect((await fetch(school.url + path)).status, path).toBe(401);
  }
});

test('a route that declares no rule is open to nobody', async () => {
  await school.admin.logIn();
  vi.spyOn(Reflector.prototype, 'getAllAndOverride').mockReturnValue(undefined);
  expect([(await school.visitor().get('/classes')).status, (await school.admin.get('/classes')).status]).toEqual([
    401, 403,
  ]);
});
