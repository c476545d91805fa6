import { TEST_START } from '../../support/test-clock.ts';
import { beginAuthenticator, codeAt } from '../../support/authenticator.ts';
import { PASSWORD } from '../../support/client.ts';
import { plain, type Calls } from '../call.ts';

const withPassword = () => ({ body: { currentPassword: PASSWORD } });

export const calls: Calls = {
  'POST /me/totp': withPassword,
  'POST /me/totp/confirm': async (s) => {
    const family = await s.family();
    return { as: family, body: { code: codeAt(await beginAuthenticator(family), new Date(TEST_START)) } };
  },
  'POST /me/totp/remove': withPassword,
  'GET /me/logins': plain,
  'POST /me/logins/end': withPassword,
  'DELETE /admin/accounts/{id}/logins': async (s) => ({ path: await s.family() }),
  'DELETE /admin/accounts/{id}/totp': async (s) => ({ path: await s.family() }),
  'GET /admin/audit': plain,
};
