import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import {
  CLOSURE_LIMITS,
  type ClosureChanges,
  type ClosureFields,
  type ClosureOutcome,
} from '../../contract/closures.ts';
import { Clock } from '../../platform/clock.ts';
import { Database } from '../../platform/database/database.ts';
import { anyOf } from '../../platform/database/queries.ts';
import { Outbox } from '../../platform/events/outbox.ts';
import { conflict, found } from '../../platform/http/problem.ts';
import { Settings } from '../../platform/settings/settings.ts';
import { say } from '../../platform/wording.ts';
import { Gate } from '../gate/gate.ts';
import { LessonStore } from '../lessons/lesson-store.ts';
import { closuresOver, followingClosures, revisionsOf, type PlannedLesson } from '../lessons/plan-lessons.ts';
import { LessonLists } from '../lists/lesson-lists.ts';
import { Clashes } from '../seats/clashes.ts';
import { db } from '../tables.ts';
import { ClosureLists, LESSONS_IN_CLOSURES } from './closure-lists.ts';
import { timesOf } from './closure-times.ts';

export type ClosureResult = Omit<ClosureOutcome, 'audience' | 'effects'>;

/** A closure cancels every lesson that it overlaps. It can reach into the past, since a typhoon is often entered afterwards. */
@Injectable()
export class Closures {
  constructor(
    private readonly database: Database,
    private readonly gate: Gate,
    private readonly store: LessonStore,
    private readonly clashes: Clashes,
    private readonly lists: ClosureLists,
    private readonly lessons: LessonLists,
    private readonly settings: Settings,
    private readonly outbox: Outbox,
    private readonly clock: Clock,
  ) {}

  add(bodies: ClosureFields[], cancelsPastLessons = false): Promise<ClosureResult> {
    const added = bodies.map((body) => ({ id: randomUUID(), body }));
    const closureIds = added.map(({ id }) => id);
    return this.follow(closureIds, cancelsPastLessons, async () => {
      for (const { id, body } of added) await this.write(id, body);
      await this.outbox.record('closures.edited', { closureIds, action: 'added' });
    });
  }

  change(closureId: string, { cancelsPastLessons, ...fields }: ClosureChanges): Promise<ClosureResult> {
    return this.follow([closureId], cancelsPastLessons, async () => {
      const stored = await this.lists.one(closureId);
      await this.write(closureId, { ...stored, ...fields });
      const { compensation = stored.compensation } = fields;
      if (compensation !== stored.compensation && stored.firstDate < (await this.settings.today()))
        await this.outbox.record('timetable.backdated', { since: stored.firstDate });
      await this.outbox.record('closures.edited', { closureIds: [closureId], action: 'changed' });
    });
  }

  /** Its lessons take place again, except those that are cancelled for another reason as well. */
  remove(closureId: string): Promise<ClosureResult> {
    return this.follow([closureId], false, async () => {
      found(await this.database.row(db.deleteFrom('closures').where('id', '=', closureId).returning('id')), 'Closure');
      await this.outbox.record('closures.edited', { closureIds: [closureId], action: 'removed' });
    });
  }

  setOptOut(closureId: string, classId: string, isOptedOut: boolean): Promise<ClosureResult> {
    return this.follow([closureId], true, async () => {
      await this.lists.one(closureId);
      found(
        await this.database.row(db.selectFrom('classes').select('id').where('id', '=', classId).forKeyShare()),
        'Class',
      );
      const rowsChanged = await this.database.run(
        isOptedOut
          ? db
              .insertInto('closure_opt_outs')
              .values({ closureId, classId })
              .onConflict((same) => same.doNothing())
          : db.deleteFrom('closure_opt_outs').where('closureId', '=', closureId).where('classId', '=', classId),
      );
      if (rowsChanged > 0) await this.outbox.record('closure.opt_out_changed', { closureId, classId, isOptedOut });
    });
  }

