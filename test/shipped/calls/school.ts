import { plain, type Calls } from '../call.ts';

export const calls: Calls = {
  'GET /school': plain,
  'GET /health': plain,
  'GET /health/live': plain,
  'GET /admin/settings': plain,
  'PATCH /admin/settings': () => ({ body: { brandName: 'Sample School', holdMail: false, autoApprove: false } }),
};
