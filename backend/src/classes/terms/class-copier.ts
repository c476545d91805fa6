import { Injectable } from '@nestjs/common';
import { partition } from 'es-toolkit/array';
import { pick } from 'es-toolkit/object';
import { sql } from 'kysely';
import { mondayOf } from '../../contract/dates.ts';
import type { CopiedClass, TermBody } from '../../contract/terms.ts';
import { Clock } from '../../platform/clock.ts';
import { Database } from '../../platform/database/database.ts';
import { conflict, found } from '../../platform/http/problem.ts';
import { addDays } from '../../platform/school-time.ts';
import { say } from '../../platform/wording.ts';
import { Gate } from '../gate/gate.ts';
import { LessonPlanner } from '../lessons/lesson-planner.ts';
import { LessonStore } from '../lessons/lesson-store.ts';
import {
  carriedOver,
  followingClosures,
  regularTime,
  revisionsOf,
  type PlannedLesson,
} from '../lessons/plan-lessons.ts';
import { db } from '../tables.ts';
import { Classes } from '../timetable/classes.ts';
import { Renewals } from './renewals.ts';
import { SOURCES, type Source } from './sources.ts';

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
    private readonly renewals: Renewals,
    private readonly store: LessonStore,
    private readonly planner: LessonPlanner,
    private readonly clock: Clock,
  ) {}

  copy(classId: string, term: TermBody): Promise<Partial<CopiedClass>> {
    const { firstDate, lastDate, offerSeats, renewal, holdUntil = null } = term;
    return this.gate.pass({ classIds: [classId] }, async () => {
      const source = found(await this.database.row(SOURCES.where('c.id', '=', classId)), 'Class');
      refuseUncopyable(source, term);
      const handedOn = await this.handOn(source, firstDate);
      const endsOn =
        source.status === 'active' && (source.lastDate ?? firstDate) >= firstDate ? addDays(firstDate, -1) : null;
      if (endsOn) await this.classes.change(classId, { lastDate: endsOn });

      const kept = pick(source, [
        'classTypeId',
        'name',
        'roomId',
        'visibility',
        'allowsTrials',
        'totalSpots',
        'lessonMinutes',
        'track',
        'tutorId',
        'meetingLink',
        'price',
        'feeNote',
      ]);
      const newClassId = await this.classes.create(
        { ...kept, termId: await this.termIdOf(term), firstDate, lastDate },
        {
          follows: {
            copiedFromId: classId,
            meetings: source.meetings,
            renewal: offerSeats ? renewal : null,
            holdUntil,
          },
        },
      );
      const counts = await this.carryOver(classId, newClassId, handedOn);
      if (counts.lessons === 0) {
        throw conflict(
          'no_lessons',
          say('It would have no lesson between those dates', '這段日期內不會有任何課堂', '这段日期内不会有任何课'),
        );
      }
      return { newClassId, endsOn, ...counts, ...(offerSeats && (await this.renewals.renewAll(classId))) };
    });
  }

  /** The lessons that the copy takes over. One that was moved to before the term stays behind, and replaces that of its week. */
  private async handOn({ classId, meetings }: Source, firstDate: string): Promise<PlannedLesson[]> {
    const sinceThatWeek = await this.store.lessons((eb) =>
      eb('classId', '=', classId).and('week', '>=', mondayOf(firstDate)),
    );
    const lessons = sinceThatWeek.filter((lesson) => (regularTime(meetings, lesson)?.date ?? '') >= firstDate);
    const [early, others] = partition(lessons, ({ date, cancelledBy }) => date < firstDate && !cancelledBy);
    await this.store.save(early.map((lesson) => ({ ...lesson, week: null, movedFrom: null })));
    const coming = others.filter(
      ({ startsAt, cancelledBy }) => cancelledBy !== 'timetable' && startsAt > this.clock.now(),
    );
    return [...coming, ...early.map((lesson) => ({ ...lesson, movedFrom: null, cancelledBy: 'staff' as const }))];
  }

  /** What staff had settled for the new term's dates still holds: single lessons, who is in them, and meeting despite a closure. */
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
      const from = old.find(({ week, meeting }) => week === lesson.week && meeting === lesson.meeting);
      return { from, lesson, after: followingClosures(from ? carriedOver(from, lesson) : lesson, closures) };
    });
    const revised = settled.flatMap(({ lesson, after }) => revisionsOf(lesson, after));
    await this.store.save(revised.map(({ after }) => after));
    const pairs = settled.flatMap(({ from, after }) => (from ? { oldId: from.id, newId: after.id } : []));
    const stayed = new Set(
      (await this.store.lessons((eb) => eb('classId', '=', classId).and('week', 'is', null))).map(({ id }) => id),
    );
    await this.carryAlong(pairs.filter(({ oldId }) => !stayed.has(oldId)));
    for (const { oldId, newId } of pairs.filter((pair) => stayed.has(pair.oldId)))
      await this.database.run(db.updateTable('lessons').set({ replacesId: newId }).where('id', '=', oldId));
    return { lessons: settled.filter(({ after }) => !after.cancelledBy).length, carriedOver: revised.length };
  }

  /** Moves what belongs to each lesson to the one that takes its place. */
  private async carryAlong(pairs: { oldId: string; newId: string }[]): Promise<void> {
    if (pairs.length === 0) return;
    const [oldIds, newIds] = [pairs.map(({ oldId }) => oldId), pairs.map(({ newId }) => newId)];
    const successors = sql<
      (typeof pairs)[number]
    >`(select * from unnest(${oldIds}::uuid[], ${newIds}::uuid[]) as pair (old_id, new_id))`.as('next');
    for (const table of ['attendance', 'credits', 'guests', 'cover_requests', 'lesson_notes'] as const) {
      await this.database.run(
        db
          .updateTable(table)
          .from(successors)
          .set({ lessonId: sql.ref<string>('next.newId') })
          .where('lessonId', '=', sql.ref<string>('next.oldId')),
      );
    }
    const lessons = db.updateTable('lessons').from(successors);
    await this.database.run(
      lessons.set((eb) => ({ replacesId: eb.ref('next.newId') })).whereRef('replacesId', '=', 'next.oldId'),
    );
    await this.database.run(
      lessons
        .set((eb) => ({
          compensation: eb
            .selectFrom('lessons as old')
            .select('old.compensation')
            .whereRef('old.id', '=', 'next.oldId'),
        }))
        .whereRef('id', '=', 'next.newId')
        .where('cancelledBy', '=', 'staff'),
    );
  }

  /** Classes that are copied later, to the same dates, join the same term. */
  private async termIdOf({ name, firstDate, lastDate }: TermBody): Promise<string> {
    const same = db
      .selectFrom('terms')
      .select('id')
      .where((eb) => eb.and({ firstDate, lastDate, name: name ?? undefined }));
    await this.database.lock('terms');
    const added = db.insertInto('terms').values({ name: name ?? `${firstDate} – ${lastDate}`, firstDate, lastDate });
    return ((await this.database.row(same)) ?? (await this.database.one(added.returning('id')))).id;
  }
}
