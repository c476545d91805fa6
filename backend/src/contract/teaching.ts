/** What a tutor sees and does. It holds no contact details. */
import { z } from 'zod';
import { flag, freeText, id, instant, marksField } from './fields.ts';
import { adminLessonSchema, attendeeSchema, LESSON_NOTE_LENGTH, substituteSchema } from './lessons.ts';

export const teacherSchema = z
  .object({ id, name: z.string(), availability: z.array(z.string()) })
  .meta({ id: 'Teacher' });
export type Teacher = z.infer<typeof teacherSchema>;

export const teacherChanges = z.object({ availability: marksField(null) });
export type TeacherChanges = z.infer<typeof teacherChanges>;

export const taughtLessonSchema = adminLessonSchema
  .extend({ meetingLink: z.string().nullable(), isCoverAsked: z.boolean() })
  .meta({ id: 'TaughtLesson' });
export type TaughtLesson = z.infer<typeof taughtLessonSchema>;

export const pupilSchema = attendeeSchema.omit({ phone: true }).meta({ id: 'Pupil' });
export type Pupil = z.infer<typeof pupilSchema>;

export const tutorNoteBody = z.object({
  text: freeText().describe('Empty removes the note'),
  isShared: flag.optional().describe("The lesson's families can read it"),
});
export type TutorNoteBody = z.infer<typeof tutorNoteBody>;

const tutorNoteSchema = z
  .object({
    lessonId: id,
    startsAt: instant,
    tutorName: z.string().nullable(),
    text: z.string(),
    isShared: z.boolean(),
  })
  .meta({ id: 'TutorNote' });

export const lessonNotesSchema = z
  .object({
    note: tutorNoteSchema.nullable(),
    earlier: z.array(tutorNoteSchema).describe("The latest few of the class's lessons before it, last term's too"),
  })
  .meta({ id: 'LessonNotes' });
export type LessonNotesView = z.infer<typeof lessonNotesSchema>;

export const coverBody = z.object({ reason: freeText(LESSON_NOTE_LENGTH).optional().describe('For staff alone') });
export type CoverBody = z.infer<typeof coverBody>;

export const coverRequestSchema = z
  .object({
    id: id.describe("The lesson's"),
    lesson: adminLessonSchema,
    reason: z.string(),
    freeTutors: z.array(substituteSchema).describe('Those who teach its language and have no lesson then'),
  })
  .meta({ id: 'CoverRequest' });
export type CoverRequestView = z.infer<typeof coverRequestSchema>;
