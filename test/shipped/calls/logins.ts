import { PASSWORD, ok } from '../../support/client.ts';
import type { Calls } from '../call.ts';

const NEW_PASSWORD = 'osmanthus jelly lantern';

export const calls: Calls = {
  'GET /auth/session': async (s) => ({ as: await s.family() }),
  'POST /auth/register': (s) => ({
    body: {
      name: s.name('Student'),
      email: s.email(),
      phone: '+852 9123 4567',
      password: PASSWORD,
      prefs: { language: 'zh-Hant' },
    },
  }),
  'POST /auth/login': async (s) => ({ body: { email: (await s.family()).email, password: PASSWORD } }),
  'POST /auth/logout': async (s) => ({ as: await s.family() }),
  'POST /auth/forgot-password': async (s) => ({ body: { email: (await s.family()).email } }),
  'POST /auth/reset-password': async (s) => {
    const { email } = await s.family();
    await ok(s.visitor().post('/auth/forgot-password', { email }));
    return { body: { token: await s.mailedToken(email, '/reset-password'), password: NEW_PASSWORD } };
  },
  'POST /auth/confirm-email': async (s) => ({
    body: { token: await s.mailedToken((await s.family()).email, '/confirm-email') },
  }),
  'POST /auth/setup': async (s) => {
    const { visitor, token } = await s.unclaimedSchool();
    return { as: visitor, body: { token, name: s.name('Admin'), email: s.email(), password: PASSWORD } };
  },
  'POST /me/password': () => ({ body: { currentPassword: PASSWORD, password: NEW_PASSWORD } }),
};
