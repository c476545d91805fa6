import { expect, test } from 'vitest';
import { DAY, MINUTE } from '../../backend/src/platform/clock.ts';
import { PASSWORD, ok } from '../support/client.ts';
import { onlyMail, tokenIn } from '../support/mail.ts';
import { addFamily, logInByLink, logInWith, toTell, whatsAppSchool } from '../support/reaching.ts';
import { schoolForFile } from '../support/school.ts';
import { upload } from '../support/spreadsheets.ts';

const school = schoolForFile();
const issue = ({ id }) => school.admin.post(`/admin/accounts/${id}/login-link`);
const use = async (text) => (await school.visitor().post('/auth/login-link', { token: tokenIn({ text }) })).status;

test('asking answers alike for any number, and each account gets its own link by its own channel', async () => {
  const { school, admin, meta } = await whatsAppSchool();
  const byPhone = async () => (await ok(school.visitor().get('/auth/options'))).byPhone;
  const registered = await school.student({ phone: '5557 0001' });
  await ok(registered.patch('/me', { whatsappConsent: true }));
  expect(await byPhone()).toBe(false);
  const automatic = await addFamily(school, { phone: '5557 0001', whatsappConsent: true });
  const byHand = await addFamily(school, { phone: '5557 0001' });
  for (const phone of ['５５５７ ０００１', '5557 0002'])
    expect(await ok(school.visitor().post('/auth/request-link', { phone }))).toEqual({ done: true });

  const [item, ...others] = await toTell(school);
  expect([item.accountId, others, meta.all.length, await byPhone()]).toEqual([byHand.id, [], 1, true]);
  const { text } = await ok(admin.post(`/admin/to-tell/${item.id}/open`));
  for (const [words, { id }] of [
    [meta.all[0].variables[2], automatic],
    [text, byHand],
  ]) {
    expect((await ok((await logInWith(school, words)).get('/me'))).id).toBe(id);
  }
  expect(await toTell(school)).toEqual([]);

  const statuses = [];
  for (let count = 0; count < 5; count++)
    statuses.push((await school.visitor().post('/auth/request-link', { phone: '5557 0001' })).status);
  expect([statuses, (await toTell(school)).length]).toEqual([[200, 200, 200, 200, 429], 1]);
});

test('a link that staff issue is audited, works once and for two days, and sets no password', async () => {
  const family = await addFamily(school);
  const [first, second] = [await ok(issue(family)), await ok(issue(family))];
  expect(new URL(first.link).searchParams.get('text')).toContain(first.url);
  expect(
    (await school.visitor().post('/auth/reset-password', { token: tokenIn(first), password: PASSWORD })).status,
  ).toBe(400);
  expect([await use(first.url), await use(first.url)]).toEqual([200, 400]);
  school.clock.advance(2 * DAY);
  expect(await use(second.url)).toBe(400);
  const { items } = await ok(school.admin.get(`/admin/audit-trail?learnerId=${family.learnerId}`));
  expect(items).toContainEqual(
    expect.objectContaining({ sentence: 'A login link was issued', actorName: school.admin.name }),
  );
});

test('a fresh link stands in for the password when adding an address or closing the account', async () => {
  const account = await addFamily(school);
  const stale = await logInByLink(school, account);
  school.clock.advance(16 * MINUTE);
  const email = 'added@example.com';
  for (const path of ['/me/email', '/me/close'])
    expect((await stale.post(path, { email })).body.code).toBe('fresh_link_needed');

  const family = await logInByLink(school, account);
  expect((await family.patch('/me', { phone: '5557 1111' })).body.code).toBe('phone_is_login');
  expect((await family.post('/me/password', { password: PASSWORD })).body.code).toBe('email_required');
  await ok(family.post('/me/email', { email }));
  await school.settle();
  await ok(family.post('/auth/confirm-email', { token: tokenIn(onlyMail(school, { email }, /Confirm/)) }));
  expect(await ok(family.get('/me'))).toMatchObject({ email, isEmailConfirmed: true, hasPassword: false });
  expect(await ok(family.post('/me/password', { password: PASSWORD }))).toMatchObject({ isEmailConfirmed: false });
  expect([(await issue(account)).body.code, (await family.post('/me/close', {})).body.errors]).toEqual([
    'takes_no_link',
    { currentPassword: 'Password is required' },
  ]);

  const leaver = await addFamily(school, { guardian: { name: 'Sample Guardian', phone: '5557 2222' } });
  await ok((await logInByLink(school, leaver)).post('/me/close', {}));
  expect(await ok(school.admin.get(`/admin/students/${leaver.learnerId}`))).toMatchObject({
    isClosed: true,
    guardian: null,
    takesLoginLinks: false,
  });
});

test('a role, or a corrected number, ends the logins and links that there were', async () => {
  for (const change of [
    ({ email }) => school.admin.post('/admin/staff', { email, role: 'desk' }),
    ({ id }) => school.admin.patch(`/admin/accounts/${id}`, { phone: '5557 3333' }),
  ]) {
    const account = await addFamily(school, { email: `${crypto.randomUUID()}@example.com` });
    const [family, spare] = [await logInByLink(school, account), await ok(issue(account))];
    const { role } = await ok(change(account));
    expect([(await family.get('/me')).status, await use(spare.url), (await issue(account)).status]).toEqual([
      401,
      400,
      role === 'desk' ? 409 : 201,
    ]);
  }
});

test('no link, message or copy goes to a number that staff did not record', async () => {
  const squatter = await school.student({ phone: '5557 4444' });
  await ok(
    squatter.patch('/me', { whatsappConsent: true, guardian: { name: 'Sample Other', email: 'other@example.com' } }),
  );
  await ok(upload(school.admin, `Name,Email,Age\nSample Child,${squatter.email},8`));
  await ok(school.admin.post('/admin/invitations', { userIds: [squatter.id] }));
  expect(await ok(school.admin.get(`/admin/students/${squatter.learnerId}`))).toMatchObject({
    hasPassword: false,
    takesLoginLinks: false,
    whatsappConsent: false,
    guardian: null,
  });

  const account = await addFamily(school, { email: 'moves@example.com' });
  const spare = await ok(issue(account));
  await ok((await logInByLink(school, account)).patch('/me', { phone: '5557 5555' }));
  expect([(await issue(account)).status, await use(spare.url)]).toEqual([409, 400]);
});
