import { ok, PASSWORD, type Client } from './client.ts';
import { lessonsOf } from './lessons.ts';
import { tokenIn } from './mail.ts';

import { schoolForTest, type School, type SchoolOptions } from './school.ts';

/** Make-up credits are on. `member` is in the Tuesday class, and the Thursday one has one seat, free, and allows trials. */
export async function makeUpSchool(options?: SchoolOptions) {
  const school = await schoolForTest(options);
  await ok(school.admin.patch('/admin/settings', { makeUpCredits: true }));
  const tuesday = await school.addClass({ totalSpots: 2 });
  const thursday = await school.addClass({ day: 'Thursday', totalSpots: 1, allowsTrials: true });
  const member = await school.student();
  const seat = await member.join(tuesday.id);
  const [own, other] = [await lessonsOf(school, tuesday.id), await lessonsOf(school, thursday.id)];
  await school.settle();
  school.mailbox.clear();
  return { school, admin: school.admin, tuesday, thursday, member, seat, own, other };
}

export const creditsOf = async (family: Client) => (await ok(family.get('/me/credits'))).items;
export const statusesOf = async (family: Client) => (await creditsOf(family)).map(({ status }) => status);
export const leave = (family: Client, { id }, body = {}) => family.post(`/lessons/${id}/leave`, body);
export const book = (family: Client, { id }, kind = 'makeup', body = {}) =>
  family.post(`/lessons/${id}/guests`, { kind, ...body });

export async function registerOf({ admin }: School, { id }) {
  return (await ok(admin.get(`/admin/lessons/${id}/attendance`))).items;
}

/** A tutor who has followed their invitation, and is logged in as `client`. */
export async function tutorWithLogin(school: School, email: string, fields = {}) {
  const tutor = await school.addTutor({ email, ...fields });
  await ok(school.admin.post(`/admin/tutors/${tutor.id}/invite`));
  await school.settle();
  await ok(
    school
      .visitor()
      .post('/auth/reset-password', { token: tokenIn(school.mailbox.to(email).at(-1)!), password: PASSWORD }),
  );
  return { ...tutor, client: await school.visitor().logIn(email) };
}
