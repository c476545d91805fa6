import { sql } from 'kysely';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { DAY } from '../../backend/src/platform/clock.ts';
import { PASSWORD, ok } from '../support/client.ts';
import { answer, newCourse } from '../support/forming.ts';
import { onlyMail, subjectsFor, tokenIn } from '../support/mail.ts';
import { applicationForm } from '../support/resumes.ts';
import { ADMIN_EMAIL, startSchool, type School } from '../support/school.ts';

const STAFF = { email: ADMIN_EMAIL };

let school: School;
beforeAll(async () => {
  school = await startSchool();
});
afterAll(() => school.stop());

/** Does something, and gives what each person was mailed because of it. */
async function newsOf(people: { email: string }[], act: () => Promise<unknown>) {
  await school.settle();
  school.mailbox.clear();
  await act();
  await school.settle();
  return people.map((person) => subjectsFor(school, person).sort());
}

test('a double click on Join makes one mail, whose words, links and file name the same first lesson', async () => {
  const student = await school.student({ name: '<b>Sample</b> & Co', prefs: { timeZone: 'Europe/London' } });
  const { id } = await school.addClass({ firstDate: '2027-03-30' });
  expect(await newsOf([student, STAFF], () => Promise.all([student.join(id), student.join(id)]))).toEqual([
    ["You're in: Mandarin, Tuesday 7:00 PM"],
    ['<b>Sample</b> & Co joined Mandarin, Tuesday 7:00 PM'],
  ]);
  const { text, html, attachments } = onlyMail(school, student, /You're in/);
  expect(text).toContain(
    'Tuesday 30 March 2027, 7:00 PM / Hong Kong time / Your time: Tuesday 30 March 2027, 12:00 PM',
  );
  expect(text).toContain('dates=20270330T110000Z');
  expect(text).toContain('startdt=2027-03-30T11%3A00%3A00Z');
  expect(/DTSTART:(\w+)/.exec(String(attachments[0].content))![1]).toBe('20270330T110000Z');
  expect(html).toContain('&lt;b&gt;Sample&lt;/b&gt; &amp; Co');
  expect(onlyMail(school, STAFF, /joined/).text).toContain('Enrolled: 1/5');
});

test('members, the waitlist and the tutor hear of a change and a cancellation, each in their language', async () => {
  const tutor = await school.addTutor({ email: 'tutor1@example.com' });
  const [member, waiting] = [await school.student(), await school.student({ prefs: { language: 'zh-Hant' } })];
  const { id } = await school.addClass({ totalSpots: 1, tutorId: tutor.id });
  const people = [member, waiting, tutor];
  await member.join(id);
  expect(await newsOf([waiting], () => waiting.join(id, { waitlist: true }))).toEqual([
    ['已加入候補名單：普通話（星期二晚上7:00）'],
  ]);

  const change = (fields: object) => () => ok(school.admin.patch(`/admin/classes/${id}`, fields));
  expect(await newsOf(people, change({ feeNote: 'HK$200' }))).toEqual([[], [], []]);
  const changed = 'Class changed: Mandarin, Tuesday 7:00 PM';
  expect(await newsOf(people, change({ day: 'Friday' }))).toEqual([[changed], [], [changed]]);
  expect(onlyMail(school, member, /changed/).text).toMatch(/Before: Tuesday 7:00 PM.*\n *Now: Friday 7:00 PM/);

  const cancel = () => ok(school.admin.post(`/admin/classes/${id}/cancel`, { reason: 'Instructor unavailable' }));
  const cancelled = 'Class cancelled: Mandarin, Friday 7:00 PM';
  expect(await newsOf(people, cancel)).toEqual([[cancelled], ['課程取消：普通話（星期五晚上7:00）'], [cancelled]]);
  expect(onlyMail(school, waiting, /取消/).text).toContain('導師未能任教');
  expect(String(onlyMail(school, member, /cancelled/).attachments[0].content)).toContain('STATUS:CANCELLED');
});

test('a family hears when staff move or remove it, and not when it leaves', async () => {
  const [student, leaver] = await school.students(2);
  const [from, to] = [await school.addClass(), await school.addClass({ day: 'Saturday' })];
  const [seat, other] = [await student.join(from.id), await leaver.join(from.id)];
  expect(await newsOf([leaver], () => ok(leaver.delete(`/enrollments/${other.id}`)))).toEqual([[]]);
  const move = () => ok(school.admin.post(`/admin/enrollments/${seat.id}/move`, { classId: to.id }));
  expect(await newsOf([student], move)).toEqual([['Moved to Mandarin, Saturday 7:00 PM']]);
  const [{ id }] = await student.enrollments();
  expect(await newsOf([student], () => ok(school.admin.delete(`/admin/enrollments/${id}`)))).toEqual([
    ['Removed from the class: Mandarin, Saturday 7:00 PM'],
  ]);
});

test('when a class forms, each member gets exactly one confirmation', async () => {
  const course = await newCourse(school, { name: 'Forming' });
  const waiters = await course.waiters(4);
  const [offered, reserved, confirmed, joined] = ['Seat offered', 'Seat reserved', 'Class confirmed', "You're in"].map(
    (words) => `${words}: Forming, Monday 7:00 PM`,
  );
  await school.settle();
  expect(onlyMail(school, waiters[0], /Availability received/).text).toContain('Monday: 7:00 PM – 8:00 PM');
  expect(await newsOf(waiters, course.approve)).toEqual([[offered], [offered], [offered], [offered]]);

  const accept = (index: number) => newsOf(waiters, () => answer(waiters[index], 'accept'));
  expect(await accept(0)).toEqual([[reserved], [], [], []]);
  await accept(1);
  expect(await accept(2)).toEqual([[confirmed], [confirmed], [confirmed], []]);
  expect(await accept(3)).toEqual([[], [], [], [joined]]);
});

test('a learner who is half an hour off is invited to add the time, and a dissolved class is told', async () => {
  const course = await newCourse(school, { name: 'Near' });
  const waiters = await course.waiters(3);
  await course.approve();
  await answer(waiters[0], 'accept');
  const dissolved = 'Not going ahead: Near, Monday 7:00 PM';
  expect(await newsOf(waiters, () => answer(waiters[1], 'decline'))).toEqual([[dissolved], [], [dissolved]]);

  const other = await newCourse(school, { name: 'Miss' });
  await other.waiters(2);
  const off = await other.waiter(['Monday-6:30 PM', 'Monday-7:00 PM']);
  const [{ id }] = await other.nearMisses('half_hour_off');
  expect(await newsOf([off], () => ok(school.admin.post(`/admin/near-misses/${id}/invite`)))).toEqual([
    ['Could you do Miss on Monday 7:00 PM?'],
  ]);
});

test('a closure of several classes is one mail to each family and tutor, found under each class', async () => {
  const tutor = await school.addTutor({ email: 'tutor2@example.com' });
  const [both, neither] = await school.students(2);
  const classes = [
    await school.addClass({ day: 'Thursday', time: '9:00 AM', tutorId: tutor.id }),
    await school.addClass({ day: 'Thursday', time: '2:00 PM', tutorId: tutor.id, classTypeId: school.cantonese }),
  ];
  for (const { id } of classes) await both.join(id);
  await neither.join((await school.addClass({ day: 'Friday' })).id);

  const close = () => ok(school.admin.post('/admin/closures', { name: 'Sample typhoon', firstDate: '2027-03-04' }));
  const subject = '2 lessons cancelled: Mandarin, Cantonese';
  expect(await newsOf([both, neither, tutor], close)).toEqual([[subject], [], [subject]]);
  expect(onlyMail(school, both, /cancelled/).text).toContain('Now: Cancelled / Sample typhoon');
  const found = await ok(school.admin.get(`/admin/emails?classId=${classes[1].id}&kind=lessons_changed`));
  expect(found.items).toMatchObject([{ toAddress: both.email }]);
});

test('Contact All reaches each family once, however often it is clicked, and shows no classmate', async () => {
  const families = await school.students(3);
  const { id } = await school.addClass({ day: 'Sunday' });
  const send = (subject: string) =>
    school.admin.post(`/admin/classes/${id}/messages`, { subject, message: 'One\n<i>Two</i>' });
  expect((await send('Too early')).body.code).toBe('nobody_to_contact');
  for (const family of families) await family.join(id);
  const child = await ok(families[0].post('/me/learners', { name: 'Sample Child', ageBand: 'primary' }));
  await families[0].join(id, { learnerId: child.id });
  expect(await ok(school.admin.get(`/admin/classes/${id}/audience`))).toEqual({
    families: 3,
    uninvited: 0,
    toTell: 0,
  });

  const subject = 'Homework\r\nBcc: other@example.com';
  const news = await newsOf(families, async () => {
    const answers = await Promise.all([send(subject), send(subject)]);
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 201]);
  });
  expect(news).toEqual(families.map(() => ['Homework Bcc: other@example.com']));
  expect(school.mailbox.all).toHaveLength(3);
  const mail = onlyMail(school, families[0], /Homework/);
  expect(mail.html).toContain('One<br/>&lt;i&gt;Two&lt;/i&gt;');
  expect(JSON.stringify([mail, [...mail.headers]])).not.toContain(families[1].email);
});

