import { Injectable } from '@nestjs/common';
import { sql } from 'kysely';
import { Accounts } from '../../auth/accounts/accounts.ts';
import { Consents } from '../../auth/accounts/consents.ts';
import { deadLink } from '../../auth/logins/account-links.ts';
import { id } from '../../contract/fields.ts';
import { Database } from '../../platform/database/database.ts';
import { db } from '../tables.ts';

@Injectable()
export class Unsubscribe {
  constructor(
    private readonly database: Database,
    private readonly accounts: Accounts,
    private readonly consents: Consents,
  ) {}

  /** The token is a mail's id and secret. It works for as long as the log keeps that mail, and more than once. */
  async withToken(token: string): Promise<void> {
    const [emailId = null, secret = null] = token.split('.').map((part) => id.safeParse(part).data);
    const mail = await this.database.row(
      db
        .selectFrom('emails as m')
        .innerJoin('notices as n', 'n.id', 'm.noticeId')
        .innerJoin('users as u', 'u.id', 'n.userId')
        .select(['u.id as userId', 'm.isCopy', 'm.toAddress'])
        .where((eb) => eb('n.kind', '=', 'reminder').or('m.isCopy', '=', true))
        .where('u.isClosed', '=', false)
        .where('m.id', '=', emailId)
        .where('m.secret', '=', sql<string>`case m.status when 'sent' then hashed(${secret}) else ${secret}::uuid end`),
    );
    if (!mail) throw deadLink();
    if (mail.isCopy) await this.consents.endCopies(mail.userId, mail.toAddress);
    else await this.accounts.updateProfile(mail.userId, { prefs: { reminders: false } });
  }
}
