import { Injectable } from '@nestjs/common';
import type { List } from '../../contract/fields.ts';
import type { AuditEntry, AuditQuery } from '../../contract/reports.ts';
import { dayAndTime, timeLabel, type Slot } from '../../contract/week.ts';
import { Database } from '../../platform/database/database.ts';
import { sql, type Sql } from '../../platform/database/sql.ts';
import type { RecordedEvent } from '../../platform/events/events.ts';
import { schoolMoment } from '../../platform/school-time.ts';
import { Settings } from '../../platform/settings/settings.ts';
import { sentenceFor } from './sentences.ts';
import type { Wording } from './wording.ts';

const UUID = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/g;
const DATES = new Intl.DateTimeFormat('en-GB', { timeZone: 'UTC', dateStyle: 'medium' });

function filedUnder({ classId, learnerId }: AuditQuery): Sql {
  if (classId) return sql`e.class_id = ${classId}`;
  return sql`e.learner_id = ${learnerId}
    or (e.learner_id is null and e.user_id = (select user_id from learners where id = ${learnerId}))`;
}

/** Events hold ids alone. Names are looked up on reading, so a closed account's name is gone from its history too. */
@Injectable()
export class AuditTrail {
  constructor(
    private readonly database: Database,
    private readonly settings: Settings,
  ) {}

  async list(query: AuditQuery): Promise<List<AuditEntry>> {
    const { items, total } = await this.database.list<RecordedEvent & { actorName: string | null }>(
      sql`
        select e.id, e.name, e.payload, e.actor_id as "actorId", e.occurred_at as "occurredAt", actor.name as "actorName"
        from events e left join users actor on actor.id = e.actor_id
        where ${filedUnder(query)}
        order by e.occurred_at desc, e.id desc`,
      query,
    );
    const wording = await this.wordingFor(items, query.classId);
    const entries = items.map((event) => {
      const { id, name, actorName, occurredAt } = event;
      return { id, name, sentence: sentenceFor(event, wording), actorName, occurredAt: occurredAt.toISOString() };
    });
    return { items: entries, total };
  }

  private async wordingFor(events: RecordedEvent[], ownClassId: string | undefined): Promise<Wording> {
    const ids = [...new Set(JSON.stringify(events.map(({ payload }) => payload)).match(UUID))];
    const rows = await this.database.rows<{ id: string; name: string; slot: Slot | null }>(sql`
      select c.id, t.name, json_build_object('weekday', c.weekday, 'startMinute', c.start_minute) as slot
      from classes c join class_types t on t.id = c.class_type_id where c.id = any(${ids})
      union all select id, name, null from learners where id = any(${ids})
      union all select id, name, null from tutors where id = any(${ids})
      union all select id, name, null from class_types where id = any(${ids})`);
    const records = new Map(rows.map((row) => [row.id, row]));
    const { timeZone } = await this.settings.read();
    const date = (isoDate: string): string => DATES.format(new Date(isoDate));
    return {
      name: (id) => records.get(id)?.name ?? '(removed)',
      class(id) {
        if (id === ownClassId) return 'this class';
        const record = records.get(id);
        if (!record?.slot) return 'a deleted class';
        const { day, time } = dayAndTime(record.slot);
        return `${record.name} on ${day} at ${time}`;
      },
      date,
      moment(instant) {
        const moment = schoolMoment(new Date(instant), timeZone);
        return `${date(moment.date)} at ${timeLabel(moment.startMinute)}`;
      },
    };
  }
}
