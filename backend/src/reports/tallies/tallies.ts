import { Injectable } from '@nestjs/common';
import type { SchoolSettings } from '../../contract/settings.ts';
import { Clock, DAY } from '../../platform/clock.ts';
import { Database } from '../../platform/database/database.ts';
import { Sweep } from '../../platform/events/handlers.ts';
import { Settings } from '../../platform/settings/settings.ts';
import type { TallyName } from './shares.ts';
import { foldChanges, presentTotals } from './tally.queries.ts';

/**
 * Counts over the whole school, always exact, at a cost that follows the last minute's changes and not the school's
 * size. A reader corrects the stored totals for whoever has changed; the worker makes those corrections permanent.
 */
@Injectable()
export class Tallies {
  constructor(
    private readonly database: Database,
    private readonly settings: Settings,
    private readonly clock: Clock,
  ) {}

  async read(settings?: SchoolSettings): Promise<(name: TallyName) => number> {
    const { amounts } = await this.database.one<{ amounts: Partial<Record<TallyName, number>> }>(
      presentTotals(this.longWaitFrom(settings ?? (await this.settings.read()))),
    );
    return (name) => amounts[name] ?? 0;
  }

  @Sweep({ name: 'tallies.take', queue: 'housekeeping', everyMinutes: 1 })
  fold(): Promise<void> {
    return this.database.transaction(async () => {
      await this.database.lock('tallies');
      await this.database.run(foldChanges(this.longWaitFrom(await this.settings.read())));
    });
  }

  private longWaitFrom({ longWaitDays }: SchoolSettings): Date {
    return this.clock.in(-longWaitDays * DAY);
  }
}
