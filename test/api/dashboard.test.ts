import { expect, test } from 'vitest';
import { DAY, HOUR } from '../../backend/src/platform/clock.ts';
import { ok } from '../support/client.ts';
import { newCourse } from '../support/forming.ts';
import { applicationForm } from '../support/resumes.ts';
import { schoolForTest, type School } from '../support/school.ts';
import { upload } from '../support/spreadsheets.ts';

async function concernsOf({ admin }: School) {
  const { items } = await ok(admin.get('/admin/attention'));
  return Object.fromEntries(items.map(({ kind, count }) => [kind, count]));
}

async function classesWith({ admin }: School, kind: string) {
  return (await ok(admin.get(`/admin/attention/classes?kind=${kind}`))).items.map(({ id }) => id);
}

test('statistics count each learner once, leave out what has ended, and follow every write at once', async () => {
  const school = await schoolForTest({ workers: false });
  const statistics = () => ok(school.admin.get('/admin/statistics'));
  expect(await statistics()).toEqual({ totalClasses: 0, activeClasses: 0, enrolledStudents: 0, fillRate: 0 });

  const [both, one, former] = await school.students(3);
  const full = await school.addClass({ totalSpots: 2 });
  const open = await school.addClass({ day: 'Wednesday', totalSpots: 5 });
  const doomed = await school.addClass({ day: 'Friday' });
  await Promise.all([both.join(full.id), both.join(open.id), one.join(full.id), former.join(doomed.id)]);
  await former.join(full.id, { waitlist: true });
  expect(await statistics()).toEqual({ totalClasses: 3, activeClasses: 3, enrolledStudents: 3, fillRate: 33 });
  expect(await statistics()).toEqual({ totalClasses: 3, activeClasses: 3, enrolledStudents: 3, fillRate: 33 });

  await ok(school.admin.post(`/admin/classes/${doomed.id}/cancel`, { reason: 'Other' }));
  expect(await statistics()).toEqual({ totalClasses: 3, activeClasses: 2, enrolledStudents: 2, fillRate: 43 });
});

test('a class raises each concern, and drops it once it is remedied', async () => {
  const school = await schoolForTest({ workers: false });
  const { admin, clock } = school;
  await ok(admin.post('/admin/closures', { name: 'Sample Holiday', firstDate: '2027-12-25' }));
  expect(await concernsOf(school)).toEqual({});

  const { id } = await school.addClass({ totalSpots: 1 });
  expect(await concernsOf(school)).toEqual({ under_minimum: 1, without_tutor: 1 });
  expect(await classesWith(school, 'without_tutor')).toEqual([id]);

  const tutor = await school.addTutor();
  await ok(admin.patch(`/admin/classes/${id}`, { tutorId: tutor.id }));
  const [member, first, second, third] = await school.students(4);
  const seat = await member.join(id);
  const offer = await first.join(id, { waitlist: true });
  await second.join(id, { waitlist: true });
  expect(await concernsOf(school)).toEqual({});

  await third.join(id, { waitlist: true });
  expect(await concernsOf(school)).toEqual({ long_waitlists: 1 });

  // No worker sends the offer's mail, so its 48 hours start after a day.
  await ok(member.delete(`/enrollments/${seat.id}`));
  clock.advance(47 * HOUR);
  expect(await concernsOf(school)).toEqual({});
  clock.advance(2 * HOUR);
  expect(await concernsOf(school)).toEqual({ expiring_offers: 1 });
  expect(await classesWith(school, 'expiring_offers')).toEqual([id]);

  await ok(admin.post(`/admin/enrollments/${offer.id}/accept`));
  expect(await concernsOf(school)).toEqual({});
  expect((await admin.get('/admin/attention/classes?kind=proposals')).body.errors.kind).toMatch(/^kind must be one of/);
});

test('applications, imports and the state of mail raise their concerns', async () => {
  const school = await schoolForTest({ workers: false, env: { SMTP_URL: '' }, now: '2027-03-04T10:00+08:00' });
  const { admin, clock } = school;
  const application = await ok(school.visitor().post('/applications', applicationForm()));
  await ok(upload(admin, 'Name,Email\nSample One,one@example.com\nSample Two,two@example.com'));
  await ok(admin.patch('/admin/settings', { holdMail: true }));

  clock.set('2027-03-09T09:00+08:00');
  expect(Object.entries(await concernsOf(school))).toEqual([
    ['mail_held', 1],
    ['uninvited_families', 2],
    ['mail_in_inbox', 1],
    ['no_holidays', 1],
  ]);
  clock.set('2027-03-09T11:00+08:00');
  expect(await concernsOf(school)).toHaveProperty('old_applications', 1);

  await ok(admin.patch(`/admin/applications/${application.id}`, { status: 'rejected' }));
  await ok(admin.post('/admin/invitations', { userIds: 'uninvited' }));
  await ok(admin.patch('/admin/settings', { holdMail: false }));
  expect(await concernsOf(school)).toEqual({ mail_in_inbox: 1, no_holidays: 1 });
});

test('proposals, long waits, paused requests and undelivered mail raise theirs', async () => {
  const school = await schoolForTest();
  const course = await newCourse(school, { minSize: 1 });
  const waiter = await course.waiter(['Monday-7:00 PM', 'Wednesday-7:00 PM']);
  await school.settle();
  school.mailbox.refuse = (address) => (address === 'typo@example.com' ? 550 : undefined);
  await school.student({ email: 'typo@example.com' });
  await school.settle();
  expect(await concernsOf(school)).toEqual({ failed_mail: 1, proposals: 1, no_holidays: 1 });

  await school.travel(14 * DAY);
  expect(await concernsOf(school)).toEqual({ proposals: 1, long_waits: 1, no_holidays: 1 });

  await course.approve();
  expect(await concernsOf(school)).not.toHaveProperty('long_waits');
  await school.travel(3 * DAY);
  await course.approve();
  await school.travel(3 * DAY);
  expect(await concernsOf(school)).toEqual({ paused_requests: 1, no_holidays: 1 });

  await ok(school.admin.post(`/admin/availability/${waiter.requestId}/resume`));
  expect(await concernsOf(school)).not.toHaveProperty('paused_requests');
});
