import { Injectable } from '@nestjs/common';
import { sortBy } from 'es-toolkit/array';
import type { Substitute } from '../../contract/lessons.ts';
import { gridOf } from '../../contract/marks.ts';
import { Database } from '../../platform/database/database.ts';
import { Settings } from '../../platform/settings/settings.ts';
import { misfitsOf } from '../../tutors/fitness.ts';
import { TUTORS } from '../gate/tutor-fit.ts';
import { weeklyTimeOf } from '../lessons/plan-lessons.ts';
import { LessonLists } from '../lists/lesson-lists.ts';
import { rivalsOf } from '../seats/clash.queries.ts';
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
    const school = await this.settings.read();
    const span = { startsAt: new Date(startsAt), endsAt: new Date(endsAt) };
    const time = { ...weeklyTimeOf(span, school.timeZone), grid: gridOf(school) };
    const own = await this.database.one(db.selectFrom('classes').select('tutorId').where('id', '=', classId));
    const busy = await this.database.rows(rivalsOf(lessonId));
    const substitutes = (await this.database.rows(TUTORS.orderBy('name')))
      .filter((tutor) => misfitsOf(tutor, { language }).length === 0)
      .map((tutor) => ({
        tutorId: tutor.id,
        name: tutor.name,
        isOwn: tutor.id === own.tutorId,
        busyWith: busy.find(({ otherTutorId }) => otherTutorId === tutor.id)?.otherClassName ?? null,
        isOutsideHours: misfitsOf(tutor, { time }).length > 0,
      }));
    return sortBy(substitutes, [({ busyWith }) => busyWith !== null, 'isOutsideHours']);
  }
}
