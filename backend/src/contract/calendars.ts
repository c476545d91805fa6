import { z } from 'zod';
import { id, instant, namingFields, placeFields } from './fields.ts';

export const lessonSchema = z
  .object({
    id,
    startsAt: instant,
    endsAt: instant,
    isCancelled: z.boolean(),
    closureName: z.string().nullable().describe('The holiday or closure that cancelled it'),
    movedFrom: instant.nullable().describe('When it was first to start, if it has been moved'),
    isMakeUp: z.boolean(),
    hasSubstitute: z.boolean().describe("Its tutor is not the class's own"),
    tutorName: z.string().nullable(),
    ...placeFields,
    hasOwnRoom: z.boolean().describe("Its place is not the class's own"),
    note: z.string().nullable().describe('What staff wrote to families about the latest change'),
  })
  .meta({ id: 'Lesson' });
export type LessonView = z.infer<typeof lessonSchema>;

/** A lesson away from its class's page. */
export const namedLessonSchema = lessonSchema
  .extend({ classId: id, classTypeId: id, ...namingFields, track: z.string().nullable() })
  .meta({ id: 'NamedLesson' });
export type NamedLesson = z.infer<typeof namedLessonSchema>;

export const enrollmentCalendarSchema = z
  .object({
    enrollmentId: id,
    title: z.string().describe('What the links and the file call each lesson'),
    timeZone: z.string().describe("The school's"),
    firstLesson: lessonSchema.nullable().describe('The next one that is not today; both links and the file name it'),
    lessonToday: lessonSchema.nullable().describe('One that starts later today'),
    nextLesson: lessonSchema
      .nullable()
      .describe('The first that has not ended and that they will be in, even if it is under way'),
    lessons: z.array(lessonSchema).describe('All that have not ended, in order, cancelled ones included'),
    leaveLessonIds: z.array(id).describe('Those from which the learner is on leave'),
    googleUrl: z.string().nullable().describe('Null without a seat or a first lesson'),
    outlookUrl: z.string().nullable().describe('For a personal Microsoft account'),
    outlookWorkUrl: z.string().nullable().describe('For a work or school account'),
  })
  .meta({ id: 'EnrollmentCalendar' });
export type EnrollmentCalendar = z.infer<typeof enrollmentCalendarSchema>;

export const calendarFeedSchema = z
  .object({
    url: z.string().nullable().describe('Anyone who has it can read the calendar. Null while there is none.'),
    subscribe: z
      .object({ apple: z.string(), google: z.string(), outlook: z.string(), outlookWork: z.string() })
      .nullable()
      .describe('Links that subscribe to it. `apple` is webcal://, which Android cannot open'),
  })
  .meta({ id: 'CalendarFeed' });
export type CalendarFeedView = z.infer<typeof calendarFeedSchema>;
