import { ok } from '../../support/client.ts';
import { formWith, PNG } from '../../support/fees.ts';
import { plain, type Calls } from '../call.ts';

const LOGO = { name: 'logo' };

export const calls: Calls = {
  'PUT /admin/pictures/{name}': () => ({ path: LOGO, body: formWith('file', PNG) }),
  'DELETE /admin/pictures/{name}': () => ({ path: { name: 'home' } }),
  'GET /school/pictures/{name}': async (s) => {
    await ok(s.admin.put('/admin/pictures/logo', formWith('file', PNG)));
    return { path: LOGO };
  },
  'GET /school': plain,
  'GET /health': plain,
  'GET /health/live': plain,
  'GET /admin/settings': plain,
  'PATCH /admin/settings': () => ({ body: { brandName: 'Sample School', holdMail: false, autoApprove: false } }),
};
