import { expect, test } from 'vitest';
import { DemoClock } from '../../backend/src/demo/demo-clock.ts';
import { seedDemoSchool } from '../../backend/src/demo/demo-school.ts';
import { DAY } from '../../backend/src/platform/clock.ts';
import { ok } from '../support/client.ts';
import { schoolForTest } from '../support/school.ts';
import { TEST_START } from '../support/test-clock.ts';

class StillDemoClock extends DemoClock {
  override now() {
    return new Date(Date.parse(TEST_START) - this.daysAgo * DAY);
  }
}

test('the sample school is written once, its logins work, and matching has proposals to show', async () => {
  const school = await schoolForTest({ env: { SMTP_URL: '' }, clock: new StillDemoClock() });
  await seedDemoSchool(school.app);
  const logins = await seedDemoSchool(school.app);

  for (const { role, email, password } of logins) {
    const account = await ok(school.visitor().post('/auth/login', { email, password }));
    expect(account.isTutor ? 'tutor' : account.role).toBe(role);
  }
  const [walkIn] = (await ok(school.admin.get('/admin/students?q=陳小晴'))).items;
  expect(walkIn).toMatchObject({ email: '', status: 'enrolled', alert: expect.stringContaining('allergy') });
  expect((await ok(school.admin.get(`/admin/students/${walkIn.id}/notes`))).total).toBe(2);
  expect((await ok(school.visitor().get('/classes'))).total).toBe(13);
  expect((await ok(school.admin.get('/admin/rooms'))).total).toBe(2);
  expect((await ok(school.admin.get('/admin/renewals'))).total).toBeGreaterThan(0);
  const { months } = await ok(school.admin.get('/admin/money?month=2027-03'));
  expect(months.at(-1).billed).toBeGreaterThan(months.at(-1).collected);
  expect((await ok(school.admin.get('/admin/overdue'))).total).toBeGreaterThan(0);
  await expect.poll(async () => (await school.admin.get('/admin/proposals')).body.total, { timeout: 90_000 }).toBe(6);
});
