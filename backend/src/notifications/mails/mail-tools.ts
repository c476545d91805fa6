import { Injectable } from '@nestjs/common';
import { AccountLinks } from '../../auth/logins/account-links.ts';
import { LedgerLists } from '../../billing/ledger/ledger-lists.ts';
import { Calendars } from '../../classes/calendars/calendars.ts';
import { Offers } from '../../classes/enrollments/offers.ts';
import { Credits } from '../../classes/make-ups/credits.ts';
import { GuestLists } from '../../classes/make-ups/guest-lists.ts';
import { Cover } from '../../classes/teaching/cover.ts';
import { Clock } from '../../platform/clock.ts';
import { Database } from '../../platform/database/database.ts';

/** The services that a mail's declaration may call on. */
@Injectable()
export class MailTools {
  constructor(
    readonly database: Database,
    readonly clock: Clock,
    readonly links: AccountLinks,
    readonly offers: Offers,
    readonly calendars: Calendars,
    readonly guests: GuestLists,
    readonly credits: Credits,
    readonly cover: Cover,
    readonly ledger: LedgerLists,
  ) {}
}
