import { Injectable } from '@nestjs/common';
import { Clock, HOUR } from '../../platform/clock.ts';
import { eachApart } from '../../platform/events/each-apart.ts';
import { Sweep } from '../../platform/events/handlers.ts';
import { addDays, mondayOf, schoolMoment } from '../../platform/school-time.ts';
import { Settings } from '../../platform/settings/settings.ts';
import { dailyDigest, weeklyDigest } from '../mails/digests.ts';
import { present } from '../letters/letter.ts';
import { Notices } from '../notices/notices.ts';

/** A day or a week is reported at 8:00 AM on the day after it. */
const DELAY = 8 * HOUR;

@Injectable()
export class Digests {
  constructor(
    private readonly settings: Settings,
    private readonly notices: Notices,
    private readonly clock: Clock,
  ) {}

  /** Only the latest day and week: after downtime, older news is not worth a mail. */
  @Sweep({ name: 'digests.send', queue: 'reminders', everyMinutes: 5 })
  async oweLatest(): Promise<void> {
    const school = await this.settings.read();
    const { date: today } = schoolMoment(this.clock.in(-DELAY), school.timeZone);
    const [yesterday, monday] = [addDays(today, -1), mondayOf(today)];
    const due = present([
      school.dailyDigest && { digest: dailyDigest, first: yesterday, last: yesterday },
      school.weeklyDigest && { digest: weeklyDigest, first: addDays(monday, -7), last: addDays(monday, -1) },
    ]);
    await eachApart(due, ({ digest, ...period }) =>
      this.notices.owe(digest, [{ key: `${digest.kind}:${period.first}`, facts: period }]),
    );
  }
}