test('a new address gets the link and the old one a warning; closing the account empties its log', async () => {
  const [student, moved] = [await school.student({ name: 'Sample Mover' }), { email: 'moved@example.com' }];
  await student.join((await school.addClass()).id);
  const ask = () => ok(student.post('/me/email', { ...moved, currentPassword: PASSWORD }));
  expect(await newsOf([student, moved], ask)).toEqual([
    ['Your email address is being changed'],
    ['Confirm your email'],
  ]);
  await ok(student.post('/auth/confirm-email', { token: tokenIn(onlyMail(school, moved, /Confirm/)) }));
  expect((await ok(school.admin.get('/admin/emails?q=sample mover'))).total).toBe(5);

  await ok(student.post('/me/close', { currentPassword: PASSWORD }));
  await school.settle();
  expect(JSON.stringify(await school.database.rows(sql`select * from emails`))).not.toMatch(/Sample Mover|moved@/);
});

test('an application is acknowledged and announced; new staff get a link that sets their password', async () => {
  const [applicant, colleague] = [{ email: 'applicant@example.com' }, { email: 'colleague@example.com' }];
  const apply = () => ok(school.visitor().post('/applications', applicationForm(applicant)));
  expect(await newsOf([applicant, STAFF], apply)).toEqual([
    ['We have received your application'],
    [expect.stringContaining('New tutor application')],
  ]);

  await newsOf([], () => ok(school.admin.post('/admin/staff', colleague)));
  const token = tokenIn(onlyMail(school, colleague, /invited to the staff/));
  const claim = () => ok(school.visitor().post('/auth/reset-password', { token, password: PASSWORD }));
  expect(await newsOf([colleague], claim)).toEqual([[]]);
});

