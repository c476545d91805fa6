import { plain, type Calls } from '../call.ts';

const CANCELLATION = { reason: 'Other' };

export const calls: Calls = {
  'GET /class-types': plain,
  'GET /class-types/{id}': async (s) => ({ path: await s.course() }),
  'GET /admin/class-types': plain,
  'POST /admin/class-types': (s) => ({ body: { name: s.name('Course'), language: 'cantonese' } }),
  'GET /admin/class-types/{id}': async (s) => ({ path: await s.course() }),
  'PATCH /admin/class-types/{id}': async (s) => ({ path: await s.course(), body: { description: 'Made up.' } }),
  'DELETE /admin/class-types/{id}': async (s) => ({ path: await s.course() }),

  'POST /admin/class-types/{id}/levels': async (s) => ({
    path: await s.course(),
    body: { name: 'P3', ageBands: ['primary'] },
  }),
  'PATCH /admin/levels/{id}': async (s) => ({ path: await s.level(), body: { name: 'P4' } }),
  'DELETE /admin/levels/{id}': async (s) => ({ path: await s.level() }),

  'GET /admin/rooms': plain,
  'POST /admin/rooms': (s) => ({ body: { name: s.name('Room'), capacity: 8 } }),
  'GET /admin/rooms/{id}': async (s) => ({ path: await s.room() }),
  'PATCH /admin/rooms/{id}': async (s) => ({ path: await s.room(), body: { address: 'Made up.' } }),
  'DELETE /admin/rooms/{id}': async (s) => ({ path: await s.room() }),
  'GET /admin/timetable/rooms': plain,

  'GET /classes': plain,
  'GET /classes/{id}': async (s) => ({ path: await s.class() }),
  'GET /admin/classes': plain,
  'POST /admin/classes': async (s) => ({
    body: { classTypeId: (await s.course()).id, day: 'Friday', time: '4:00 PM', totalSpots: 4 },
  }),
  'GET /admin/classes/{id}': async (s) => ({ path: await s.class() }),
  'PATCH /admin/classes/{id}': async (s) => ({ path: { id: (await s.seat()).classId }, body: { day: 'Wednesday' } }),
  'DELETE /admin/classes/{id}': async (s) => ({ path: await s.class() }),
  'POST /admin/classes/{id}/cancel': async (s) => ({ path: { id: (await s.seat()).classId }, body: CANCELLATION }),
  'POST /admin/classes/{id}/reactivate': async (s) => ({
    path: await s.post(`/admin/classes/${(await s.class()).id}/cancel`, CANCELLATION),
  }),

  'GET /admin/terms': plain,
  'PATCH /admin/terms/{id}': async (s) => ({
    path: { id: (await s.renewal()).termId },
    body: { holdUntil: '2027-03-20' },
  }),
  'GET /admin/renewals': plain,
  'POST /admin/renewals': async (s) => {
    const { classId, learnerId } = await s.renewal();
    return { body: { classId, learnerId, answer: 'yes' } };
  },
  'GET /admin/terms/classes': plain,
  'POST /admin/terms': async (s) => ({
    body: { classIds: [(await s.seat()).classId], firstDate: '2027-04-05', lastDate: '2027-04-30' },
  }),
};
