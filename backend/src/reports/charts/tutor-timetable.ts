import { Injectable } from '@nestjs/common';
import {
  BY_SCHEDULE,
  CLASS_JOINS,
  adminClassColumns,
  adminClassOf,
  type AdminClassRow,
} from '../../classes/timetable/class.queries.ts';
import type { List } from '../../contract/fields.ts';
import type { TimetableQuery, TutorWeek } from '../../contract/reports.ts';
import { Database } from '../../platform/database/database.ts';
import { allOf, containing, sql } from '../../platform/database/sql.ts';

@Injectable()
export class TutorTimetable {
  constructor(private readonly database: Database) {}

  /** A page of tutors by name, after a row for the classes that have none. */
  async list({ q, ...paging }: TimetableQuery): Promise<List<TutorWeek>> {
    const { items, total } = await this.database.list<Omit<TutorWeek, 'classes'>>(
      sql`
        select * from (
          select id as "tutorId", name as "tutorName", max_classes as "maxClasses" from tutors
          where is_active or exists (select from classes where tutor_id = tutors.id and ended_at is null)
          union all
          select null, null, null where exists (select from classes where tutor_id is null and ended_at is null)
        ) as everyone
        where ${allOf(q && sql`"tutorName" ilike ${containing(q)}`)}
        order by lower("tutorName") nulls first, "tutorId"`,
      paging,
    );
    const tutorIds = items.map(({ tutorId }) => tutorId);
    const classes = await this.database.rows<AdminClassRow>(sql`
      select ${adminClassColumns(undefined)} from classes c ${CLASS_JOINS}
      where c.ended_at is null and array_position(${tutorIds}::uuid[], c.tutor_id) is not null
      order by ${BY_SCHEDULE}`);
    const byTutor = Map.groupBy(classes.map(adminClassOf), ({ tutorId }) => tutorId);
    return { items: items.map((tutor) => ({ ...tutor, classes: byTutor.get(tutor.tutorId) ?? [] })), total };
  }
}
