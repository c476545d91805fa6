import { defineEntity, p } from '@mikro-orm/core';
import { defineView } from '../../platform/database/orm.ts';
import { Tutor } from '../../tutors/tutor.entity.ts';
import { Lesson } from '../lessons/lesson.entity.ts';

/** What the tutor wrote about one lesson. */
export const LessonNote = defineEntity({
  name: 'LessonNote',
  tableName: 'lesson_notes',
  properties: {
    lessonId: () => p.oneToOne(Lesson).owner().mapToPk().fieldName('lesson_id').primary().deleteRule('cascade'),
    text: p.text(),
    isShared: p.boolean(),
  },
});

export const CoverRequest = defineEntity({
  name: 'CoverRequest',
  tableName: 'cover_requests',
  properties: {
    lessonId: () => p.oneToOne(Lesson).owner().mapToPk().fieldName('lesson_id').primary().deleteRule('cascade'),
    tutorId: () => p.manyToOne(Tutor).mapToPk().fieldName('tutor_id').deleteRule('cascade'),
    reason: p.text(),
  },
});

/** Those whose lesson is on, and is still that tutor's. */
export const OpenCoverRequest = defineView('open_cover_requests', {
  lessonId: p.uuid(),
  tutorId: p.uuid(),
  reason: p.text(),
  startsAt: p.datetime(),
  endsAt: p.datetime(),
});
