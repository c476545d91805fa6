import { plain, type Calls } from '../call.ts';

export const calls: Calls = {
  'GET /admin/statistics': plain,
  'GET /admin/attention': plain,
  'GET /admin/attention/classes': () => ({ query: { kind: 'expiring_offers' } }),
  'GET /admin/timetable': plain,
  'GET /admin/demand': plain,
  'GET /admin/demand/heatmap': plain,
  'GET /admin/trends': plain,
  'GET /admin/today/lessons': plain,
  'GET /admin/today/absences': plain,
  'GET /admin/today/registers': plain,
  'GET /admin/today/offers': plain,
  'GET /admin/audit-trail': async (s) => ({ query: { classId: (await s.seat()).classId } }),
};
