import { Injectable } from '@nestjs/common';
import { ClassLists } from '../../classes/lists/class-lists.ts';
import type { List } from '../../contract/fields.ts';
import type { TimetableQuery, TutorWeek } from '../../contract/reports.ts';
import { Database } from '../../platform/database/database.ts';
import { nameMatcher } from '../../platform/names.ts';
import { db, NEXT_TERM_CLASSES } from '../tables.ts';

const LIVE_CLASSES = db.selectFrom('classes').where('endedAt', 'is', null);

const TUTORS = db
  .selectFrom('tutors')
  .select(['id as tutorId', 'name as tutorName', 'maxClasses'])
  .where((eb) => eb('isActive', '=', true).or('id', 'in', LIVE_CLASSES.select('tutorId')))
  .orderBy(({ fn }) => fn('lower', ['name']))
  .orderBy('id');

const NOBODY = { tutorId: null, tutorName: null, maxClasses: null };

@Injectable()
export class TutorTimetable {
  constructor(
    private readonly database: Database,
    private readonly classes: ClassLists,
  ) {}

  /** A page of tutors by name, after a row for the classes that have none. */
  async list({ q, limit, offset }: TimetableQuery): Promise<List<TutorWeek>> {
    const tutors = await this.database.rows(TUTORS);
    const live = await this.database.rows(
      LIVE_CLASSES.select((eb) => ['id', 'tutorId', eb('id', 'in', NEXT_TERM_CLASSES).as('isNextTerm')]),
    );
    const matches = nameMatcher(q ?? '');
    const everyone = live.some(({ tutorId }) => !tutorId) ? [NOBODY, ...tutors] : tutors;
    const chosen = q ? tutors.filter(({ tutorName }) => matches(tutorName)) : everyone;
    const page = chosen.slice(offset, offset + limit);

    const shown = new Set(page.map(({ tutorId }) => tutorId));
    const classes = await this.classes.some(live.filter(({ tutorId }) => shown.has(tutorId)).map(({ id }) => id));
    const byTutor = Map.groupBy(classes, ({ tutorId }) => tutorId);
    const items = page.map((tutor) => ({
      ...tutor,
      id: tutor.tutorId ?? 'none',
      load: live.filter(({ tutorId, isNextTerm }) => tutorId === tutor.tutorId && !isNextTerm).length,
      classes: byTutor.get(tutor.tutorId) ?? [],
    }));
    return { items, total: chosen.length };
  }
}
