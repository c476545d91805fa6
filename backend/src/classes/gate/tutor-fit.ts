import { Injectable } from '@nestjs/common';
import { uniq } from 'es-toolkit/array';
import { gridOf } from '../../contract/marks.ts';
import type { Language } from '../../contract/tracks.ts';
import { Database } from '../../platform/database/database.ts';
import { anyOf } from '../../platform/database/queries.ts';
import { invalid } from '../../platform/http/problem.ts';
import { Settings } from '../../platform/settings/settings.ts';
import { say } from '../../platform/wording.ts';
import { misfitsOf, type Teaching } from '../../tutors/fitness.ts';
import { weeklyTimeOf } from '../lessons/plan-lessons.ts';
import { db } from '../tables.ts';
import type { Difference } from './difference.ts';

export const TUTORS = db
  .selectFrom('tutors')
  .select(['id', 'name', 'isActive', 'languages', 'availability', 'gridLastMinute', 'maxClasses']);

const RESCHEDULING: string[] = ['tutorId', 'weekday', 'startMinute', 'meetings', 'lessonMinutes'];

/** A tutor who has left or lacks the language is refused. Their hours and load only warn, since staff may know better. */
@Injectable()
export class TutorFit {
  constructor(
    private readonly database: Database,
    private readonly settings: Settings,
  ) {}

  async refuseUnfit(tutorId: string, language: Language): Promise<void> {
    const tutor = await this.database.row(TUTORS.where('id', '=', tutorId));
    if (!tutor) throw invalid({ tutorId: say('Tutor not found', '找不到這位導師', '找不到这位老师') });
    const [misfit] = misfitsOf(tutor, { language });
    if (misfit) throw invalid({ tutorId: misfit.sentence });
  }

  /** About the hours that tutors were newly given. A new term only goes on as the last one did. */
  async warnings(differences: Difference[]): Promise<string[]> {
    const school = await this.settings.read();
    const [{ timeZone }, grid] = [school, gridOf(school)];
    const given: { tutorId: string; time: Teaching['time']; isAnotherClass: boolean }[] = [];
    for (const { classes, lessons, now } of differences) {
      for (const { before, after, fields } of classes.values()) {
        const isRescheduled = before ? fields.some((field) => RESCHEDULING.includes(field)) : !after?.copiedFromId;
        if (!after?.tutorId || !isRescheduled) continue;
        const { tutorId, lessonMinutes } = after;
        for (const meeting of after.meetings)
          given.push({
            tutorId,
            time: { ...meeting, lessonMinutes, grid },
            isAnotherClass: before?.tutorId !== tutorId,
          });
      }
      for (const { after } of lessons.values()) {
        if (!after?.tutorId || after.cancelledBy || after.startsAt <= now || classes.has(after.classId)) continue;
        const isByHand = after.hasSubstitute || after.movedFrom || after.week === null;
        if (isByHand)
          given.push({
            tutorId: after.tutorId,
            time: { ...weeklyTimeOf(after, timeZone), grid },
            isAnotherClass: false,
          });
      }
    }
    if (given.length === 0) return [];
    const tutors = await this.database.rows(
      TUTORS.where('id', '=', anyOf(given.map(({ tutorId }) => tutorId))).select((eb) =>
        eb
          .selectFrom('classes')
          .select(eb.fn.countAll<number>().as('count'))
          .whereRef('tutorId', '=', 'tutors.id')
          .where('endedAt', 'is', null)
          .where('id', 'not in', db.selectFrom('next_term_classes').select('classId'))
          .as('load'),
      ),
    );
    const misfits = tutors.flatMap((tutor) =>
      given
        .filter(({ tutorId }) => tutorId === tutor.id)
        .flatMap(({ time, isAnotherClass }) =>
          misfitsOf(tutor, { time, weeklyClasses: isAnotherClass ? (tutor.load ?? 0) : 0 }),
        ),
    );
    return uniq(misfits.map(({ sentence }) => sentence));
  }
}
