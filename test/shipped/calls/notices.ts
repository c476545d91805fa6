import { ok } from '../../support/client.ts';
import { tokenIn } from '../../support/mail.ts';
import { replyFrom, signed } from '../../support/whatsapp-server.ts';
import { plain, type Calls } from '../call.ts';
import type { Stage } from '../stage.ts';

const PHONE = '+85255551234';

const phoneFamily = (s: Stage) => s.post('/admin/accounts', { name: s.name('Parent'), phone: PHONE });

async function entry(s: Stage) {
  const [{ id: learnerId }] = (await phoneFamily(s)).learners;
  await s.post(`/admin/classes/${(await s.class()).id}/enrollments`, { learnerId });
  return { path: (await s.first(`/admin/notices?learnerId=${learnerId}`)).deliveries[0] };
}

async function announcement(s: Stage) {
  const { classTypeId } = await ok(s.admin.get(`/admin/classes/${(await s.seat()).classId}`));
  return {
    subject: 'Sample notice',
    message: 'Made up.',
    translations: { 'zh-Hant': { subject: '樣本', message: '虛構。' } },
    classTypeId,
  };
}

const announced = async (s: Stage) => ({ path: await s.post('/admin/announcements', await announcement(s)) });

function reply() {
  const body = replyFrom(PHONE, 'Made up.');
  return { body, headers: signed(body) };
}

export const calls: Calls = {
  'GET /admin/notices': plain,
  'GET /admin/to-tell': () => ({ query: { limit: 2 } }),
  'GET /admin/to-tell/counts': plain,
  'POST /admin/to-tell/{id}/open': entry,
  'POST /admin/to-tell/{id}/done': entry,
  'DELETE /admin/to-tell/{id}/done': entry,

  'POST /admin/announcements': async (s) => ({ body: await announcement(s) }),
  'GET /admin/announcements': plain,
  'GET /admin/announcements/{id}': announced,
  'POST /admin/announcements/{id}/withdraw': announced,

  'GET /admin/whatsapp': plain,
  'POST /admin/whatsapp/test': () => ({ body: { phone: PHONE, template: 'hoiban_offer', language: 'zh-Hant' } }),
  'GET /webhooks/whatsapp': () => ({
    query: { 'hub.mode': 'subscribe', 'hub.verify_token': 'sample-verify', 'hub.challenge': '1' },
  }),
  'POST /webhooks/whatsapp': reply,
  'GET /admin/replies': plain,
  'POST /admin/replies/{id}/done': async (s) => {
    const { body, headers } = reply();
    await ok(s.visitor().send('POST', '/webhooks/whatsapp', body, headers));
    return { path: await s.first('/admin/replies') };
  },

  'GET /auth/options': plain,
  'POST /auth/request-link': () => ({ body: { phone: '+85255554321' } }),
  'POST /admin/accounts/{id}/login-link': async (s) => ({ path: await phoneFamily(s) }),
  'POST /auth/login-link': async (s) => ({
    body: { token: tokenIn(await s.post(`/admin/accounts/${(await phoneFamily(s)).id}/login-link`)) },
  }),
};
