import type { ModuleSchema } from '../platform/database/orm.ts';
import { ClassType } from './class-types/class-type.entity.ts';
import { Enrollment } from './enrollments/enrollment.entity.ts';
import { Migration0004Classes } from './migrations/0004-classes.ts';
import { Migration0010ClassIndexes } from './migrations/0010-class-indexes.ts';
import { WeeklyClass } from './timetable/class.entity.ts';

export const classesSchema: ModuleSchema = {
  entities: [ClassType, WeeklyClass, Enrollment],
  migrations: [Migration0004Classes, Migration0010ClassIndexes],
};
