import { Injectable } from '@nestjs/common';
import type { Guardian } from '../../contract/contacts.ts';
import { Database } from '../../platform/database/database.ts';
import { json } from '../../platform/database/queries.ts';
import { db } from '../tables.ts';
import { Accounts } from './accounts.ts';

/** Ends consent that a person withdraws without logging in. */
@Injectable()
export class Consents {
  constructor(
    private readonly database: Database,
    private readonly accounts: Accounts,
  ) {}

  /** For every account holder and second guardian who has this number. */
  async withdraw(phone: string): Promise<void> {
    const concerned = db
      .selectFrom('users')
      .select('id')
      .where((eb) => eb('phone', '=', phone).or('guardian', '@>', json({ phone } as Guardian)))
      .orderBy('id');
    for (const { id } of await this.database.rows(concerned)) {
      const { guardian, ...holder } = await this.accounts.lock(id);
      await this.accounts.updateProfile(id, {
        ...(holder.phone === phone && { whatsappConsent: false }),
        ...(guardian?.phone === phone && { guardian: { ...guardian, whatsappConsent: false } }),
      });
    }
  }

  /** For a second guardian who wants no copies at this address. */
  endCopies(userId: string, address: string): Promise<void> {
    return this.database.transaction(async () => {
      const { guardian } = await this.accounts.lock(userId);
      if (guardian?.email !== address) return;
      await this.accounts.updateProfile(userId, { guardian: guardian.phone ? { ...guardian, email: '' } : null });
    });
  }
}
