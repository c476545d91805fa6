import { ok, type Client } from './client.ts';
import type { ReceivedMail } from './mail-server.ts';
import type { School } from './school.ts';

/** The subjects of what a person has received, without their welcome. */
export function subjectsFor(school: School, { email }: { email: string }) {
  return school.mailbox
    .to(email)
    .map(({ subject }) => subject)
    .filter((subject) => !subject.startsWith('Welcome'));
}

/** The one mail to this person whose subject matches. */
export function onlyMail(school: School, { email }: { email: string }, subject: RegExp) {
  const mails = school.mailbox.to(email).filter((mail) => subject.test(mail.subject));
  if (mails.length !== 1) {
    throw new Error(`${mails.length} mails match ${subject} among: ${subjectsFor(school, { email }).join(' | ')}`);
  }
  return mails[0];
}

export function tokenIn({ text }: Pick<ReceivedMail, 'text'>) {
  return /token=([\w.-]+)/.exec(text)![1];
}

/** The log's entries for a family, oldest first. */
export async function logOf(school: School, { id }: Pick<Client, 'id'>, kind: string) {
  return (await ok(school.admin.get(`/admin/emails?userId=${id}&kind=${kind}&order=asc`))).items;
}
