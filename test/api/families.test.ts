import { describe, expect, test } from 'vitest';
import { ok, PASSWORD } from '../support/client.ts';
import { schoolForFile } from '../support/school.ts';

const school = schoolForFile();
const addFamily = (fields) => ok(school.admin.post('/admin/accounts', fields));
const studentAt = (learnerId) => ok(school.admin.get(`/admin/students/${learnerId}`));
const mailOf = async (userId) => {
  await school.settle();
  return JSON.parse((await school.admin.get(`/admin/accounts/${userId}/export`)).bytes).mail.map(({ kind }) => kind);
};

describe('a family with only a phone', () => {
  test('counts as invited, is offered a freed seat, and is not mailed until it has an address', async () => {
    const family = await addFamily({ name: 'Sample Caller', phone: '6004 0001' });
    const learnerId = family.learners[0].id;
    expect(family).toMatchObject({ email: '', phone: '+85260040001' });
    await addFamily({ name: 'Sample Neighbour', email: ' ', phone: '6004 0001' });

    const single = await school.addClass({ totalSpots: 1 });
    const leaver = await school.student();
    const seat = await leaver.join(single.id);
    await ok(school.admin.post(`/admin/classes/${single.id}/enrollments`, { learnerId, waitlist: true }));
    await ok(leaver.delete(`/enrollments/${seat.id}`));
    expect(await studentAt(learnerId)).toMatchObject({ email: '', isContactable: true, status: 'offered' });
    expect(await mailOf(family.id)).toEqual([]);
    expect(await ok(school.admin.post('/admin/invitations', { userIds: [family.id] }))).toEqual({ invited: 0 });

    await ok(school.admin.patch(`/admin/accounts/${family.id}`, { email: 'caller@example.com' }));
    expect(await mailOf(family.id)).toHaveLength(1);
    expect(await studentAt(learnerId)).toMatchObject({ isContactable: true });
  });

  test('must keep one way to be reached', async () => {
    const { id } = await addFamily({ name: 'Sample Caller', phone: '6004 0002' });
    const answers = [
      await school.admin.post('/admin/accounts', { name: 'Sample Nobody', email: '' }),
      await school.admin.patch(`/admin/accounts/${id}`, { phone: '' }),
    ];
    expect(answers.map(({ status, body }) => [status, body.errors])).toEqual([
      [400, { email: 'Enter an email address or a phone number' }],
      [400, { phone: 'Enter an email address or a phone number' }],
    ]);
  });
});

test("a student's details and their family's are saved together or not at all", async () => {
  const family = await addFamily({ name: 'Sample Parent', email: 'typo@example.com' });
  const child = await ok(
    school.admin.post(`/admin/accounts/${family.id}/learners`, { name: 'Kid', ageBand: 'primary' }),
  );
  const save = (changes) => school.admin.patch(`/admin/students/${child.id}`, changes);
  const before = await studentAt(child.id);

  expect((await save({ email: 'right@example.com', name: ' ' })).status).toBe(400);
  expect((await save({ email: school.admin.email, name: 'Sample Kid', phone: '6004 0003' })).body.code).toBe(
    'email_taken',
  );
  expect(await studentAt(child.id)).toEqual(before);

  const changes = { email: 'right@example.com', name: 'Sample Kid', accountName: 'Sample Mother' };
  await ok(save(changes));
  expect(await studentAt(child.id)).toMatchObject({
    ...changes,
    family: [{ name: 'Sample Mother' }, { name: 'Sample Kid' }],
  });
});

test('the desk cannot take over an account that has a role', async () => {
  const desk = await school.desk();
  const invited = await ok(school.admin.post('/admin/staff', { email: 'typo.admin@example.com', role: 'admin' }));
  await ok(school.admin.patch(`/admin/accounts/${invited.id}`, { email: 'new.admin@example.com' }));
  const [{ id: learnerId }] = (await ok(desk.get('/admin/students?q=new.admin@'))).items;

  const attempts = [
    desk.patch(`/admin/accounts/${invited.id}`, { email: 'mine@example.com' }),
    desk.patch(`/admin/accounts/${invited.id}`, { phone: '6004 0004' }),
    desk.patch(`/admin/students/${learnerId}`, { email: 'mine@example.com' }),
    desk.post('/admin/invitations', { userIds: [invited.id] }),
  ];
  expect((await Promise.all(attempts)).map(({ status }) => status)).toEqual([403, 403, 403, 403]);
  await ok(desk.post('/admin/invitations', { userIds: 'uninvited' }));
  await ok(desk.patch('/me', { role: 'admin' }));
  expect(await ok(desk.get('/me'))).toMatchObject({ role: 'desk' });
  expect(await studentAt(learnerId)).toMatchObject({ email: 'new.admin@example.com', phone: '', isContactable: false });
});

test('notes are dated and signed, go into the download, and are erased with the account, as is the alert', async () => {
  const desk = await school.desk();
  const student = await school.student();
  const notes = `/admin/students/${student.learnerId}/notes`;
  const slip = await ok(desk.post(notes, { text: 'Meant for someone else' }));
  await ok(desk.delete(`/admin/notes/${slip.id}`));
  await ok(desk.post(notes, { text: 'Grandmother collects' }));
  await ok(desk.patch(`/admin/students/${student.learnerId}`, { alert: 'Nut allergy' }));
  expect((await desk.post(notes, { text: ' ' })).body.errors).toEqual({ text: 'Write the note' });

  expect((await ok(desk.get(notes))).items).toMatchObject([
    {
      text: 'Grandmother collects',
      authorName: desk.name,
      createdAt: expect.stringContaining(school.clock.now().toISOString().slice(0, 10)),
    },
  ]);
  await ok(student.patch(`/me/learners/${student.learnerId}`, { alert: '' }));
  expect(await ok(student.get('/me/export'))).toMatchObject({
    learners: [{ alert: 'Nut allergy' }],
    notes: [{ text: 'Grandmother collects' }],
  });

  await ok(student.post('/me/close', { currentPassword: PASSWORD }));
  expect([(await ok(desk.get(notes))).total, (await studentAt(student.learnerId)).alert]).toEqual([0, '']);
  expect((await desk.post(notes, { text: 'Too late' })).status).toBe(404);
});
