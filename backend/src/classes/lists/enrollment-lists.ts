import { Injectable } from '@nestjs/common';
import type { Member, MyEnrollment } from '../../contract/enrollments.ts';
import type { List, PageQuery } from '../../contract/fields.ts';
import { Database } from '../../platform/database/database.ts';
import { sql, type Sql } from '../../platform/database/sql.ts';
import { found } from '../../platform/http/problem.ts';
import { CLASS_JOINS, classColumns, classViewOf, type ClassRow } from '../timetable/class.queries.ts';
import {
  ENROLLMENTS,
  ENROLLMENT_COLUMNS,
  enrollmentViewOf,
  type EnrollmentRow,
} from '../enrollments/enrollment.queries.ts';

type MyRow = EnrollmentRow & Pick<MyEnrollment, 'learnerName' | 'meetingLink'> & { class: ClassRow };
type MemberRow = EnrollmentRow & Pick<Member, 'name' | 'email' | 'phone' | 'isContactable'>;

function enrollmentsOf(userId: string): Sql {
  return sql`
    select ${ENROLLMENT_COLUMNS}, l.name as "learnerName",
      case when e.status = 'enrolled' and c.ended_at is null then c.meeting_link end as "meetingLink",
      (select row_to_json(class) from (select ${classColumns(userId)}) as class) as class
    from ${ENROLLMENTS} join classes c on c.id = e.class_id ${CLASS_JOINS}
    where l.user_id = ${userId}`;
}

function myEnrollmentOf(row: MyRow): MyEnrollment {
  return {
    ...enrollmentViewOf(row),
    learnerName: row.learnerName,
    meetingLink: row.meetingLink,
    class: classViewOf(row.class),
  };
}

function memberOf(row: MemberRow): Member {
  const { userId, name, email, phone, isContactable } = row;
  return { ...enrollmentViewOf(row), userId, name, email, phone, isContactable };
}

@Injectable()
export class EnrollmentLists {
  constructor(private readonly database: Database) {}

  /** Current ones first, and the newest first among those. */
  async ofAccount(userId: string, paging: PageQuery): Promise<List<MyEnrollment>> {
    const query = sql`${enrollmentsOf(userId)} order by coalesce(e.ended_at, c.ended_at) is not null, e.place desc`;
    const { items, total } = await this.database.list<MyRow>(query, paging);
    return { items: items.map(myEnrollmentOf), total };
  }

  async one(enrollmentId: string, userId: string): Promise<MyEnrollment> {
    const row = await this.database.row<MyRow>(sql`${enrollmentsOf(userId)} and e.id = ${enrollmentId}`);
    return myEnrollmentOf(found(row, 'Enrollment'));
  }

  /** Members, then open offers, then the waitlist in its order. */
  async ofClass(classId: string, paging: PageQuery): Promise<List<Member>> {
    const { items, total } = await this.database.list<MemberRow>(
      sql`
        select ${ENROLLMENT_COLUMNS}, l.name, u.email, u.phone, u.is_contactable as "isContactable"
        from ${ENROLLMENTS} join users u on u.id = l.user_id
        where e.class_id = ${classId} and e.ended_at is null
        order by e.status, e.place`,
      paging,
    );
    if (total === 0) found(await this.database.row(sql`select from classes where id = ${classId}`), 'Class');
    return { items: items.map(memberOf), total };
  }
}
