import { Injectable } from '@nestjs/common';
import type {
  AdminClass,
  AdminClassDetails,
  AdminClassesQuery,
  ClassView,
  ClassesQuery,
} from '../../contract/classes.ts';
import type { List, PageQuery } from '../../contract/fields.ts';
import { Clock, DAY } from '../../platform/clock.ts';
import { Database } from '../../platform/database/database.ts';
import { sql, unplanned, type Sql } from '../../platform/database/sql.ts';
import { found } from '../../platform/http/problem.ts';
import {
  BY_SCHEDULE,
  CLASS_JOINS,
  adminClassColumns,
  adminClassOf,
  adminOrder,
  classColumns,
  classFilter,
  classViewOf,
  countOfClasses,
  pageOfClasses,
  type AdminClassRow,
  type ClassRow,
} from '../timetable/class.queries.ts';

/** Long enough for someone who was about to join to see what became of the class. */
const SHOW_ENDED_FOR = 14 * DAY;

function familiesWith(statuses: string[]): Sql {
  return sql`(
    select count(distinct u.id) from enrollments e
    join learners l on l.id = e.learner_id join users u on u.id = l.user_id
    where e.class_id = c.id and e.status = any(${statuses}) and u.is_contactable
  )`;
}

@Injectable()
export class ClassLists {
  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
  ) {}

  async forStudents(query: ClassesQuery, userId?: string): Promise<List<ClassView>> {
    const filter = sql`coalesce(c.ended_at, 'infinity') > ${unplanned(this.clock.in(-SHOW_ENDED_FOR))} and ${classFilter(query)}`;
    const { items, total } = await this.page<ClassRow>(classColumns(userId), filter, BY_SCHEDULE, query);
    return { items: items.map(classViewOf), total };
  }

  async forStaff(query: AdminClassesQuery, userId?: string): Promise<List<AdminClass>> {
    const { items, total } = await this.page<AdminClassRow>(
      adminClassColumns(userId),
      classFilter(query),
      adminOrder(query),
      query,
    );
    return { items: items.map(adminClassOf), total };
  }

  /** In week order. */
  async some(classIds: string[]): Promise<AdminClass[]> {
    const query = sql`select ${adminClassColumns(undefined)} from classes c ${CLASS_JOINS} where c.id = any(${classIds}) order by ${BY_SCHEDULE}`;
    return (await this.database.rows<AdminClassRow>(query)).map(adminClassOf);
  }

  async view(classId: string, userId?: string): Promise<ClassView> {
    const query = sql`select ${classColumns(userId)} from classes c ${CLASS_JOINS} where c.id = ${classId}`;
    return classViewOf(found(await this.database.row<ClassRow>(query), 'Class'));
  }

  async details(classId: string, userId?: string): Promise<AdminClassDetails> {
    const row = await this.database.row<AdminClassRow & Omit<AdminClassDetails, keyof AdminClass>>(sql`
      select ${adminClassColumns(userId)},
        not exists (select from enrollments where class_id = c.id) as "canDelete",
        ${familiesWith(['enrolled'])} as "familiesEnrolled",
        ${familiesWith(['enrolled', 'offered'])} as "familiesToldOfChange",
        ${familiesWith(['enrolled', 'offered', 'waitlisted'])} as "familiesToldOfCancellation"
      from classes c ${CLASS_JOINS} where c.id = ${classId}`);
    const { canDelete, familiesEnrolled, familiesToldOfChange, familiesToldOfCancellation, ...fields } = found(
      row,
      'Class',
    );
    return { ...adminClassOf(fields), canDelete, familiesEnrolled, familiesToldOfChange, familiesToldOfCancellation };
  }

  private async page<Row>(columns: Sql, filter: Sql, order: Sql, paging: PageQuery): Promise<List<Row>> {
    const items = await this.database.rows<Row & { total: number }>(pageOfClasses(columns, filter, order, paging));
    const { total } = items[0] ?? (await this.database.one<{ total: number }>(countOfClasses(filter)));
    return { items, total };
  }
}
