import { expect, it, onTestFinished } from 'vitest';
import { freePort } from '../../backend/src/platform/cluster/free-port.ts';
import { Client, ok, PASSWORD } from '../support/client.ts';
import { createDatabase } from '../support/databases.ts';
import { HoibanProcess } from '../support/hoiban-process.ts';

it('gives the last seat to one of 20 learners who join at once through two API processes', async () => {
  const database = await createDatabase();
  const ports = await Promise.all([freePort(), freePort()]);
  const settings = { DATABASE_URL: database.url, ADMIN_EMAIL: 'admin@example.com', ADMIN_PASSWORD: PASSWORD };
  const apis = ports.map((PORT) => new HoibanProcess(['api'], { ...settings, PORT }));
  onTestFinished(async () => {
    await Promise.all(apis.map((api) => api.stop()));
    await database.drop();
  });
  await Promise.all(apis.map((api) => api.ready()));

  const visitor = (number: number) => new Client(`http://127.0.0.1:${ports[number % 2]}`);
  const admin = await visitor(0).logIn(settings.ADMIN_EMAIL);
  const [{ id: classTypeId }] = (await ok(admin.get('/class-types'))).items;
  const { id } = await ok(
    admin.post('/admin/classes', { classTypeId, day: 'Tuesday', time: '7:00 PM', totalSpots: 5 }),
  );
  const learners = await Promise.all(
    Array.from({ length: 24 }, (_, number) =>
      visitor(number).register({ name: `Sample Student ${number}`, email: `student${number}@example.com` }),
    ),
  );
  for (const member of learners.splice(0, 4)) await member.join(id);

  const answers = await Promise.all(learners.map((learner) => learner.post(`/classes/${id}/enrollments`)));

  expect(answers.filter(({ status }) => status === 201)).toHaveLength(1);
  expect(answers.filter(({ status, body }) => status === 409 && body.code === 'class_full')).toHaveLength(19);
  expect(await ok(admin.get(`/classes/${id}`))).toMatchObject({ currentEnrollment: 5, spotsLeft: 0, status: 'full' });
});
