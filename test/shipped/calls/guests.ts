import { ok } from '../../support/client.ts';
import { asOwner, plain, type Calls } from '../call.ts';
import type { Stage } from '../stage.ts';

async function onLeave(s: Stage) {
  const lesson = await s.lesson();
  await ok(lesson.family.post(`/lessons/${lesson.id}/leave`, {}));
  return { ...lesson, learnerId: lesson.family.learnerId };
}

async function credit(s: Stage) {
  const family = await s.family();
  const { id } = await s.post('/admin/credits', { learnerId: family.learnerId, classTypeId: (await s.course()).id });
  return { id, family };
}

const trialLesson = async (s: Stage) => s.first(`/admin/lessons?classId=${(await s.class({ allowsTrials: true })).id}`);

async function trial(s: Stage) {
  const family = await s.family();
  const { id } = await ok(family.post(`/lessons/${(await trialLesson(s)).id}/guests`, { kind: 'trial' }));
  return { id, family };
}

export const calls: Calls = {
  'POST /lessons/{id}/leave': async (s) => ({ ...asOwner(await s.lesson()), body: {} }),
  'DELETE /lessons/{id}/leave': async (s) => asOwner(await onLeave(s)),
  'POST /admin/lessons/{id}/leave': async (s) => {
    const lesson = await s.lesson();
    return { path: lesson, body: { learnerId: lesson.family.learnerId } };
  },
  'DELETE /admin/lessons/{id}/leave/{learnerId}': async (s) => ({ path: await onLeave(s) }),

  'GET /me/credits': plain,
  'GET /me/credits/{id}/lessons': async (s) => asOwner(await credit(s)),
  'GET /admin/credits': plain,
  'POST /admin/credits': async (s) => ({
    body: { learnerId: (await s.family()).learnerId, classTypeId: (await s.course()).id },
  }),
  'PATCH /admin/credits/{id}': async (s) => ({ path: await credit(s), body: { expiresOn: '2027-06-01' } }),
  'DELETE /admin/credits/{id}': async (s) => ({ path: await credit(s) }),

  'GET /classes/{id}/trial-lessons': async (s) => ({ path: await s.class({ allowsTrials: true }) }),
  'POST /lessons/{id}/guests': async (s) => ({ path: await trialLesson(s), body: { kind: 'trial' } }),
  'GET /me/guests': plain,
  'DELETE /guests/{id}': async (s) => asOwner(await trial(s)),
  'GET /me/attendance': plain,
  'GET /admin/open-lessons': () => ({ query: { allowsTrials: true, limit: 5 } }),
  'POST /admin/lessons/{id}/guests': async (s) => ({
    path: await trialLesson(s),
    body: { kind: 'trial', learnerId: (await s.family()).learnerId },
  }),
  'GET /admin/guests': plain,
  'GET /admin/guests/trial-counts': plain,
  'DELETE /admin/guests/{id}': async (s) => ({ path: await trial(s) }),
  'GET /admin/features': plain,
};
