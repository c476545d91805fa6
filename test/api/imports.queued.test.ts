import { expect, test } from 'vitest';
import { DAY } from '../../backend/src/platform/clock.ts';
import { PASSWORD, ok } from '../support/client.ts';
import { tokenIn } from '../support/mail.ts';
import { schoolForTest } from '../support/school.ts';
import { upload } from '../support/spreadsheets.ts';

const LIST = [
  'Name,Email,Course,Level,Day,Time,Free times',
  'Sample Ada,ada@example.com,Cantonese,Beginner,Thursday,7:00 PM,',
  ...['bo', 'cy', 'dee'].map((name) => `Sample ${name},${name}@example.com,Mandarin,HSK 1,,,Tue 4pm-5pm`),
].join('\n');

test('imported families are matched at once, but hear nothing until they are invited to claim their accounts', async () => {
  const school = await schoolForTest();
  const ada = { email: 'ada@example.com', password: PASSWORD };
  const mailsTo = (...names: string[]) => names.flatMap((name) => school.mailbox.to(`${name}@example.com`));
  await ok(upload(school.admin, LIST));
  await school.settle();
  expect((await ok(school.admin.get('/admin/proposals'))).items).toMatchObject([{ day: 'Tuesday', time: '4:00 PM' }]);

  const visitor = school.visitor();
  expect((await visitor.post('/auth/login', ada)).status).toBe(401);
  expect((await visitor.post('/auth/register', { ...ada, name: 'Someone Else', phone: '91234567' })).status).toBe(409);
  await ok(visitor.post('/auth/forgot-password', { email: ada.email }));
  const [lesson] = (await ok(school.admin.get('/admin/lessons'))).items;
  await school.travel(new Date(Date.parse(lesson.startsAt) - DAY / 2));
  await school.travel(15 * DAY);
  expect(mailsTo('ada', 'bo', 'cy', 'dee')).toEqual([]);

  expect(await ok(school.admin.post('/admin/invitations', { userIds: 'uninvited' }))).toEqual({ invited: 4 });
  await school.settle();
  const invitation = mailsTo('ada').find(({ text }) => text.includes('/reset-password'));
  await ok(visitor.post('/auth/reset-password', { token: tokenIn(invitation!), password: PASSWORD }));
  expect(await visitor.enrollments()).toMatchObject([{ status: 'enrolled' }]);
});
