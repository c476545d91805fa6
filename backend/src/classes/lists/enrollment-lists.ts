import { Injectable } from '@nestjs/common';
import { pick } from 'es-toolkit/object';
import type { Member, MyEnrollment } from '../../contract/enrollments.ts';
import type { List, PageQuery } from '../../contract/fields.ts';
import { Clock } from '../../platform/clock.ts';
import { Database } from '../../platform/database/database.ts';
import { found } from '../../platform/http/problem.ts';
import { clashingClassId } from '../seats/clash.queries.ts';
import { enrollmentRows, enrollmentViewOf } from '../seats/enrollment-rows.ts';
import { ClassLists } from './class-lists.ts';

@Injectable()
export class EnrollmentLists {
  constructor(
    private readonly database: Database,
    private readonly classes: ClassLists,
    private readonly clock: Clock,
  ) {}

  /** Current ones first, and the newest first among those. */
  async ofAccount(userId: string, paging: PageQuery, enrollmentId?: string): Promise<List<MyEnrollment>> {
    const now = this.clock.now();
    const { items: rows, total } = await this.database.page(
      enrollmentRows(now)
        .innerJoin('classes as c', 'c.id', 'e.classId')
        .select(['l.name as learnerName', 'c.meetingLink', 'c.endedAt as classEndedAt'])
        .select((eb) =>
          eb
            .case('e.status')
            .when('waitlisted')
            .then(clashingClassId(eb.ref('c.id'), eb.ref('l.id'), now))
            .end()
            .as('clashId'),
        )
        .where((eb) => eb.and({ 'l.userId': userId, 'e.id': enrollmentId }))
        .orderBy((eb) => eb(eb.fn.coalesce('e.endedAt', 'c.endedAt'), 'is not', null))
        .orderBy('e.place', 'desc'),
      paging,
    );
    const classes = await this.classes.views(
      rows.flatMap(({ classId, clashId }) => [classId, clashId ?? classId]),
      userId,
    );
    const items = rows.map((row) => {
      const other = classes.get(row.clashId ?? '');
      return {
        ...enrollmentViewOf(row),
        learnerName: row.learnerName,
        meetingLink: row.status === 'enrolled' && !row.classEndedAt ? row.meetingLink : null,
        class: found(classes.get(row.classId), 'Class'),
        clash: other ? { className: other.name, ...pick(other, ['classTypeName', 'day', 'time', 'meetings']) } : null,
      };
    });
    return { items, total };
  }

  async one(enrollmentId: string, userId: string): Promise<MyEnrollment> {
    return found((await this.ofAccount(userId, { limit: 2, offset: 0 }, enrollmentId)).items[0], 'Enrollment');
  }

  /** Members, then open offers, then the waitlist in its order. */
  async ofClass(classId: string, paging: PageQuery): Promise<List<Member>> {
    const { items, total } = await this.database.page(
      enrollmentRows(this.clock.now())
        .innerJoin('users as u', 'u.id', 'l.userId')
        .select(['l.name', 'u.email', 'u.phone', 'u.getsMail'])
        .where('e.classId', '=', classId)
        .where('e.endedAt', 'is', null)
        .orderBy('e.status')
        .orderBy('e.place'),
      paging,
    );
    if (total === 0) await this.classes.view(classId);
    return {
      items: items.map(({ name, email, phone, getsMail, ...row }) => {
        return { ...enrollmentViewOf(row), userId: row.userId, name, email, phone, isContactable: getsMail };
      }),
      total,
    };
  }
}
