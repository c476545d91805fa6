import { Injectable } from '@nestjs/common';
import { partition } from 'es-toolkit/array';
import { pick } from 'es-toolkit/object';
import type { CopiedClass, TermBody } from '../../contract/terms.ts';
import { dayAndTime } from '../../contract/week.ts';
import { Clock } from '../../platform/clock.ts';
import { Database } from '../../platform/database/database.ts';
import { anyOf, insertAll } from '../../platform/database/queries.ts';
import { conflict, found } from '../../platform/http/problem.ts';
import { addDays } from '../../platform/school-time.ts';
import { say } from '../../platform/wording.ts';
import { Offers, type OfferObstacle } from '../enrollments/offers.ts';
import { Gate } from '../gate/gate.ts';
import { LessonPlanner } from '../lessons/lesson-planner.ts';
import { LessonStore } from '../lessons/lesson-store.ts';
import { carriedOver, followingClosures, revisionsOf, type PlannedLesson } from '../lessons/plan-lessons.ts';
import { ENROLLMENTS } from '../seats/enrollment-rows.ts';
import { db } from '../tables.ts';
import { Classes } from '../timetable/classes.ts';
import { SOURCES, type Source } from './sources.ts';

function wordsFor(obstacle: OfferObstacle): string {
  return {
    class_not_open: say('The class is not open', '這一班不接受報名', '这个班不接受报名'),
    already_in_class: say('Already has a place in the class', '已在這一班', '已在这个班'),
    class_full: say('The class is full', '這一班已滿額', '这个班已满员'),
    learner_clash: say('Has another class at that time', '該時段另有課堂', '该时段另有课'),
    not_invited: say('The family has not been invited yet', '尚未邀請這個家庭', '尚未邀请这个家庭'),
  }[obstacle];
}

function refuseUncopyable({ isCopied, status, firstDate }: Source, term: TermBody): void {
  if (isCopied)
    throw conflict(
      'already_copied',
      say('It has already been copied to a new term', '已複製到新學期', '已复制到新学期'),
    );
  if (status !== 'active' && status !== 'completed') {
    throw conflict(
      'class_not_active',
      say(`The class is ${status}`, '這一班已取消或仍未成班', '这个班已取消或尚未成班'),
    );
  }
  if (firstDate && firstDate >= term.firstDate) {
    throw conflict(
      'class_not_started',
      say('It does not start before the new term does', '這一班在新學期開始前仍未開課', '这个班在新学期开始前尚未开课'),
    );
  }
}

/** Carries one class over to a new term. A copy obeys every rule of a class made by hand. */
@Injectable()
export class ClassCopier {
  constructor(
    private readonly database: Database,
    private readonly gate: Gate,
    private readonly classes: Classes,
    private readonly offers: Offers,
    private readonly store: LessonStore,
    private readonly planner: LessonPlanner,
    private readonly clock: Clock,
  ) {}

  copy(classId: string, term: TermBody): Promise<Partial<CopiedClass>> {
    const { firstDate, lastDate, offerSeats } = term;
    return this.gate.pass({ classIds: [classId] }, async () => {
      const source = found(await this.database.row(SOURCES.where('c.id', '=', classId)), 'Class');
      refuseUncopyable(source, term);
      const handedOn = await this.handOn(source, firstDate);
      const endsOn =
        source.status === 'active' && (source.lastDate ?? firstDate) >= firstDate ? addDays(firstDate, -1) : null;
      if (endsOn) await this.classes.change(classId, { lastDate: endsOn });

      const kept = pick(source, [
        'classTypeId',
        'totalSpots',
        'lessonMinutes',
        'track',
        'tutorId',
        'meetingLink',
        'feeNote',
      ]);
      const newClassId = await this.classes.create(
        { ...kept, ...dayAndTime(source), firstDate, lastDate },
        { copiedFromId: classId },
      );
      const counts = await this.carryOver(classId, newClassId, handedOn);
      if (counts.lessons === 0) {
        throw conflict(
          'no_lessons',
          say('It would have no lesson between those dates', '這段日期內不會有任何課堂', '这段日期内不会有任何课'),
        );
      }
      return { newClassId, endsOn, ...counts, ...(offerSeats && (await this.renew(classId, newClassId))) };
    });
  }

