import { asOwner, type Calls } from '../call.ts';

export const calls: Calls = {
  'POST /classes/{id}/enrollments': async (s) => ({ path: await s.class(), body: {} }),
  'GET /me/enrollments': async (s) => ({ as: (await s.seat()).family }),
  'GET /enrollments/{id}': async (s) => asOwner(await s.seat()),
  'DELETE /enrollments/{id}': async (s) => asOwner(await s.seat()),
  'POST /enrollments/{id}/accept': async (s) => asOwner(await s.offer()),
  'POST /enrollments/{id}/decline': async (s) => asOwner(await s.offer()),

  'GET /admin/classes/{id}/enrollments': async (s) => ({ path: { id: (await s.seat()).classId } }),
  'POST /admin/classes/{id}/enrollments': async (s) => ({
    path: await s.class(),
    body: { learnerId: (await s.family()).learnerId },
  }),
  'POST /admin/enrollments/{id}/accept': async (s) => ({ path: await s.offer() }),
  'POST /admin/enrollments/{id}/decline': async (s) => ({ path: await s.offer() }),
  'POST /admin/enrollments/{id}/move': async (s) => ({ path: await s.seat(), body: { classId: (await s.class()).id } }),
  'POST /admin/enrollments/{id}/prioritise': async (s) => ({ path: await s.waitlistPlace() }),
  'PATCH /admin/enrollments/{id}': async (s) => ({ path: await s.seat(), body: { endsOn: '2027-03-20' } }),
  'DELETE /admin/enrollments/{id}': async (s) => ({ path: await s.seat() }),
};
