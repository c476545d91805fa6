import { ok } from '../../support/client.ts';
import { asOwner, plain, type Calls } from '../call.ts';

export const calls: Calls = {
  'GET /me/calendars': async (s) => ({ as: (await s.seat()).family }),
  'GET /enrollments/{id}/calendar': async (s) => asOwner(await s.seat()),
  'GET /enrollments/{id}/calendar.ics': async (s) => asOwner(await s.seat()),
  'GET /calendars/{token}/lessons.ics': async (s) => {
    const { url } = await ok((await s.seat()).family.post('/me/calendar-feed'));
    return { path: { token: url.split('/').at(-2) } };
  },
  'GET /me/calendar-feed': plain,
  'POST /me/calendar-feed': plain,
  'DELETE /me/calendar-feed': plain,
  'GET /admin/tutors/{id}/calendar-feed': async (s) => ({ path: await s.tutor() }),
  'POST /admin/tutors/{id}/calendar-feed': async (s) => ({ path: await s.tutor() }),
  'DELETE /admin/tutors/{id}/calendar-feed': async (s) => ({ path: await s.tutor() }),
};
