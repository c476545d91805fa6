import { expect, onTestFinished, test } from 'vitest';
import { PASSWORD, ok, type Client } from '../support/client.ts';
import { HSK_3, WEDNESDAY, answer } from '../support/forming.ts';
import { calendarUpload } from '../support/lessons.ts';
import { tokenIn } from '../support/mail.ts';
import { unpackProduct } from './packed-product.ts';

const OWNER = { name: 'Sample Owner', email: 'owner@example.com', password: PASSWORD };
const ADDRESSES = ['a@example.com', 'b@example.com', 'c@example.com'];
const HOLIDAYS = 'BEGIN:VCALENDAR BEGIN:VEVENT SUMMARY:假期 DTSTART:20270331 END:VEVENT END:VCALENDAR'.replaceAll(
  ' ',
  '\r\n',
);

const list = async (admin: Client, path: string) => (await ok(admin.get(`/admin${path}`))).items;

async function expectMail(admin: Client, kind: string) {
  const recipients = async () =>
    (await list(admin, `/emails?kind=${kind}&status=sent`)).map(({ toAddress }) => toAddress).sort();
  await expect.poll(recipients, { message: kind }).toEqual(ADDRESSES);
}

test(
  'with nothing set, `npm start` takes waiting students to a class, reminds them, and reads a holiday calendar',
  { timeout: 300_000 },
  async () => {
    const product = await unpackProduct();
    onTestFinished(product.remove);
    let school = await product.start();
    let admin = school.visitor();
    await ok(admin.post('/auth/setup', { token: tokenIn({ text: school.server.output }), ...OWNER }));

    const [{ id: classTypeId }] = await list(admin, '/class-types');
    const students = await Promise.all(
      ADDRESSES.map((email) => school.visitor().register({ name: 'Sample Student', email })),
    );
    for (const student of students)
      await ok(student.post('/availability', { classTypeId, availabilities: WEDNESDAY, ...HSK_3 }));
    await expect.poll(() => list(admin, '/proposals')).toMatchObject([{ day: 'Wednesday', members: { length: 3 } }]);

    const [proposal] = await list(admin, '/proposals');
    const { classId } = await ok(admin.post(`/admin/proposals/${proposal.id}/approve`));
    await expectMail(admin, 'offer');
    for (const student of students) await answer(student, 'accept');
    await expectMail(admin, 'class_confirmed');

    const { closures } = await ok(admin.post('/admin/closures/read-calendar', calendarUpload(HOLIDAYS)));
    await ok(admin.post('/admin/closures/batch', { closures }));
    const lessons = await list(admin, `/lessons?classId=${classId}`);
    expect(lessons.filter(({ isCancelled }) => isCancelled)).toMatchObject([{ startsAt: '2027-03-31T11:00:00.000Z' }]);

    expect(await school.server.stop()).toBe(0);
    school = await product.start({}, new Date(Date.parse(lessons[0].startsAt) - 23 * 3600_000).toISOString());
    admin = await school.visitor().logIn(OWNER.email);
    // Stands in for the minute until the sweep's next turn.
    await fetch(`${admin.origin}/admin/queues/api/queues/reminders/promote`, {
      method: 'PUT',
      headers: { cookie: admin.cookie },
    });
    await expectMail(admin, 'reminder');
    expect(await ok(admin.get('/health'))).not.toMatchObject({ troubles: expect.arrayContaining(['failing_jobs']) });
  },
);
