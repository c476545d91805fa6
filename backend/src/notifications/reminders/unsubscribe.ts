import { Injectable } from '@nestjs/common';
import { Accounts } from '../../auth/accounts/accounts.ts';
import { deadLink } from '../../auth/logins/account-links.ts';
import { id } from '../../contract/fields.ts';
import { Database } from '../../platform/database/database.ts';
import { db } from '../tables.ts';

@Injectable()
export class Unsubscribe {
  constructor(
    private readonly database: Database,
    private readonly accounts: Accounts,
  ) {}

  /** The token is a reminder's id and secret. It works for as long as the log keeps that reminder, and more than once. */
  async fromReminders(token: string): Promise<void> {
    const [emailId = null, secret = null] = token.split('.').map((part) => id.safeParse(part).data);
    const mail = await this.database.row(
      db
        .selectFrom('emails as m')
        .innerJoin('users as u', 'u.id', 'm.userId')
        .select('u.id as userId')
        .where((eb) => eb.and({ 'm.kind': 'reminder', 'u.isClosed': false }))
        .where('m.id', '=', emailId)
        .where('m.secret', '=', secret),
    );
    if (!mail) throw deadLink();
    await this.accounts.updateProfile(mail.userId, { prefs: { reminders: false } });
  }
}
