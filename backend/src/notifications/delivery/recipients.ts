/** Whom a notice is for, and how they can be reached as things stand. */
import type { Prefs } from '../../contract/accounts.ts';
import type { Guardian } from '../../contract/contacts.ts';
import type { MailAudience } from '../../contract/mail-kinds.ts';
import { Database } from '../../platform/database/database.ts';
import { anyOf } from '../../platform/database/queries.ts';
import type { Reader } from '../letters/voice.ts';
import { db } from '../tables.ts';

export interface Recipient extends Reader {
  id: string;
  /** Empty for none, as is the phone. */
  address: string;
  phone: string;
  whatsappConsent: boolean;
  /** If not, nothing automatic goes to them. */
  isInvited: boolean;
  /** An address that they have asked to move to. */
  newAddress?: string | null;
  choice?: Prefs['channel'];
  guardian?: Guardian | null;
}

type Addressed = { audience: MailAudience } & Partial<Record<'userId' | 'tutorId' | 'applicationId', string | null>>;

export function recipientIdOf({ audience, userId, tutorId, applicationId }: Addressed): string {
  return { account: userId, tutor: tutorId, applicant: applicationId, school: null }[audience] ?? audience;
}

/** Reads in the family's language and time zone. */
export function guardianOf({ id, guardian, isInvited, locale, timeZone, choice }: Recipient): Recipient | undefined {
  if (!guardian) return undefined;
  const { email: address, ...own } = guardian;
  return { ...own, id, address, isInvited, locale, timeZone, choice };
}

const BY_MAIL = { phone: '', whatsappConsent: false, isInvited: true };

const READERS: Record<MailAudience, (database: Database, ids: string[]) => Promise<Recipient[]>> = {
  async account(database, ids) {
    const rows = await database.rows(
      db
        .selectFrom('users')
        .select([
          'id',
          'name',
          'email as address',
          'pendingEmail as newAddress',
          'phone',
          'whatsappConsent',
          'isInvited',
          'guardian',
          'prefs',
        ])
        .where('id', '=', anyOf(ids))
        .where('isClosed', '=', false),
    );
    return rows.map(({ prefs, ...account }) => ({
      ...account,
      locale: prefs.language,
      timeZone: prefs.timeZone,
      choice: prefs.channel,
    }));
  },

  async tutor(database, ids) {
    const rows = await database.rows(
      db
        .selectFrom('tutors as t')
        .leftJoin('users as login', 'login.id', 't.userId')
        .select(['t.id', 't.name', 't.email', 't.phone', 't.whatsappConsent', 't.mailLanguage', 'login.prefs'])
        .where('t.id', '=', anyOf(ids)),
    );
    return rows.map(({ email, phone, mailLanguage, prefs, ...tutor }) => ({
      ...tutor,
      locale: prefs?.language ?? mailLanguage,
      address: email ?? '',
      phone: phone ?? '',
      isInvited: true,
    }));
  },

  async applicant(database, ids) {
    const rows = await database.rows(
      db
        .selectFrom('applications')
        .select(['id', 'firstName', 'lastName', 'email as address', 'mailLanguage as locale'])
        .where('id', '=', anyOf(ids)),
    );
    return rows.map(({ firstName, lastName, ...applicant }) => ({
      ...BY_MAIL,
      ...applicant,
      name: `${firstName} ${lastName}`,
    }));
  },

  /** In the language of the staff account that has this address, if there is one. */
  async school(database) {
    const setting = db.selectFrom('settings').select('value').where('name', '=', 'notificationEmail');
    const address = (await database.row(setting))?.value;
    if (typeof address !== 'string') return [];
    const staff = await database.row(
      db.selectFrom('users').select('prefs').where('role', '<>', 'student').where('email', '=', address.toLowerCase()),
    );
    return [{ ...BY_MAIL, id: 'school', name: '', address, locale: staff?.prefs.language }];
  },
};

/** Leaves out a closed account. */
export async function readRecipients(database: Database, audience: MailAudience, ids: string[]): Promise<Recipient[]> {
  return ids.length > 0 ? READERS[audience](database, ids) : [];
}
