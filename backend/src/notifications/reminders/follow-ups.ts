import { Injectable } from '@nestjs/common';
import { GuestLists } from '../../classes/make-ups/guest-lists.ts';
import { addDays } from '../../contract/dates.ts';
import { Clock, DAY, HOUR } from '../../platform/clock.ts';
import { Database } from '../../platform/database/database.ts';
import { Sweep } from '../../platform/events/handlers.ts';
import { Settings } from '../../platform/settings/settings.ts';
import { creditExpiring } from '../mails/credits.ts';
import { aboutGuest, isWorthInviting, trialInvitation } from '../mails/guests.ts';
import type { Owed } from '../mails/mail.ts';
import { overdue } from '../mails/money.ts';
import { Notices } from '../notices/notices.ts';
import { db } from '../tables.ts';

const WARN_DAYS = 7;
const REMINDERS_TO_PAY = 3;
/** Time for the tutor to mark who came. */
const AFTER_TRIAL = 2 * HOUR;
const STILL_WORTH_INVITING = 7 * DAY;

/** Owes the warning before a credit expires, the invitation after a trial, and reminders to pay. Their keys make each go once. */
@Injectable()
export class FollowUps {
  constructor(
    private readonly database: Database,
    private readonly notices: Notices,
    private readonly guests: GuestLists,
    private readonly settings: Settings,
    private readonly clock: Clock,
  ) {}

  @Sweep({ name: 'follow-ups.send', queue: 'reminders', everyMinutes: 30 })
  async owe(): Promise<void> {
    if (!(await this.settings.isDaytime())) return;
    await this.warnOfExpiry();
    await this.inviteAfterTrials();
    if ((await this.settings.read()).overdueReminders) await this.remindToPay();
  }

  /** Weekly from the day after a family's oldest unpaid invoice was due, three times. After that it is for staff. */
  private async remindToPay(): Promise<void> {
    const today = await this.settings.today();
    const late = await this.database.rows(
      db
        .selectFrom('open_invoices')
        .distinctOn('userId')
        .select(['userId', 'entryId', 'dueOn'])
        .where('dueOn', '<', today)
        .where('userId', 'not in', db.selectFrom('payment_claims').select('userId').where('status', '=', 'open'))
        .orderBy('userId')
        .orderBy('position'),
    );
    const owed = late.map(({ userId, entryId, dueOn }) => {
      const week = Math.min(REMINDERS_TO_PAY, Math.ceil((Date.parse(today) - Date.parse(dueOn)) / (7 * DAY)));
      return { userId, key: `overdue:${entryId}:${week}`, facts: { dueOn } };
    });
    await this.notices.owe(overdue, owed);
  }

  private async warnOfExpiry(): Promise<void> {
    const today = await this.settings.today();
    const credits = await this.database.rows(
      db
        .selectFrom('credits as credit')
        .innerJoin('learners as l', 'l.id', 'credit.learnerId')
        .select(['credit.id as creditId', 'credit.expiresOn', 'credit.learnerId', 'l.userId'])
        .where('credit.state', '=', 'open')
        .where((eb) => eb.between('credit.expiresOn', today, addDays(today, WARN_DAYS)))
        .where('credit.createdAt', '<', this.clock.in(-DAY)),
    );
    await this.notices.owe(
      creditExpiring,
      credits.map(({ creditId, expiresOn, ...whose }) => ({
        ...whose,
        key: `credit-expiring:${creditId}:${expiresOn}`,
        facts: { creditId, expiresOn },
      })),
    );
  }

  private async inviteAfterTrials(): Promise<void> {
    const trials = await this.database.rows(
      db
        .selectFrom('guests as g')
        .innerJoin('lessons as lesson', 'lesson.id', 'g.lessonId')
        .innerJoin('learners as l', 'l.id', 'g.learnerId')
        .select(['g.id as guestId', 'g.learnerId', 'l.userId', 'lesson.classId'])
        .where('g.kind', '=', 'trial')
        .where('g.endedBy', 'is', null)
        .where('lesson.startsAt', '>', this.clock.in(-STILL_WORTH_INVITING))
        .where('lesson.endsAt', '<=', this.clock.in(-AFTER_TRIAL)),
    );
    const due: Owed[] = [];
    for (const trial of trials) {
      if (isWorthInviting(await this.guests.one(trial.guestId)))
        due.push({ ...aboutGuest(trial), key: `trial:${trial.guestId}` });
    }
    await this.notices.owe(trialInvitation, due);
  }
}
