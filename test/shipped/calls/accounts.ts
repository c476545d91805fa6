import { PASSWORD, ok } from '../../support/client.ts';
import { asOwner, plain, type Calls } from '../call.ts';
import type { Stage } from '../stage.ts';

const CHILD = { name: 'Sample Child', ageBand: 'primary' };
const NOTE = { text: 'Made up.' };

async function child(s: Stage) {
  const family = await s.family();
  await ok(family.post('/me/learners', CHILD));
  const { learners } = await ok(family.get('/me'));
  return { id: learners.find(({ name }) => name === CHILD.name).id, family };
}

export const calls: Calls = {
  'GET /me': plain,
  'PATCH /me': () => ({ body: { name: 'Sample Renamed', prefs: { reminders: false } } }),
  'POST /me/email': (s) => ({ body: { email: s.email(), currentPassword: PASSWORD } }),
  'DELETE /me/email': plain,
  'POST /me/email/resend': plain,
  'POST /me/close': () => ({ body: { currentPassword: PASSWORD } }),
  'GET /me/export': async (s) => ({ as: (await s.seat()).family }),
  'POST /me/learners': () => ({ body: CHILD }),
  'PATCH /me/learners/{id}': async (s) => ({ ...asOwner(await child(s)), body: { ageBand: 'secondary' } }),
  'DELETE /me/learners/{id}': async (s) => asOwner(await child(s)),

  'POST /admin/accounts': (s) => ({ body: { name: s.name('Parent'), email: s.email() } }),
  'PATCH /admin/accounts/{id}': async (s) => ({ path: await s.family(), body: { phone: '+852 9123 0000' } }),
  'POST /admin/accounts/{id}/close': async (s) => ({ path: await s.family() }),
  'GET /admin/accounts/{id}/export': async (s) => ({ path: (await s.seat()).family }),
  'POST /admin/accounts/{id}/learners': async (s) => ({ path: await s.family(), body: CHILD }),
  'POST /admin/invitations': async (s) => {
    const { id } = await s.post('/admin/accounts', { name: s.name('Parent'), email: s.email() });
    return { body: { userIds: [id] } };
  },

  'GET /admin/students': plain,
  'GET /admin/students/statistics': plain,
  'GET /admin/students/{id}': async (s) => ({ path: { id: (await s.seat()).family.learnerId } }),
  'PATCH /admin/students/{id}': async (s) => ({ path: await child(s), body: { name: 'Sample Renamed' } }),
  'GET /admin/students/{id}/notes': async (s) => ({ path: await child(s) }),
  'POST /admin/students/{id}/notes': async (s) => ({ path: await child(s), body: NOTE }),
  'DELETE /admin/notes/{id}': async (s) => ({
    path: await s.post(`/admin/students/${(await child(s)).id}/notes`, NOTE),
  }),

  'GET /admin/staff': plain,
  'POST /admin/staff': (s) => ({ body: { email: s.email(), role: 'ops' } }),
  'DELETE /admin/staff/{id}': async (s) => ({ path: await s.post('/admin/staff', { email: s.email(), role: 'ops' }) }),
};
