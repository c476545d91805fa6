import { onTestFinished } from 'vitest';
import { ok, type Client } from './client.ts';
import { tokenIn } from './mail.ts';
import { schoolForTest, type School, type SchoolOptions } from './school.ts';
import { startWhatsAppServer } from './whatsapp-server.ts';

let families = 0;

export async function whatsAppSchool({ env, ...options }: SchoolOptions = {}) {
  const meta = await startWhatsAppServer();
  onTestFinished(meta.stop);
  const school = await schoolForTest({ ...options, env: { ...meta.env, ...env } });
  await meta.approve(school.admin);
  return { school, admin: school.admin, meta };
}

/** Entered by staff, with only a phone unless `fields` say otherwise. */
export async function addFamily({ admin }: School, fields = {}) {
  const number = ++families;
  const account = await ok(
    admin.post('/admin/accounts', { name: `Sample Parent ${number}`, phone: `+852${55_550_000 + number}`, ...fields }),
  );
  return { ...account, learnerId: account.learners[0].id };
}

export function seat({ admin }: School, classId: string, { learnerId }, fields = {}) {
  return ok(admin.post(`/admin/classes/${classId}/enrollments`, { learnerId, ...fields }));
}

export async function toTell(school: School, as: Client = school.admin) {
  await school.settle();
  return (await ok(as.get('/admin/to-tell?limit=1000'))).items;
}

export async function tickAll(school: School) {
  for (const { id } of await toTell(school)) await ok(school.admin.post(`/admin/to-tell/${id}/done`));
}

/** The newest first. */
export async function noticesOf(school: School, { learnerId }) {
  await school.settle();
  return (await ok(school.admin.get(`/admin/notices?learnerId=${learnerId}`))).items;
}

export async function logInWith(school: School, text: string) {
  const family = school.visitor();
  await ok(family.post('/auth/login-link', { token: tokenIn({ text }) }));
  return family;
}

export async function logInByLink(school: School, { id }) {
  return logInWith(school, (await ok(school.admin.post(`/admin/accounts/${id}/login-link`))).url);
}
