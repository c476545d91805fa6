import { plain, type Calls } from '../call.ts';

const THURSDAY = { date: '2027-03-04', time: '5:00 PM' };
const march = () => ({ query: { month: '2027-03' } });

export const calls: Calls = {
  'GET /admin/lessons': plain,
  'GET /admin/lessons/{id}': async (s) => ({ path: await s.lesson() }),
  'GET /admin/lessons/{id}/substitutes': async (s) => ({ path: await s.lesson() }),
  'GET /admin/terms/progress/{id}': () => ({ path: { id: crypto.randomUUID() } }),
  'POST /admin/lessons/{id}/cancel': async (s) => ({ path: await s.lesson(), body: { note: 'Made up.' } }),
  'POST /admin/lessons/{id}/restore': async (s) => {
    const lesson = await s.lesson();
    await s.post(`/admin/lessons/${lesson.id}/cancel`, {});
    return { path: lesson, body: {} };
  },
  'POST /admin/lessons/{id}/move': async (s) => ({ path: await s.lesson(), body: THURSDAY }),
  'POST /admin/lessons/{id}/substitute': async (s) => ({
    path: await s.lesson(),
    body: { tutorId: (await s.tutor()).id },
  }),
  'GET /admin/lessons/{id}/rooms': async (s) => ({ path: await s.lesson() }),
  'POST /admin/lessons/{id}/room': async (s) => ({ path: await s.lesson(), body: { roomId: (await s.room()).id } }),
  'POST /admin/classes/{id}/lessons': async (s) => ({ path: await s.class(), body: THURSDAY }),

  'GET /admin/lessons/{id}/attendance': async (s) => ({ path: await s.lesson() }),
  'PATCH /admin/lessons/{id}/attendance': async (s) => {
    const lesson = await s.lesson();
    return { path: lesson, body: { marks: [{ learnerId: lesson.family.learnerId, status: 'excused' }] } };
  },
  'GET /admin/hours': march,
  'GET /admin/hours.csv': march,
  'GET /admin/hours/lessons.csv': march,
};
