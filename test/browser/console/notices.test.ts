import { expect, test } from 'vitest';
import { PHONE, useBrowser } from '../../support/browser.ts';
import { ok } from '../../support/client.ts';
import { addFamily, seat, tickAll, toTell, whatsAppSchool } from '../../support/reaching.ts';
import { schoolForTest } from '../../support/school.ts';
import { replyFrom } from '../../support/whatsapp-server.ts';
import { complete, expectUsable, field, follow, line, panel, press, see, textOf } from './screen.ts';

const openPage = useBrowser();

test('on a phone, the desk opens WhatsApp with the words filled in, and ticks the family off', async () => {
  const school = await schoolForTest();
  const family = await addFamily(school, { name: 'Sample <b>&Parent' });
  await seat(school, (await school.addClass()).id, family);
  const [{ text }] = await toTell(school);
  const page = await openPage(school, { ...PHONE, as: await school.desk() });
  await page.context().route('https://wa.me/**', (route) => route.fulfill({ body: '' }));
  await page.goto('/admin/to-tell');
  await see(page, 'Hello Sample <b>&Parent');
  await expectUsable(page);

  const [chat] = await Promise.all([page.context().waitForEvent('page'), follow(page, 'Open WhatsApp')]);
  await chat.waitForURL(/wa\.me/);
  const { pathname, searchParams } = new URL(chat.url());
  expect([pathname, searchParams.get('text')]).toEqual([`/${family.phone.slice(1)}`, text]);
  const colleague = await openPage(school, { as: school.admin });
  await colleague.goto('/admin/to-tell');
  await see(colleague, 'is telling them');
  expect(await colleague.getByRole('button', { name: 'Told' }).isDisabled()).toBe(true);

  await press(page, 'Told');
  await see(page, 'Nobody is waiting to be told');
  await press(page, 'Put Back');
  await press(page, 'Told');
  await see(page, 'Nobody is waiting to be told');
  await page.goto(`/admin/students/${family.learnerId}`);
  await textOf(panel(page, 'Notices')).toMatch(/By staff · .* · Told/);
  await expectUsable(page);
});

test('an announcement shows its channels first, and afterwards who has been reached', async () => {
  const { school, admin, meta } = await whatsAppSchool();
  const { id } = await school.addClass();
  const [agreeing, other] = [await addFamily(school, { whatsappConsent: true }), await addFamily(school)];
  for (const family of [agreeing, other]) await seat(school, id, family);
  await (await school.student()).join(id);
  await ok(admin.patch(`/admin/accounts/${agreeing.id}`, { language: 'zh-Hant' }));
  await tickAll(school);

  const page = await openPage(school, { as: admin });
  await page.goto('/admin/announcements');
  await follow(page, 'New Announcement');
  await textOf(page.getByRole('note')).toMatch(/3 families.*Email 1.*WhatsApp 1.*By staff 1/);
  await field(page, 'Subject').fill('Sample picnic');
  await field(page, 'Message').fill('Bring a hat.');
  await press(page, 'Add 繁體中文');
  await field(page.getByRole('group', { name: '繁體中文' }), 'Subject').fill('樣本旅行');
  await field(page.getByRole('group', { name: '繁體中文' }), 'Message').fill('請帶帽。');
  await expectUsable(page);
  await press(page, 'Send');
  await page.waitForURL(/show/);
  await school.settle();
  expect(meta.to(agreeing.phone).at(-1)!.text).toContain('請帶帽。');

  await page.reload();
  await see(panel(page, 'Not reached'), other.name);
  await see(panel(page, 'Reached'), agreeing.name);
  await expectUsable(page);
  await press(page, 'Withdraw');
  await complete(page, 'Withdraw');
  await expect.poll(() => toTell(school)).toEqual([]);

  await meta.post(replyFrom(agreeing.phone, 'Which <i>park</i>?'));
  await page.goto('/admin/today');
  await press(line(panel(page, 'Replies'), 'Which <i>park</i>?'), 'Dealt With');
  await panel(page, 'Replies').waitFor({ state: 'detached' });

  await page.goto('/admin/whatsapp');
  await see(page, 'hoiban_reminder');
  await expectUsable(page);
  await page.getByRole('button', { name: 'Send Test' }).first().click();
  await field(page, 'Your WhatsApp Number').fill('5556 0001');
  await complete(page, 'Send Test');
  expect(meta.to('+85255560001')).toHaveLength(1);
});
