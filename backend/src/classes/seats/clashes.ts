import { Injectable } from '@nestjs/common';
import { dayAndTime } from '../../contract/week.ts';
import { courseWords, slotWords } from '../../contract/wording.ts';
import { Clock } from '../../platform/clock.ts';
import { Database } from '../../platform/database/database.ts';
import { anyOf } from '../../platform/database/queries.ts';
import { Problem, conflict } from '../../platform/http/problem.ts';
import { schoolMoment } from '../../platform/school-time.ts';
import { Settings } from '../../platform/settings/settings.ts';
import { currentLocale, say, sayMoment } from '../../platform/wording.ts';
import type { SeatDates } from '../events.ts';
import { db } from '../tables.ts';
import type { Pair } from './claim.ts';
import { learnerClashes, ownClashes, pastClashes, roomClashes, tutorClashes, type ClashRow } from './clash.queries.ts';

const KINDS = { class: ownClashes, tutor: tutorClashes, room: roomClashes, learner: learnerClashes };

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

  /** The classes' learners, tutors and rooms stay locked, so that no other class can take the hour meanwhile. */
  async within(classIds: string[]): Promise<Clash[]> {
    if (classIds.length === 0) return [];
    const learnerIds = db.selectFrom('learner_times').select('learnerId').where('classId', '=', anyOf(classIds));
    await this.database.run(
      db.selectFrom('learners').select('id').where('id', 'in', learnerIds).orderBy('id').forNoKeyUpdate(),
    );
    for (const [table, column] of [
      ['tutors', 'tutorId'],
      ['rooms', 'roomId'],
    ] as const) {
      const used = db
        .selectFrom('classes')
        .select(column)
        .where('id', '=', anyOf(classIds))
        .union(db.selectFrom('lessons').select(column).where('classId', '=', anyOf(classIds)))
        .$castTo<{ id: string }>();
      await this.database.run(db.selectFrom(table).select('id').where('id', 'in', used).orderBy('id').forNoKeyUpdate());
    }
    const clashes: Clash[] = [];
    for (const of of ['class', 'tutor', 'room', 'learner'] as const) {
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

  /** For a seat that has been stored with days in the past. The gate looks only ahead. */
  async refusePast(pair: Pair, dates: SeatDates): Promise<void> {
    const row = await this.database.row(pastClashes(pair, dates, this.clock.now()));
    if (row) throw await this.refusal({ ...row, of: 'learner' }, 'startsOn');
  }

  /** `field` is where a form shows a learner's clash. */
  async refusal(clash: Clash, field?: string): Promise<Problem> {
    const { timeZone } = await this.settings.read();
    const { sharedName: name, otherClassName, startsAt } = clash;
    const other = courseWords(otherClassName, currentLocale());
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
    if (clash.of === 'room') {
      const sentence = say(
        `${name} is taken by ${other} on ${when}`,
        `${name}在${when}已有${other}上課`,
        `${name}在${when}已有${other}上课`,
      );
      return conflict('room_clash', sentence, 'roomId');
    }
    const sentence = say(
      `${name} already teaches ${other} on ${when}`,
      `${name}在${when}已要任教${other}`,
      `${name}在${when}已要任教${other}`,
    );
    return conflict('tutor_clash', sentence, 'tutorId');
  }
}
