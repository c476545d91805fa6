import { expect, test } from 'vitest';
import { PHONE, useBrowser } from '../../support/browser.ts';
import { ok } from '../../support/client.ts';
import { addFamily, seat, whatsAppSchool } from '../../support/reaching.ts';
import { Site } from './pages.ts';

const openPage = useBrowser();

test('a family with only a phone logs in by link, answers an offer, names a guardian and adds an address', async () => {
  const { school, admin, meta } = await whatsAppSchool();
  const { id } = await school.addClass({ totalSpots: 1 });
  const member = await school.student();
  const taken = await member.join(id);
  const family = await addFamily(school, { whatsappConsent: true });
  await seat(school, id, family, { waitlist: true });
  await ok(member.delete(`/enrollments/${taken.id}`));
  await school.settle();

  const site = new Site(await openPage(school, PHONE));
  await site.open('/login');
  await site.press('No email? Log in with your phone number');
  await site.fill({ 'Phone Number': family.phone.slice(4) });
  await site.page.getByRole('main').getByRole('button').click();
  await site.sees('a link will come on WhatsApp');
  await site.check('phone-login');
  await school.settle();

  await site.open(/\/login-link\S+/.exec(meta.to(family.phone).at(-1)!.text)![0]);
  await site.press('Go to My Classes');
  await site.press('Accept');
  await expect.poll(async () => (await ok(admin.get(`/classes/${id}`))).currentEnrollment).toBe(1);

  await site.open('/account', 'Account');
  await site.page.getByText('Add a second guardian').click();
  await site.fill({ 'Their Name': 'Sample Guardian', 'Their Email': 'guardian@example.com' });
  await site.press('Save', site.section('Second Guardian'));
  await site.sees('Remove Guardian');
  await site.page.getByText('Add an email address').click();
  await site.fill({ 'New Email Address': 'added@example.com' });
  await site.press('Send Confirmation Link');
  await site.sees('To confirm added@example.com');
  await site.check('account-by-phone');
  await school.settle();
  expect(school.mailbox.to('added@example.com')).toHaveLength(1);
  expect((await ok(admin.get(`/admin/students/${family.learnerId}`))).guardian.name).toBe('Sample Guardian');
});
