import { EntityManager, ForeignKeyConstraintViolationException, LockMode } from '@mikro-orm/postgresql';
import { Injectable } from '@nestjs/common';
import { jsonArrayFrom } from 'kysely/helpers/postgres';
import type {
  AdminClassType,
  ClassTypeBody,
  ClassTypeChanges,
  ClassTypeOutcome,
  ClassTypeView,
  LevelView,
} from '../../contract/class-types.ts';
import type { List, PageQuery } from '../../contract/fields.ts';
import { parseTrack } from '../../contract/tracks.ts';
import { Database } from '../../platform/database/database.ts';
import { changedFields, countEdit } from '../../platform/edits.ts';
import { Outbox } from '../../platform/events/outbox.ts';
import { conflict, found, invalid } from '../../platform/http/problem.ts';
import { sameName } from '../../platform/names.ts';
import { say } from '../../platform/wording.ts';
import { misfitsOf } from '../../tutors/fitness.ts';
import { db } from '../tables.ts';
import { ClassType } from './class-type.entity.ts';
import { levelViewOf } from './levels.ts';

const TYPES = db
  .selectFrom('class_types as t')
  .select(['id', 'name', 'language', 'category', 'description', 'isActive'])
  .select([
    'minSize',
    'maxSize',
    'lessonMinutes',
    'needsTutor',
    'needsRoom',
    'suitableBackgrounds',
    'price',
    'trialPrice',
  ])
  .select((eb) =>
    jsonArrayFrom(
      eb
        .selectFrom('levels')
        .select(['id', 'name', 'ageBands'])
        .whereRef('classTypeId', '=', 't.id')
        .orderBy('levels.position'),
    ).as('levels'),
  )
  .orderBy('position');

const FOR_STAFF = TYPES.select('version').select((eb) =>
  eb
    .selectFrom('classes')
    .select(eb.fn.countAll<number>().as('count'))
    .whereRef('classTypeId', '=', 't.id')
    .$asScalar()
    .$notNull()
    .as('usageCount'),
);

function withTracks<Type extends { levels: Omit<LevelView, 'track'>[] }>(type: Type): Type & { levels: LevelView[] } {
  return { ...type, levels: type.levels.map(levelViewOf) };
}

@Injectable()
export class ClassTypes {
  constructor(
    private readonly em: EntityManager,
    private readonly database: Database,
    private readonly outbox: Outbox,
  ) {}

  async listActive(paging: PageQuery): Promise<List<ClassTypeView>> {
    const { items, total } = await this.database.page(TYPES.where('isActive', '=', true), paging);
    return { items: items.map(withTracks), total };
  }

  async listAll(paging: PageQuery): Promise<List<AdminClassType>> {
    const { items, total } = await this.database.page(FOR_STAFF, paging);
    return { items: items.map(withTracks), total };
  }

  async view(id: string): Promise<ClassTypeView> {
    return withTracks(found(await this.database.row(TYPES.where('id', '=', id)), 'Class type'));
  }

  /** Its levels can be neither renamed nor deleted until the transaction ends. */
  async hold(id: string): Promise<ClassTypeView> {
    await this.database.run(db.selectFrom('class_types').select('id').where('id', '=', id).forKeyShare());
    return this.view(id);
  }

  async viewForStaff(id: string): Promise<AdminClassType> {
    return withTracks(found(await this.database.row(FOR_STAFF.where('id', '=', id)), 'Class type'));
  }

  add(fields: ClassTypeBody): Promise<ClassTypeOutcome> {
    return this.database.transaction(() =>
      this.save(this.em.create(ClassType, { suitableBackgrounds: [], ...fields }), ['name']),
    );
  }

  change(id: string, { version, ...changes }: ClassTypeChanges): Promise<ClassTypeOutcome> {
    return this.database.transaction(async () => {
      const type = await this.lock(id);
      countEdit(type, version, 'class type');
      const fields = changedFields<ClassType>(type, changes);
      return this.save(Object.assign(type, changes), fields);
    });
  }

  remove(id: string): Promise<void> {
    return this.database.transaction(async () => {
      await this.em.nativeDelete(ClassType, await this.lock(id)).catch((error: unknown) => {
        if (!(error instanceof ForeignKeyConstraintViolationException)) throw error;
        throw conflict(
          'class_type_in_use',
          say(
            'This class type has been used, so it can be archived but not deleted',
            '這個課程曾被使用，因此只可封存，不可刪除',
            '这个课程曾被使用，因此只能归档，不能删除',
          ),
        );
      });
      await this.outbox.record('class_type.changed', { classTypeId: id });
    });
  }

  private async lock(id: string): Promise<ClassType> {
    return found(await this.em.findOne(ClassType, id, { lockMode: LockMode.PESSIMISTIC_WRITE }), 'Class type');
  }

  private async save(type: ClassType, changed: (keyof ClassType)[]): Promise<ClassTypeOutcome> {
    if (type.minSize > type.maxSize) {
      throw invalid({
        minSize: say(
          'The smallest class size cannot be above the largest',
          '最少人數不可多於最多人數',
          '最少人数不能多于最多人数',
        ),
      });
    }
    await this.em.flush();
    await this.outbox.record('class_type.changed', { classTypeId: type.id });
    const warnings = [
      ...(changed.includes('name') ? await this.namesakes(type) : []),
      ...(changed.includes('language') ? await this.leftBehindBy(type) : []),
    ];
    return { ...(await this.viewForStaff(type.id)), warnings };
  }

  private async namesakes({ id, name }: ClassType): Promise<string[]> {
    const others = await this.database.rows(TYPES.where('id', '<>', id));
    if (!others.some((other) => sameName(other.name, name))) return [];
    return [
      say(
        `Another class type is already called ${name}`,
        `已有另一個課程名為「${name}」`,
        `已有另一个课程名为“${name}”`,
      ),
    ];
  }

  /** The running classes whose level or tutor belongs to the language that the type had. */
  private async leftBehindBy({ id, language }: ClassType): Promise<string[]> {
    const running = db.selectFrom('classes').where('classTypeId', '=', id).where('endedAt', 'is', null);
    const classes = await this.database.rows(running.select('track'));
    const tutors = await this.database.rows(
      db.selectFrom('tutors').selectAll().where('id', 'in', running.select('tutorId')).orderBy('name'),
    );
    const [all, levelled] = [
      classes.length,
      classes.filter(({ track }) => (parseTrack(track ?? '')?.language ?? language) !== language).length,
    ];
    return [
      all > 0 &&
        say(
          `Running classes that change language with it: ${all}`,
          `${all} 個進行中的班會隨之更改語言`,
          `${all} 个进行中的班会随之更改语言`,
        ),
      levelled > 0 &&
        say(
          `Classes whose level belongs to the other language: ${levelled}`,
          `${levelled} 班的程度屬於另一種語言`,
          `${levelled} 个班的级别属于另一种语言`,
        ),
      ...tutors.flatMap((tutor) => misfitsOf(tutor, { language }).map(({ sentence }) => sentence)),
    ].filter((warning) => warning !== false);
  }
}
