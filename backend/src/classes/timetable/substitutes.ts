import { Injectable } from '@nestjs/common';
import { sortBy } from 'es-toolkit/array';
import type { Substitute } from '../../contract/lessons.ts';
import { Database } from '../../platform/database/database.ts';
import { Settings } from '../../platform/settings/settings.ts';
import { misfitsOf } from '../../tutors/fitness.ts';
import { TUTORS } from '../gate/tutor-fit.ts';
import { weeklyTimeOf } from '../lessons/plan-lessons.ts';
import { LessonLists } from '../lists/lesson-lists.ts';
import { db } from '../tables.ts';

@Injectable()
export class Substitutes {
  constructor(
    private readonly database: Database,
    private readonly lessons: LessonLists,
    private readonly settings: Settings,
  ) {}

  /** The tutors who teach the lesson's language, the free ones first. */
  async of(lessonId: string): Promise<Substitute[]> {
    const { classId, language, startsAt, endsAt } = await this.lessons.one(lessonId);
    const time = weeklyTimeOf(
      { startsAt: new Date(startsAt), endsAt: new Date(endsAt) },
      (await this.settings.read()).timeZone,
    );
    const own = await this.database.one(db.selectFrom('classes').select('tutorId').where('id', '=', classId));
    const busy = await this.database.rows(
      db
        .selectFrom('class_overlaps as o')
        .innerJoin('classes as c', 'c.id', 'o.otherClassId')
        .innerJoin('class_types as t', 't.id', 'c.classTypeId')
        .select(['o.otherTutorId', 't.name'])
        .where('o.lessonId', '=', lessonId),
    );
    const substitutes = (await this.database.rows(TUTORS.orderBy('name')))
      .filter((tutor) => misfitsOf(tutor, { language }).length === 0)
      .map((tutor) => ({
        tutorId: tutor.id,
        name: tutor.name,
        isOwn: tutor.id === own.tutorId,
        busyWith: busy.find(({ otherTutorId }) => otherTutorId === tutor.id)?.name ?? null,
        isOutsideHours: misfitsOf(tutor, { time }).length > 0,
      }));
    return sortBy(substitutes, [({ busyWith }) => busyWith !== null, 'isOutsideHours']);
  }
}
