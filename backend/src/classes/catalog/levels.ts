import { EntityManager, LockMode } from '@mikro-orm/postgresql';
import { Injectable } from '@nestjs/common';
import { without } from 'es-toolkit';
import type { LevelBody, LevelChanges, LevelView } from '../../contract/class-types.ts';
import { LIMITS } from '../../contract/limits.ts';
import { ownTrack } from '../../contract/tracks.ts';
import { Database } from '../../platform/database/database.ts';
import { Changes } from '../../platform/events/changes.ts';
import { Outbox } from '../../platform/events/outbox.ts';
import { conflict, found } from '../../platform/http/problem.ts';
import { sameLabel } from '../../platform/names.ts';
import { say } from '../../platform/wording.ts';
import { db } from '../tables.ts';
import { ClassType } from './class-type.entity.ts';
import { Level } from './level.entity.ts';

export function levelViewOf({ id, name, ageBands }: Omit<LevelView, 'track'>): LevelView {
  return { id, name, ageBands, track: ownTrack(name) };
}

/** A class type's own levels. Its row is their lock. */
@Injectable()
export class Levels {
  constructor(
    private readonly em: EntityManager,
    private readonly database: Database,
    private readonly changes: Changes,
    private readonly outbox: Outbox,
  ) {}

  add(classTypeId: string, { name, ageBands = [] }: LevelBody): Promise<LevelView> {
    return this.edit(classTypeId, async (levels) => {
      const most = LIMITS.levelsPerClassType;
      if (levels.length >= most) {
        throw conflict(
          'too_many_levels',
          say(`A class type has ${most} levels at most`, `每個課程最多 ${most} 個程度`, `每个课程最多 ${most} 个级别`),
        );
      }
      refuseNamesake(levels, name);
      const level = this.em.create(Level, { classTypeId, name, ageBands, position: 0 });
      levels.push(level);
      return levelViewOf(level);
    });
  }

  /** Classes and requests follow a new name. */
  change(levelId: string, { position, ...changes }: LevelChanges): Promise<LevelView> {
    return this.editOne(levelId, async (level, levels) => {
      const { classTypeId, name } = level;
      refuseNamesake(without(levels, level), changes.name ?? name);
      Object.assign(level, changes);
      if (position) levels.splice(position - 1, 0, ...levels.splice(levels.indexOf(level), 1));
      if (level.name !== name) {
        const [from, to] = [ownTrack(name), ownTrack(level.name)];
        await this.database.run(
          db
            .updateTable('classes')
            .set((eb) => ({ track: to, version: eb('version', '+', 1) }))
            .where((eb) => eb.and({ classTypeId, track: from })),
        );
        await this.outbox.record('level.renamed', { classTypeId, from, to });
      }
      return levelViewOf(level);
    });
  }

  /** Classes that have ended keep its name. Whoever else uses it refuses, by handling the event. */
  remove(levelId: string): Promise<void> {
    return this.editOne(levelId, async (level, levels) => {
      const used = { classTypeId: level.classTypeId, track: ownTrack(level.name) };
      const classes = db.selectFrom('classes').select('id').where('endedAt', 'is', null);
      if (await this.database.row(classes.where((eb) => eb.and(used)).limit(1))) {
        throw conflict(
          'level_in_use',
          say(
            `A class is at ${level.name}. Give it another level first`,
            `有班別屬於「${level.name}」，請先為它更改程度`,
            `有班级属于“${level.name}”，请先为它更改级别`,
          ),
        );
      }
      this.em.remove(levels.splice(levels.indexOf(level), 1));
      await this.outbox.record('level.removed', used);
    });
  }

  private async editOne<Result>(
    levelId: string,
    work: (level: Level, levels: Level[]) => Promise<Result>,
  ): Promise<Result> {
    const owner = await this.database.row(db.selectFrom('levels').select('classTypeId').where('id', '=', levelId));
    return this.edit(found(owner, 'Level').classTypeId, (levels) =>
      work(
        found(
          levels.find(({ id }) => id === levelId),
          'Level',
        ),
        levels,
      ),
    );
  }

  /** `work` may add to the list, take from it or reorder it. */
  private edit<Result>(classTypeId: string, work: (levels: Level[]) => Promise<Result>): Promise<Result> {
    return this.changes.asOne(async () => {
      found(await this.em.findOne(ClassType, classTypeId, { lockMode: LockMode.PESSIMISTIC_WRITE }), 'Class type');
      const levels = await this.em.find(Level, { classTypeId }, { orderBy: { position: 'asc' } });
      const result = await work(levels);
      for (const [index, level] of levels.entries()) level.position = index + 1;
      await this.outbox.record('class_type.changed', { classTypeId });
      await this.changes.runJoiningHandlers();
      return result;
    });
  }
}

function refuseNamesake(others: Level[], name: string): void {
  if (!others.some((other) => sameLabel(other.name, name))) return;
  throw conflict(
    'level_exists',
    say(`There is already a level called ${name}`, `已有名為「${name}」的程度`, `已有名为“${name}”的级别`),
    'name',
  );
}
