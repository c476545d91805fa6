/** Whom a notice is for, and how they can be reached as things stand. */
import type { MailAudience } from '../../contract/mail-kinds.ts';
import type { Database } from '../../platform/database/database.ts';
import { anyOf } from '../../platform/database/queries.ts';
import type { Reader } from '../letters/voice.ts';
import { db } from '../tables.ts';

export interface Recipient extends Reader {
  id: string;
  address: string;
}

type Addressed = { audience: MailAudience } & Partial<Record<'userId' | 'tutorId' | 'applicationId', string | null>>;

export function recipientIdOf({ audience, userId, tutorId, applicationId }: Addressed): string {
  return { account: userId, tutor: tutorId, applicant: applicationId, school: null }[audience] ?? audience;
}

const READERS: Record<MailAudience, (database: Database, ids: string[]) => Promise<Recipient[]>> = {
  async account(database, ids) {
    const accounts = db.selectFrom('users').select(['id', 'name', 'email as address', 'prefs']);
    const rows = await database.rows(accounts.where('id', '=', anyOf(ids)).where('getsMail', '=', true));
    return rows.map(({ prefs, ...account }) => ({ ...account, locale: prefs.language, timeZone: prefs.timeZone }));
  },

  tutor: (database, ids) =>
    database.rows(
      db
        .selectFrom('tutors')
        .select(['id', 'name', 'email as address', 'mailLanguage as locale'])
        .where('id', '=', anyOf(ids))
        .where('email', '<>', '')
        .$narrowType<{ address: string }>(),
    ),

  async applicant(database, ids) {
    const rows = await database.rows(
      db
        .selectFrom('applications')
        .select(['id', 'firstName', 'lastName', 'email as address', 'mailLanguage as locale'])
        .where('id', '=', anyOf(ids)),
    );
    return rows.map(({ firstName, lastName, ...applicant }) => ({ ...applicant, name: `${firstName} ${lastName}` }));
  },

  /** In the language of the staff account that has this address, if there is one. */
  async school(database) {
    const setting = db.selectFrom('settings').select('value').where('name', '=', 'notificationEmail');
    const address = (await database.row(setting))?.value;
    if (typeof address !== 'string') return [];
    const staff = await database.row(
      db.selectFrom('users').select('prefs').where('role', '<>', 'student').where('email', '=', address.toLowerCase()),
    );
    return [{ id: 'school', name: '', address, locale: staff?.prefs.language }];
  },
};

/** Leaves out whoever cannot be mailed: a closed or uninvited account, and anyone without an address. */
export function readRecipients(database: Database, audience: MailAudience, ids: string[]): Promise<Recipient[]> {
  return READERS[audience](database, ids);
}
