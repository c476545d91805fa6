import { Injectable } from '@nestjs/common';
import { dayAndTime } from '../../contract/week.ts';
import { slotWords } from '../../contract/wording.ts';
import { Clock } from '../../platform/clock.ts';
import { Database } from '../../platform/database/database.ts';
import { anyOf } from '../../platform/database/queries.ts';
import { Problem, conflict } from '../../platform/http/problem.ts';
import { schoolMoment } from '../../platform/school-time.ts';
import { Settings } from '../../platform/settings/settings.ts';
import { currentLocale, say, sayMoment } from '../../platform/wording.ts';
import { db } from '../tables.ts';
import { learnerClashes, ownClashes, tutorClashes, type ClashRow } from './clash.queries.ts';

const KINDS = { class: ownClashes, tutor: tutorClashes, learner: learnerClashes };

export interface Clash extends ClashRow {
  /** What is in two places at once. */
  of: keyof typeof KINDS;
}

/** The one clash check. It reads the timetable as it is stored, so make the change first. */
@Injectable()
export class Clashes {
  constructor(
    private readonly database: Database,
    private readonly settings: Settings,
    private readonly clock: Clock,
  ) {}

  /** The classes' learners and tutors stay locked, so that no other class can take the hour meanwhile. */
  async within(classIds: string[]): Promise<Clash[]> {
    if (classIds.length === 0) return [];
    const learnerIds = db.selectFrom('held_seats').select('learnerId').where('classId', '=', anyOf(classIds));
    const tutorIds = db
      .selectFrom('classes')
      .select('tutorId')
      .where('id', '=', anyOf(classIds))
      .union(db.selectFrom('lessons').select('tutorId').where('classId', '=', anyOf(classIds)));
    await this.database.run(
      db.selectFrom('learners').select('id').where('id', 'in', learnerIds).orderBy('id').forNoKeyUpdate(),
    );
    await this.database.run(
      db.selectFrom('tutors').select('id').where('id', 'in', tutorIds).orderBy('id').forNoKeyUpdate(),
    );
    const clashes: Clash[] = [];
    for (const of of ['class', 'tutor', 'learner'] as const) {
      const rows = await this.database.rows(KINDS[of](classIds, this.clock.now()));
      clashes.push(...rows.map((row) => ({ ...row, of })));
    }
    return clashes;
  }

  /** Why a learner cannot have a seat in a class. */
  async ofApplicant(classId: string, learnerId: string): Promise<Clash | undefined> {
    const row = await this.database.row(learnerClashes([classId], this.clock.now(), learnerId));
    return row && { ...row, of: 'learner' };
  }

  /** `field` is where a form shows a learner's clash. */
  async refusal(clash: Clash, field?: string): Promise<Problem> {
    const { timeZone } = await this.settings.read();
    const { personName: name, otherClassName: other, startsAt } = clash;
    if (clash.of === 'learner') {
      const lesson = startsAt && schoolMoment(startsAt, timeZone);
      const values = {
        learner: name ?? '',
        className: other,
        ...dayAndTime(lesson ?? clash),
        ...(lesson && { date: lesson.date }),
      };
      const key = lesson ? 'learner_clash_on_date' : 'learner_clash';
      return new Problem(409, 'learner_clash', key, { values, fields: field ? { [field]: key } : undefined });
    }
    const { day, time } = dayAndTime(clash);
    const weekly = currentLocale() === 'en' ? `${day} at ${time}` : slotWords(clash, currentLocale());
    const when = startsAt ? sayMoment(startsAt, timeZone) : weekly;
    if (clash.of === 'class') {
      const sentence = say(
        `This class already has a lesson on ${when}`,
        `這一班在${when}已有課堂`,
        `这个班在${when}已有课`,
      );
      return conflict('lesson_clash', sentence, 'time');
    }
    const sentence = say(
      `${name} already teaches ${other} on ${when}`,
      `${name}在${when}已要任教${other}`,
      `${name}在${when}已要任教${other}`,
    );
    return conflict('tutor_clash', sentence, 'tutorId');
  }
}
