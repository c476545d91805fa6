import { PASSWORD, ok } from '../../support/client.ts';
import { asOwner, plain, type Calls } from '../call.ts';
import type { Stage } from '../stage.ts';

const sentMail = async (s: Stage) => s.first(`/admin/emails?userId=${(await s.family()).id}&status=sent`);

/** A lesson that is added for this time tomorrow has its reminder sent at once. */
async function unsubscribeToken(s: Stage) {
  const { classId, family } = await s.seat();
  await s.post(`/admin/classes/${classId}/lessons`, { date: '2027-03-02', time: '10:00 AM' });
  return { token: await s.mailedToken(family.email, '/unsubscribe') };
}

export const calls: Calls = {
  'GET /admin/mail': plain,
  'POST /admin/mail/test': plain,
  'GET /admin/mail/sample': () => ({ query: { kind: 'offer', language: 'zh-Hant' } }),
  'GET /admin/emails': plain,
  'GET /admin/emails/{id}': async (s) => ({ path: await sentMail(s) }),
  'POST /admin/emails/{id}/retry': async (s) => {
    const email = s.email();
    s.mailbox.refuse = (address) => (address === email ? 550 : undefined);
    const { id } = await s.visitor().register({ name: s.name('Student'), email });
    return { path: await s.first(`/admin/emails?userId=${id}&status=failed`) };
  },
  'POST /admin/emails/retry': plain,
  'GET /admin/inbox': plain,
  'GET /admin/inbox/{id}': async (s) => {
    const { visitor: admin, token } = await s.unclaimedSchool();
    await ok(admin.post('/auth/setup', { token, name: s.name('Admin'), email: s.email(), password: PASSWORD }));
    await ok(admin.post('/admin/mail/test'));
    return { as: admin, path: await s.first('/admin/inbox', admin) };
  },

  'GET /enrollments/{id}/email': async (s) => asOwner(await s.seat()),
  'POST /enrollments/{id}/email/retry': async (s) => asOwner(await s.seat()),
  'GET /availability/{id}/email': async (s) => asOwner(await s.request()),
  'POST /availability/{id}/email/retry': async (s) => asOwner(await s.request()),
  'POST /unsubscribe': async (s) => ({ body: await unsubscribeToken(s) }),
  'POST /unsubscribe/one-click': async (s) => ({ query: await unsubscribeToken(s) }),
  'GET /unsubscribe/one-click': async (s) => ({ query: await unsubscribeToken(s) }),

  'GET /admin/classes/{id}/audience': async (s) => ({ path: { id: (await s.seat()).classId } }),
  'POST /admin/classes/{id}/messages': async (s) => ({
    path: { id: (await s.seat()).classId },
    body: { subject: 'Sample notice', message: 'Made up.' },
  }),
};
