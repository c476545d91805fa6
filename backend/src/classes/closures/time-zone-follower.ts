import { Injectable } from '@nestjs/common';
import { Database } from '../../platform/database/database.ts';
import type { RecordedEvent } from '../../platform/events/events.ts';
import { OnEvents } from '../../platform/events/handlers.ts';
import { Settings } from '../../platform/settings/settings.ts';
import { LessonPlanner } from '../lessons/lesson-planner.ts';
import { LessonStore } from '../lessons/lesson-store.ts';
import { db } from '../tables.ts';
import { timesOf } from './closure-times.ts';

/** A new time zone skips the gate: every class keeps its day and time, so there is nothing to refuse or to tell. */
@Injectable()
export class TimeZoneFollower {
  constructor(
    private readonly database: Database,
    private readonly store: LessonStore,
    private readonly planner: LessonPlanner,
    private readonly settings: Settings,
  ) {}

  /** Holidays keep their dates. What staff placed at an instant stays at that instant. */
  @OnEvents({ name: 'lessons.follow-time-zone', queue: 'housekeeping', events: ['settings.changed'] })
  async follow({ payload }: RecordedEvent<'settings.changed'>): Promise<void> {
    if (!payload.fields.includes('timeZone')) return;
    await this.store.lockClosures();
    const { timeZone } = await this.settings.read();
    for (const { id, firstDate, lastDate } of await this.database.rows(db.selectFrom('closures').selectAll())) {
      if (firstDate)
        await this.database.run(
          db.updateTable('closures').set(timesOf({ firstDate, lastDate }, timeZone)).where('id', '=', id),
        );
    }
    const classes = await this.database.rows(db.selectFrom('classes').select('id').where('status', '=', 'active'));
    const revised = await this.planner.replanUnattended(classes.map(({ id }) => id));
    await this.store.raiseSequence(revised.map(({ id }) => id));
    await this.store.redate();
  }
}
