import { MONDAY } from '../../support/forming.ts';
import { plain, type Calls } from '../call.ts';
import type { Stage } from '../stage.ts';

const asTutor = async (s: Stage) => ({ as: (await s.teacher()).client });

async function ownLesson(s: Stage) {
  const { id: tutorId, client } = await s.teacher();
  return { as: client, path: await s.first(`/admin/lessons?classId=${(await s.class({ tutorId })).id}`) };
}

const NOTE = { text: 'Made up.', isShared: true };

export const calls: Calls = {
  'POST /admin/tutors/{id}/invite': async (s) => ({ path: await s.tutor({ email: s.email() }) }),
  'DELETE /admin/tutors/{id}/login': async (s) => ({ path: await s.teacher() }),

  'GET /teach/me': asTutor,
  'PATCH /teach/me': async (s) => ({ ...(await asTutor(s)), body: { availability: MONDAY } }),
  'GET /teach/lessons': asTutor,
  'GET /teach/lessons/{id}': ownLesson,
  'GET /teach/lessons/{id}/attendance': ownLesson,
  'PATCH /teach/lessons/{id}/attendance': async (s) => {
    const call = await ownLesson(s);
    const { family } = await s.seat(call.path.classId);
    return { ...call, body: { marks: [{ learnerId: family.learnerId, status: 'present' }] } };
  },
  'GET /teach/lessons/{id}/notes': ownLesson,
  'PUT /teach/lessons/{id}/notes': async (s) => ({ ...(await ownLesson(s)), body: NOTE }),
  'POST /teach/lessons/{id}/cover': async (s) => ({ ...(await ownLesson(s)), body: { reason: 'Made up.' } }),
  'DELETE /teach/lessons/{id}/cover': ownLesson,
  'GET /teach/hours': async (s) => ({ ...(await asTutor(s)), query: { month: '2027-03' } }),
  'GET /teach/calendar-feed': asTutor,
  'POST /teach/calendar-feed': asTutor,
  'DELETE /teach/calendar-feed': asTutor,

  'GET /admin/lessons/{id}/notes': async (s) => ({ path: await s.lesson() }),
  'PUT /admin/lessons/{id}/notes': async (s) => ({ path: await s.lesson(), body: NOTE }),
  'GET /admin/cover-requests': plain,
  'DELETE /admin/cover-requests/{id}': async (s) => ({ path: await s.lesson() }),
};
