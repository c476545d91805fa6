import type { Calls } from '../call.ts';

const CHILD = { childName: 'Sample Child', ageBand: 'primary' };
const walkIn = (s) => ({ name: s.name('Parent'), phone: '+852 9123 0000', ...CHILD });

export const calls: Calls = {
  'POST /admin/walk-ins': async (s) => ({ body: { ...walkIn(s), classId: (await s.class()).id } }),
  'GET /admin/walk-ins/lookalikes': () => ({ query: { childName: CHILD.childName } }),
  'POST /admin/classes/{id}/enrollments/batch': async (s) => ({
    path: await s.class(),
    body: { learnerIds: [(await s.family()).learnerId] },
  }),
  'POST /admin/students/{id}/merge': async (s) => ({
    path: { id: (await s.seat()).family.learnerId },
    body: { duplicateId: (await s.post('/admin/walk-ins', walkIn(s))).learnerId },
  }),
  'POST /admin/accounts/{id}/merge': async (s) => {
    const { family } = await s.seat();
    // A mail that is on its way out during the merge would fail once, and be tried again.
    for (const kind of ['welcome', 'joined']) await s.first(`/admin/emails?q=${family.email}&kind=${kind}&status=sent`);
    return { path: await s.family(), body: { duplicateId: family.id } };
  },
};
