import { ok } from './client.ts';
import { lessonOn } from './lessons.ts';
import { schoolForTest } from './school.ts';

/** A Mandarin class on Tuesdays at 7 PM with a tutor and a member, and a second tutor. */
export async function runningClass(fields = {}, { workers = true } = {}) {
  const school = await schoolForTest({ workers });
  const { admin } = school;
  const tutor = await school.addTutor({ name: 'Sample Tutor A', email: 'a@example.com' });
  const cover = await school.addTutor({ name: 'Sample Tutor B', email: 'b@example.com' });
  const weekly = await school.addClass({ tutorId: tutor.id, ...fields });
  const student = await school.student();
  const seat = await student.join(weekly.id);
  const act = async (date, action, body = {}) =>
    ok(admin.post(`/admin/lessons/${(await lessonOn(school, weekly.id, date)).id}/${action}`, body));
  /** What each person is mailed because of `action`. */
  const mailsOf = async (action) => {
    await school.settle();
    const from = school.mailbox.all.length;
    const answer = await action();
    await school.settle();
    const mails = school.mailbox.all.slice(from).filter(({ subject }) => !subject.startsWith('Reminder'));
    return { answer, count: mails.length, to: ({ email }) => mails.filter(({ to }) => to === email) };
  };
  const addChild = async (name) => (await ok(student.post('/me/learners', { name, ageBand: 'primary' }))).id;
  return { school, admin, tutor, cover, weekly, student, seat, act, mailsOf, addChild };
}
