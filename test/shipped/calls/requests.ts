import { HSK_3, MONDAY } from '../../support/forming.ts';
import { asOwner, plain, type Calls } from '../call.ts';

const WISH = { availabilities: MONDAY, ...HSK_3 };

export const calls: Calls = {
  'GET /class-types/{id}/heatmap': async (s) => ({ path: { id: (await s.request()).classTypeId } }),
  'POST /availability': async (s) => ({ body: { classTypeId: (await s.course()).id, ...WISH } }),
  'GET /me/availability': async (s) => ({ as: (await s.request()).family }),
  'GET /availability/{id}': async (s) => asOwner(await s.request()),
  'DELETE /availability/{id}': async (s) => asOwner(await s.request()),
  'POST /availability/{id}/resume': async (s) => asOwner(await s.request()),
  'POST /availability/{id}/hints': async (s) => {
    const { id: classId, classTypeId, day, time } = await s.class({ track: 'hsk:3:adult' });
    return { ...asOwner(await s.request(classTypeId)), body: { kind: 'existing_class', classId, day, time } };
  },

  'GET /admin/availability': plain,
  'POST /admin/availability': async (s) => ({
    body: { classTypeId: (await s.course()).id, learnerId: (await s.family()).learnerId, ...WISH },
  }),
  'DELETE /admin/availability/{id}': async (s) => ({ path: await s.request() }),
  'POST /admin/availability/{id}/resume': async (s) => ({ path: await s.request() }),
};
