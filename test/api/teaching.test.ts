import { expect, test } from 'vitest';
import { PASSWORD, ok } from '../support/client.ts';
import { MONDAY } from '../support/forming.ts';
import { book, leave, makeUpSchool, tutorWithLogin } from '../support/guests.ts';
import { hk } from '../support/lessons.ts';
import { subjectsFor } from '../support/mail.ts';
import { addFamily, logInByLink } from '../support/reaching.ts';
import { applicationForm } from '../support/resumes.ts';
import { ADMIN_EMAIL, schoolForTest } from '../support/school.ts';

async function taughtSchool() {
  const made = await makeUpSchool();
  const tutor = await tutorWithLogin(made.school, 'tutor@example.com');
  const colleague = await tutorWithLogin(made.school, 'colleague@example.com', { name: 'Sample Colleague' });
  await ok(made.admin.patch(`/admin/classes/${made.tuesday.id}`, { tutorId: tutor.id, allowsTrials: true }));
  return { ...made, tutor, colleague };
}

test('a tutor takes the register with its guests, leave and alerts, and shares a note', async () => {
  const { school, admin, member, own, tutor } = await taughtSchool();
  const visitor = await school.student();
  await ok(admin.patch(`/admin/students/${visitor.learnerId}`, { alert: 'Made up: nuts' }));
  await ok(book(visitor, own[0], 'trial'));
  await ok(leave(member, own[0]));
  await school.travel(hk('2027-03-02 20:30'));
  const path = `/teach/lessons/${own[0].id}`;

  expect((await ok(tutor.client.get('/teach/lessons?to=2027-03-08'))).items).toMatchObject([{ guests: 1, onLeave: 1 }]);
  const register = await ok(
    tutor.client.patch(`${path}/attendance`, { marks: [{ learnerId: visitor.learnerId, status: 'late' }] }),
  );
  expect(register.items).toEqual([
    { learnerId: member.learnerId, name: member.name, status: 'excused', alert: '', guestKind: null, isExtra: false },
    {
      learnerId: visitor.learnerId,
      name: visitor.name,
      status: 'late',
      alert: 'Made up: nuts',
      guestKind: 'trial',
      isExtra: false,
    },
  ]);

  const seenBy = async (family) =>
    (await ok(family.get('/me/attendance'))).items.map(({ mark, sharedNote }) => [mark, sharedNote]);
  await ok(tutor.client.put(`${path}/notes`, { text: 'For staff.' }));
  expect(await seenBy(visitor)).toEqual([['late', null]]);
  await ok(tutor.client.put(`${path}/notes`, { text: 'Page <b>12', isShared: true }));
  expect([await seenBy(member), await seenBy(await school.student())]).toEqual([[['excused', 'Page <b>12']], []]);
  expect((await ok(tutor.client.get('/teach/hours?month=2027-03'))).items).toMatchObject([{ id: own[0].id }]);

  await ok(tutor.client.patch('/teach/me', { availability: MONDAY, maxClasses: 60 }));
  expect(await ok(admin.get(`/admin/tutors/${tutor.id}`))).toMatchObject({ availability: MONDAY, maxClasses: 10 });
});

