import { PASSWORD, ok, type Client } from '../../support/client.ts';
import { applicationForm } from '../../support/resumes.ts';
import type { BuiltSchool } from './built-school.ts';

/**
 * Sets up the records for one of everything that people are told about, and gives the function that makes it happen.
 * Each piece of news has a class, a tutor and a family of its own, so that none overtakes another. Their addresses
 * are `<round>.<label>@example.com`.
 */
export async function prepareNews(school: BuiltSchool, round: string) {
  const { admin } = school;
  const post = (path: string, body?: object) => ok(admin.post(`/admin${path}`, body));
  const list = async (path: string) => (await ok(admin.get(`/admin${path}`))).items;
  const address = (label: string) => `${round}.${label}@example.com`;
  const languages = ['en', 'zh-Hant', 'zh-Hans'];
  let people = 0;
  const family = (label: string) =>
    school.visitor().register({
      name: `Sample 樣本 ${round} ${label}`,
      email: address(label),
      prefs: { language: languages[people++ % 3] },
    });
  const tutor = (label: string) =>
    post('/tutors', {
      name: `Sample Tutor ${round} ${label}`,
      email: address(`tutor.${label}`),
      languages: ['mandarin'],
    });
  const course = (label: string) => post('/class-types', { name: `Sample ${round} ${label}`, language: 'mandarin' });
  const { id: classTypeId } = await course('Course');
  const weekly = { classTypeId, day: 'Tuesday', time: '7:00 PM', totalSpots: 1, lastDate: '2027-04-30' };
  const addClass = async (label: string, fields = {}) =>
    post('/classes', { ...weekly, tutorId: (await tutor(label)).id, ...fields });
  const ask = (member: Client, id: string, goalLevel = '3') =>
    ok(
      member.post('/availability', {
        classTypeId: id,
        goal: 'hsk',
        goalLevel,
        availabilities: ['Monday-7:00 PM', 'Monday-7:30 PM'],
      }),
    );

  const steps: (() => Promise<unknown>)[] = [];
  async function inClass(label: string, act: (about) => Promise<unknown>, fields = {}) {
    const [{ id }, member] = [await addClass(label, fields), await family(label)];
    const seat = await member.join(id);
    const lessons = await list(`/lessons?classId=${id}&hasEnded=false`);
    const about = { id, member, seat, lesson: lessons[1].id };
    steps.push(() => act(about));
    return about;
  }
  const change = (id: string, fields: object) => ok(admin.patch(`/admin/classes/${id}`, fields));

  await inClass('retimed', ({ id }) => change(id, { day: 'Wednesday', time: '6:00 PM' }));
  await inClass('shortened', ({ id }) => change(id, { lastDate: '2027-04-10' }));
  await inClass('relinked', ({ id }) => change(id, { meetingLink: 'https://example.com/sample-room' }));
  await inClass('handed-over', async ({ id }) => change(id, { tutorId: (await tutor('successor')).id }));
  await inClass('cancelled', ({ id }) => post(`/classes/${id}/cancel`, { reason: 'Instructor unavailable' }));
  await inClass('contacted', ({ id }) =>
    post(`/classes/${id}/messages`, { subject: 'Sample notice', message: 'Made up.' }),
  );
  await inClass('removed', ({ seat }) => ok(admin.delete(`/admin/enrollments/${seat.id}`)));
  await inClass('moved', async ({ seat }) =>
    post(`/enrollments/${seat.id}/move`, { classId: (await addClass('receiving')).id }),
  );
  await inClass('renewed', ({ id }) =>
    post('/terms', { classIds: [id], firstDate: '2027-05-03', lastDate: '2027-06-30' }),
  );
  await inClass('closing', ({ member }) => ok(member.post('/me/close', { currentPassword: PASSWORD })));
  await inClass('full', async ({ id }) => (await family('waitlisted')).join(id, { waitlist: true }));
  const vacated = await inClass('leaving', ({ member, seat }) => ok(member.delete(`/enrollments/${seat.id}`)));
  await (await family('offered')).join(vacated.id, { waitlist: true });

  await inClass('lesson-cancelled', ({ lesson }) => post(`/lessons/${lesson}/cancel`, { note: 'A made-up reason' }));
  await inClass('lesson-moved', ({ lesson }) =>
    post(`/lessons/${lesson}/move`, { date: '2027-03-24', time: '5:00 PM' }),
  );
  await inClass('lesson-added', ({ id }) => post(`/classes/${id}/lessons`, { date: '2027-03-24', time: '5:00 PM' }));
  await inClass('lesson-covered', async ({ lesson }) =>
    post(`/lessons/${lesson}/substitute`, { tutorId: (await tutor('substitute')).id }),
  );
  const restored = await inClass('lesson-restored', ({ lesson }) => post(`/lessons/${lesson}/restore`, {}));
  await post(`/lessons/${restored.lesson}/cancel`, {});

  // A closure is for the whole school, so each round has an hour of its own on Fridays and Saturdays.
  const hour = 1 + (await list('/class-types')).filter(({ name }) => name.endsWith(' Course')).length;
  const closure = (firstDate: string) => ({
    name: `Sample closure ${round} ${firstDate}`,
    firstDate,
    startTime: `${hour}:00 PM`,
    endTime: `${hour}:30 PM`,
  });
  const addClosure = async (firstDate: string) => {
    await post('/closures', closure(firstDate));
    return (await list('/closures')).find(({ name }) => name === closure(firstDate).name).id;
  };
  const at = (day: string) => ({ day, time: `${hour}:00 PM` });
  await inClass('closure-added', () => addClosure('2027-04-09'), at('Friday'));
  await inClass('closure-removed', () => ok(admin.delete(`/admin/closures/${saturday}`)), at('Saturday'));
  await inClass(
    'closure-waived',
    ({ id }) => ok(admin.put(`/admin/closures/${thursday}/opt-outs/${id}`)),
    at('Thursday'),
  );
  const [saturday, thursday] = [await addClosure('2027-04-10'), await addClosure('2027-04-08')];

  async function inPool(label: string, levels: string[]) {
    const { id } = await course(label);
    const members = [];
    for (const [index, level] of levels.entries()) {
      members.push(await family(`${label}${index + 1}`));
      await ask(members[index], id, level);
    }
    await school.settle();
    async function approve() {
      const [proposal] = await list(`/proposals?classTypeId=${id}`);
      const { classId } = await post(`/proposals/${proposal.id}/approve`, {});
      await change(classId, { tutorId: (await tutor(label)).id });
    }
    return { id, members, approve };
  }
  const reply = async (member: Client, answer: string) =>
    ok(member.post(`/enrollments/${(await member.enrollments())[0].id}/${answer}`));
  const three = ['3', '3', '3'];
  await inPool('proposed', three);
  steps.push((await inPool('approved', three)).approve);
  for (const [label, answers] of Object.entries({
    confirmed: ['accept', 'accept', 'accept'],
    reserved: ['accept'],
    dissolved: ['decline'],
  })) {
    const { members, approve } = await inPool(label, three);
    await approve();
    for (const [index, answer] of answers.entries()) steps.push(() => reply(members[index], answer));
  }
  const near = await inPool('near', ['4', '3', '3']);
  steps.push(async () => post(`/near-misses/${(await list(`/near-misses?classTypeId=${near.id}`))[0].id}/invite`));

  const [forgetful, careful, readdressed, parent] = await Promise.all(
    ['forgetful', 'careful', 'readdressed', 'parent'].map(family),
  );
  await ok(parent.post('/me/learners', { name: 'Sample Child', ageBand: 'primary' }));
  const child = (await ok(parent.get('/me'))).learners.find(({ id }) => id !== parent.learnerId);
  const demoted = await post('/staff', { email: address('former-staff'), role: 'admin' });
  steps.push(
    async () => (await family('joined')).join((await addClass('joined')).id),
    async () => ask(await family('waiting'), classTypeId),
    () => ok(school.visitor().post('/auth/forgot-password', { email: forgetful.email })),
    () => ok(careful.post('/me/password', { currentPassword: PASSWORD, password: `${PASSWORD}!` })),
    () => ok(readdressed.post('/me/email', { email: address('new-address'), currentPassword: PASSWORD })),
    () => ok(parent.patch(`/me/learners/${child.id}`, { ageBand: 'secondary' })),
    () => post('/staff', { email: address('staff'), role: 'ops' }),
    () => ok(admin.delete(`/admin/staff/${demoted.id}`)),
    () => ok(school.visitor().post('/applications', applicationForm({ email: address('applicant') }))),
    async () => {
      await post('/accounts', { name: `Sample Invited ${round}`, email: address('invited') });
      await post('/invitations', { userIds: 'uninvited' });
    },
    () => post('/mail/test'),
  );
  await school.settle();

  return async () => {
    for (const step of steps) await step();
    await school.settle();
  };
}