  /** The lessons that the copy takes over. One that was moved to before the term stays behind, and its week is off. */
  private async handOn({ classId, weekday }: Source, firstDate: string): Promise<PlannedLesson[]> {
    const lessons = await this.store.lessons((eb) =>
      eb('classId', '=', classId).and('week', '>=', addDays(firstDate, 1 - weekday)),
    );
    const [early, others] = partition(lessons, ({ date, cancelledBy }) => date < firstDate && !cancelledBy);
    await this.store.save(early.map((lesson) => ({ ...lesson, week: null, movedFrom: null })));
    const coming = others.filter(
      ({ startsAt, cancelledBy }) => cancelledBy !== 'timetable' && startsAt > this.clock.now(),
    );
    return [...coming, ...early.map((lesson) => ({ ...lesson, movedFrom: null, cancelledBy: 'staff' as const }))];
  }

  /** What staff had settled for the new term's dates still holds: single lessons, leave, and meeting despite a closure. */
  private async carryOver(
    classId: string,
    newClassId: string,
    old: PlannedLesson[],
  ): Promise<Pick<CopiedClass, 'lessons' | 'carriedOver'>> {
    const optOuts = db
      .selectFrom('closure_opt_outs')
      .select((eb) => ['closureId', eb.val(newClassId).as('classId')])
      .where('classId', '=', classId);
    await this.database.run(db.insertInto('closure_opt_outs').columns(['closureId', 'classId']).expression(optOuts));
    const { closures } = found((await this.planner.lockTimetables([newClassId]))[0], 'Class');
    const planned = await this.store.lessons((eb) => eb('classId', '=', newClassId));
    const settled = planned.map((lesson) => {
      const from = old.find(({ week }) => week === lesson.week);
      return { from, lesson, after: followingClosures(from ? carriedOver(from, lesson) : lesson, closures) };
    });
    const revised = settled.flatMap(({ lesson, after }) => revisionsOf(lesson, after));
    await this.store.save(revised.map(({ after }) => after));
    await this.carryLeave(new Map(settled.flatMap(({ from, after }) => (from ? [[from.id, after.id]] : []))));
    return { lessons: settled.filter(({ after }) => !after.cancelledBy).length, carriedOver: revised.length };
  }

  private async carryLeave(successors: Map<string, string>): Promise<void> {
    const marks = await this.database.rows(
      db
        .selectFrom('attendance')
        .selectAll()
        .where('lessonId', '=', anyOf([...successors.keys()]))
        .where('status', '=', 'excused'),
    );
    const carried = marks.map((mark) => ({ ...mark, lessonId: found(successors.get(mark.lessonId), 'Lesson') }));
    if (carried.length > 0) await this.database.run(insertAll(db, 'attendance', carried));
  }

  /** In the transaction that opens the class, so that no passer-by gets a seat first. */
  private async renew(classId: string, newClassId: string): Promise<Pick<CopiedClass, 'offers' | 'notOffered'>> {
    const members = await this.database.rows(
      ENROLLMENTS.innerJoin('users as u', 'u.id', 'l.userId')
        .select('l.name')
        .where((eb) => eb.and({ 'e.classId': classId, 'e.status': 'enrolled', 'u.isClosed': false }))
        .orderBy('e.place'),
    );
    const notOffered: CopiedClass['notOffered'] = [];
    for (const { learnerId, name } of members) {
      const outcome = await this.offers.offer(newClassId, learnerId, 'renewal');
      if ('obstacle' in outcome) notOffered.push({ name, reason: wordsFor(outcome.obstacle) });
    }
    return { offers: members.length - notOffered.length, notOffered };
  }
}
