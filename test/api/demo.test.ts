import { expect, test } from 'vitest';
import { seedDemoSchool } from '../../backend/src/demo/demo-school.ts';
import { ok } from '../support/client.ts';
import { schoolForTest } from '../support/school.ts';

test('the sample school is written once, its logins work, and matching has proposals to show', async () => {
  const school = await schoolForTest({ env: { SMTP_URL: '' } });
  await seedDemoSchool(school.app);
  const logins = await seedDemoSchool(school.app);

  for (const { role, email, password } of logins) {
    expect((await ok(school.visitor().post('/auth/login', { email, password }))).role).toBe(role);
  }
  expect((await ok(school.visitor().get('/classes'))).total).toBe(9);
  await expect.poll(async () => (await school.admin.get('/admin/proposals')).body.total, { timeout: 90_000 }).toBe(4);
});