test('a request for cover reaches staff with who is free, and the substitute reads the recent notes', async () => {
  const { school, admin, own, tutor, colleague } = await taughtSchool();
  const busy = await school.addTutor({ name: 'Sample Busy' });
  await school.addClass({ tutorId: busy.id });
  await ok(tutor.client.put(`/teach/lessons/${own[0].id}/notes`, { text: 'Made up.' }));
  const ask = ({ id }) => ok(tutor.client.post(`/teach/lessons/${id}/cover`, { reason: 'Made-up wedding' }));
  for (const lesson of [own[1], own[1], own[2]]) await ask(lesson);
  await school.settle();
  const mails = school.mailbox.to(ADMIN_EMAIL).filter(({ subject }) => subject.includes('asks for cover'));
  expect(mails.map(({ text }) => [text.includes('Sample Colleague'), text.includes('Sample Busy')])).toEqual([
    [true, false],
    [true, false],
  ]);
  expect((await ok(admin.get('/admin/attention'))).items).toContainEqual({ kind: 'cover_requests', count: 2 });

  await ok(admin.post(`/admin/lessons/${own[1].id}/substitute`, { tutorId: colleague.id }));
  await ok(admin.delete(`/admin/cover-requests/${own[2].id}`));
  await school.settle();
  expect((await ok(admin.get('/admin/cover-requests'))).total).toBe(0);
  expect(subjectsFor(school, tutor.client)).toContain('No cover was found: Tuesday 16 March 2027, 7:00 PM');
  expect(await ok(colleague.client.get(`/teach/lessons/${own[1].id}/notes`))).toMatchObject({
    note: null,
    earlier: [{ text: 'Made up.' }],
  });
  expect((await tutor.client.get(`/teach/lessons/${own[1].id}`)).status).toBe(404);
});

test('a tutor can be a parent too; linking voids what does not prove the address, and keeps the desk away', async () => {
  const school = await schoolForTest();
  const { admin } = school;
  const invite = async (email: string) => admin.post(`/admin/tutors/${(await school.addTutor({ email })).id}/invite`);

  const squatter = await school.student();
  await ok(invite(squatter.email));
  expect((await squatter.get('/teach/me')).status).toBe(401);
  expect((await school.visitor().post('/auth/login', { email: squatter.email, password: PASSWORD })).status).toBe(401);
  expect((await invite(squatter.email)).body.code).toBe('login_taken');
  expect((await invite('')).body.errors).toEqual({ email: 'Email is required' });

  const parent = await addFamily(school, { email: 'parent@example.com' });
  const byLink = await logInByLink(school, parent);
  const { id: tutorId } = await ok(invite(parent.email));
  expect((await byLink.get('/me')).status).toBe(401);
  expect((await admin.post(`/admin/accounts/${parent.id}/login-link`)).body.code).toBe('takes_no_link');
  const desk = await school.desk();
  expect((await desk.patch(`/admin/accounts/${parent.id}`, { email: 'desk2@example.com' })).status).toBe(403);
  expect((await admin.post(`/admin/accounts/${squatter.id}/merge`, { duplicateId: parent.id })).body.code).toBe(
    'has_role',
  );

  const kept = await school.addTutor();
  expect(await ok(admin.post(`/admin/tutors/${kept.id}/merge`, { duplicateId: tutorId }))).toMatchObject({
    id: kept.id,
  });
  expect((await ok(admin.get(`/admin/tutors/${kept.id}`))).userId).toBe(parent.id);
  await ok(admin.delete(`/admin/tutors/${kept.id}/login`));
  await ok(desk.patch(`/admin/accounts/${parent.id}`, { email: 'desk2@example.com' }));
});

test('an applicant hears of the decision, and is invited, only if staff choose', async () => {
  const school = await schoolForTest();
  async function decide(email: string, changes: object) {
    const { id } = await ok(school.visitor().post('/applications', applicationForm({ email, firstName: email })));
    await school.settle();
    await ok(school.admin.patch(`/admin/applications/${id}`, changes));
    await school.settle();
    return school.mailbox
      .to(email)
      .slice(1)
      .map(({ text }) => /glad|sorry|Choose a password/.exec(text)?.[0])
      .toSorted();
  }
  expect(await decide('quiet@example.com', { status: 'rejected' })).toEqual([]);
  expect(await decide('no@example.com', { status: 'rejected', tellApplicant: true, invite: true })).toEqual(['sorry']);
  expect(await decide('yes@example.com', { status: 'accepted', tellApplicant: true, invite: true })).toEqual([
    'Choose a password',
    'glad',
  ]);
});
