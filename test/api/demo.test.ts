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
  const [walkIn] = (await ok(school.admin.get('/admin/students?q=陳小晴'))).items;
  expect(walkIn).toMatchObject({ email: '', status: 'enrolled', alert: expect.stringContaining('allergy') });
  expect((await ok(school.admin.get(`/admin/students/${walkIn.id}/notes`))).total).toBe(2);
  expect((await ok(school.visitor().get('/classes'))).total).toBe(13);
  expect((await ok(school.admin.get('/admin/rooms'))).total).toBe(2);
  expect((await ok(school.admin.get('/admin/renewals'))).total).toBeGreaterThan(0);
  await expect.poll(async () => (await school.admin.get('/admin/proposals')).body.total, { timeout: 90_000 }).toBe(6);
});
