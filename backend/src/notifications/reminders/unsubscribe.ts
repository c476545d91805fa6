import { Injectable } from '@nestjs/common';
import { Accounts } from '../../auth/accounts/accounts.ts';
import { deadLink } from '../../auth/logins/account-links.ts';
import { id } from '../../contract/fields.ts';
import { Database } from '../../platform/database/database.ts';
import { sql } from '../../platform/database/sql.ts';

@Injectable()
export class Unsubscribe {
  constructor(
    private readonly database: Database,
    private readonly accounts: Accounts,
  ) {}

  /** The token is a reminder's id and secret. It works for as long as the log keeps that reminder, and more than once. */
  async fromReminders(token: string): Promise<void> {
    const [emailId, secret] = token.split('.').map((part) => id.safeParse(part).data);
    const mail = await this.database.row<{ userId: string }>(sql`
      select u.id as "userId" from emails m join users u on u.id = m.user_id and u.closed_at is null
      where m.id = ${emailId} and m.secret = ${secret} and m.kind = 'reminder'`);
    if (!mail) throw deadLink();
    await this.accounts.updateProfile(mail.userId, { prefs: { reminders: false } });
  }
}
