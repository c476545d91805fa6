import { expect, test } from 'vitest';
import { codeAt } from '../../support/authenticator.ts';
import { PHONE, useBrowser } from '../../support/browser.ts';
import { ok, PASSWORD } from '../../support/client.ts';
import { schoolForTest } from '../../support/school.ts';
import { expectUsable, see } from '../console/screen.ts';
import { FAILED_REQUEST, Site } from './pages.ts';

const openPage = useBrowser();

test('an admin who must have an authenticator is led to set one up, logs in with it, and ends another login', async () => {
  const school = await schoolForTest({ workers: false });
  await ok(school.admin.patch('/admin/settings', { requireSecondFactor: true }));
  const site = new Site(await openPage(school, { ...PHONE, as: school.admin, expectedErrors: FAILED_REQUEST }));
  await site.open('/admin');
  await site.sees('The school requires staff to set up an authenticator app');
  await site.press('Set Up');
  await site.fill({ 'Current Password': PASSWORD }, site.dialog);
  await site.press('Set Up', site.dialog);
  const secret = (await site.dialog.locator('code').innerText()).replaceAll(' ', '');
  await site.check('authenticator');
  await site.fill({ Code: codeAt(secret, school.clock.now()) });
  await site.press('Turn On');
  await site.heading('Recovery Codes');
  await site.check('recovery-codes');
  const [recoveryCode] = (await site.dialog.locator('code').innerText()).split('\n');
  await site.press('I Have Saved Them');

  const other = new Site(await openPage(school, { expectedErrors: FAILED_REQUEST }));
  await other.open('/admin/audit');
  await other.logIn(school.admin.email);
  await other.fill({ Code: recoveryCode });
  await other.press('Log In');
  await see(other.page, 'A recovery code was used');
  await expectUsable(other.page);

  await other.open('/account');
  await other.press('End');
  await other.fill({ 'Current Password': PASSWORD }, other.dialog);
  await other.press('End', other.dialog);
  await other.dialog.waitFor({ state: 'detached' });
  expect((await school.admin.get('/me')).status).toBe(401);
});