  private async write(id: string, body: ClosureFields): Promise<void> {
    const { name, sparesOnline = false, compensation = null } = body;
    const fields = { name, sparesOnline, compensation, ...timesOf(body, (await this.settings.read()).timeZone) };
    const twin = db
      .selectFrom('closures')
      .select('id')
      .where('id', '<>', id)
      .where((eb) => eb.and({ name, startsAt: fields.startsAt, endsAt: fields.endsAt }));
    if (await this.database.row(twin)) {
      throw conflict(
        'closure_exists',
        say(`${name} has already been added`, `已加入「${name}」`, `已添加“${name}”`),
        'name',
      );
    }
    await this.database.run(
      db
        .insertInto('closures')
        .values({ id, ...fields, createdAt: this.clock.now() })
        .onConflict((same) => same.column('id').doUpdateSet(fields)),
    );
  }

  /** Makes an edit to some closures, then revises the lessons that they held before it and those that they cover now. */
  private follow(closureIds: string[], cancelsPastLessons: boolean, edit: () => Promise<void>): Promise<ClosureResult> {
    return this.gate.pass({}, async () => {
      await this.store.lockClosures();
      const held = await this.store.lessons((eb) => eb('closureId', '=', anyOf(closureIds)));
      await this.gate.pass({ lessonIds: held.map(({ id }) => id) }, edit);
      const inside = LESSONS_IN_CLOSURES.select('lesson.id').where('closure.id', '=', anyOf(closureIds));
      const covered = await this.store.lessons((eb) => eb('cancelledBy', 'is', null).and('id', 'in', inside));

      const closures = await this.store.closures(new Date(0));
      const begun = new Set(
        covered.filter(
          (lesson) => lesson.startsAt <= this.clock.now() && followingClosures(lesson, closures).cancelledBy,
        ),
      );
      const spared = (lesson: PlannedLesson): PlannedLesson => ({
        ...lesson,
        despiteClosures: closuresOver(lesson, closures).map(({ id }) => id),
      });
      const revisions = [...held, ...covered].flatMap((lesson) =>
        revisionsOf(
          lesson,
          followingClosures(begun.has(lesson) && !cancelsPastLessons ? spared(lesson) : lesson, closures),
        ),
      );
      const revised = revisions.map(({ after }) => after);
      await this.gate.pass({ lessonIds: revised.map(({ id }) => id) }, () => this.store.save(revised));

      const flipped = revisions
        .filter(({ before, after }) => before?.cancelledBy !== after.cancelledBy)
        .map(({ after }) => after);
      const reasons = await this.keepClashingOff(flipped.filter(({ cancelledBy }) => !cancelledBy));
      const changed = flipped
        .filter(({ id }) => !reasons.has(id))
        .toSorted((one, other) => +one.startsAt - +other.startsAt);
      return {
        closures: await this.lists.some(closureIds),
        cancelled: changed.filter(({ cancelledBy }) => cancelledBy).length,
        restored: changed.filter(({ cancelledBy }) => !cancelledBy).length,
        pastLessons: begun.size,
        lessons: await this.lessons.some(changed.slice(0, CLOSURE_LIMITS.lessonsShown).map(({ id }) => id)),
        exceptions: (await this.lessons.some([...reasons.keys()])).map((lesson) => ({
          lesson,
          reason: reasons.get(lesson.id) ?? '',
        })),
      };
    });
  }

  /** A lesson whose time was taken meanwhile stays cancelled, as if by staff, who can then move it. Gives the reasons by lesson. */
  private async keepClashingOff(restored: PlannedLesson[]): Promise<Map<string, string>> {
    const reasons = new Map<string, string>();
    const byId = new Map(restored.map((lesson) => [lesson.id, lesson]));
    for (const clash of await this.clashes.within(restored.map(({ classId }) => classId))) {
      const lesson = byId.get(clash.lessonId ?? '');
      if (!lesson || reasons.has(lesson.id) || reasons.has(clash.otherLessonId ?? '')) continue;
      reasons.set(lesson.id, (await this.clashes.refusal(clash)).message);
      await this.store.save([{ ...lesson, cancelledBy: 'staff' }]);
    }
    return reasons;
  }
}
