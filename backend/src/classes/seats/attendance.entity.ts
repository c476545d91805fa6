import { defineEntity, p } from '@mikro-orm/core';
import { Learner } from '../../auth/accounts/account.entities.ts';
import { ATTENDANCE_STATUSES } from '../../contract/lessons.ts';
import { Lesson } from '../lessons/lesson.entity.ts';

/** A learner without a row has not been marked. */
export const AttendanceMark = defineEntity({
  name: 'AttendanceMark',
  tableName: 'attendance',
  properties: {
    lessonId: () => p.manyToOne(Lesson).mapToPk().fieldName('lesson_id').primary().deleteRule('cascade'),
    learnerId: () => p.manyToOne(Learner).mapToPk().fieldName('learner_id').primary().deleteRule('cascade'),
    status: p.enum(ATTENDANCE_STATUSES),
  },
  indexes: [{ name: 'attendance_by_learner', properties: ['learnerId'] }],
});