test('time brings digests at 8:00 AM, an expired offer and the options of a long wait, each once', async () => {
  school.clock.set('2027-03-08T07:55+08:00');
  const [member, next] = await school.students(2);
  const { id } = await school.addClass({ totalSpots: 1 });
  const seat = await member.join(id);
  await next.join(id, { waitlist: true });
  await ok(member.delete(`/enrollments/${seat.id}`));
  const lonely = await (await newCourse(school, { name: 'Lonely' })).waiter();
  await ok(school.admin.patch('/admin/settings', { dailyDigest: true, weeklyDigest: true }));
  await school.sweep('digests.send');

  const digestsAt = (instant: string) =>
    newsOf([STAFF], async () => {
      school.clock.set(instant);
      await school.sweep('digests.send', 'digests.send');
    });
  expect(await digestsAt('2027-03-08T08:00+08:00')).toEqual([
    ['Daily enrollment summary: 7 March 2027', 'Weekly class report: 1 March 2027 to 7 March 2027'],
  ]);
  expect(await digestsAt('2027-03-09T08:00+08:00')).toEqual([['Daily enrollment summary: 8 March 2027']]);
  expect(onlyMail(school, STAFF, /Daily/).text).toContain('0/1 enrolled · 1 joined · 1 left');

  expect(await newsOf([next, lonely], () => school.travel(14 * DAY))).toEqual([
    ['Offer expired: Mandarin, Tuesday 7:00 PM'],
    ['Ways to start Lonely sooner'],
  ]);
});
