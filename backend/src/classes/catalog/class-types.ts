import { EntityManager, ForeignKeyConstraintViolationException, LockMode } from '@mikro-orm/postgresql';
import { Injectable } from '@nestjs/common';
import type { AdminClassType, ClassTypeBody, ClassTypeChanges, ClassTypeView } from '../../contract/class-types.ts';
import type { List, PageQuery } from '../../contract/fields.ts';
import { Database } from '../../platform/database/database.ts';
import { countEdit } from '../../platform/database/edits.ts';
import { sql } from '../../platform/database/sql.ts';
import { Outbox } from '../../platform/events/outbox.ts';
import { conflict, found, invalid } from '../../platform/http/problem.ts';
import { ClassType } from './class-type.entity.ts';

const FIELDS = sql`
  t.id, t.name, t.language, t.category, t.description, t.is_active as "isActive", t.min_size as "minSize",
  t.max_size as "maxSize", t.lesson_minutes as "lessonMinutes", t.needs_tutor as "needsTutor",
  t.suitable_backgrounds as "suitableBackgrounds"`;

const FOR_STAFF = sql`
  select ${FIELDS}, t.version, (select count(*) from classes c where c.class_type_id = t.id) as "usageCount"
  from class_types t`;

@Injectable()
export class ClassTypes {
  constructor(
    private readonly em: EntityManager,
    private readonly database: Database,
    private readonly outbox: Outbox,
  ) {}

  listActive(paging: PageQuery): Promise<List<ClassTypeView>> {
    return this.database.list(sql`select ${FIELDS} from class_types t where t.is_active order by t.position`, paging);
  }

  listAll(paging: PageQuery): Promise<List<AdminClassType>> {
    return this.database.list(sql`${FOR_STAFF} order by t.position`, paging);
  }

  async view(id: string): Promise<ClassTypeView> {
    const query = sql`select ${FIELDS} from class_types t where t.id = ${id}`;
    return found(await this.database.row<ClassTypeView>(query), 'Class type');
  }

  async viewForStaff(id: string): Promise<AdminClassType> {
    return found(await this.database.row<AdminClassType>(sql`${FOR_STAFF} where t.id = ${id}`), 'Class type');
  }

  add(fields: ClassTypeBody): Promise<AdminClassType> {
    return this.database.transaction(() =>
      this.save(this.em.create(ClassType, { suitableBackgrounds: [], ...fields })),
    );
  }

  change(id: string, { version, ...changes }: ClassTypeChanges): Promise<AdminClassType> {
    return this.database.transaction(async () => {
      const type = await this.lock(id);
      countEdit(type, version, 'class type');
      return this.save(Object.assign(type, changes));
    });
  }

  remove(id: string): Promise<void> {
    return this.database.transaction(async () => {
      await this.em.nativeDelete(ClassType, await this.lock(id)).catch((error: unknown) => {
        if (!(error instanceof ForeignKeyConstraintViolationException)) throw error;
        throw conflict('class_type_in_use', 'This class type has been used, so it can be archived but not deleted');
      });
      await this.outbox.record('class_type.changed', { classTypeId: id });
    });
  }

  private async lock(id: string): Promise<ClassType> {
    return found(await this.em.findOne(ClassType, id, { lockMode: LockMode.PESSIMISTIC_WRITE }), 'Class type');
  }

  private async save(type: ClassType): Promise<AdminClassType> {
    if (type.minSize > type.maxSize) throw invalid({ minSize: 'The smallest class size cannot be above the largest' });
    await this.em.flush();
    await this.outbox.record('class_type.changed', { classTypeId: type.id });
    return this.database.one(sql`${FOR_STAFF} where t.id = ${type.id}`);
  }
}
