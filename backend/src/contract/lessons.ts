import { z } from 'zod';
import { lessonSchema } from './calendars.ts';
import { language, lessonMinutes } from './class-types.ts';
import { clearable, date, freeText, id, pageQuery, queryFlag, sortOrder, time } from './fields.ts';
import { LIMITS } from './limits.ts';

export const ATTENDANCE_STATUSES = ['present', 'late', 'absent', 'excused'] as const;
export type AttendanceStatus = (typeof ATTENDANCE_STATUSES)[number];

export const LESSON_NOTE_LENGTH = 300;

export const dryRunQuery = z.object({
  dryRun: queryFlag.optional().describe('Answer with what would happen, and change nothing'),
});
export type DryRunQuery = z.infer<typeof dryRunQuery>;

export const lessonsQuery = pageQuery.extend({
  from: date.optional().describe("The first day, in the school's zone"),
  to: date.optional().describe('The last day'),
  classId: id.optional(),
  tutorId: id.optional(),
  hasEnded: queryFlag.optional(),
  order: sortOrder.default('asc'),
});
export type LessonsQuery = z.infer<typeof lessonsQuery>;

export const lessonNoteBody = z.object({
  note: clearable(freeText(LESSON_NOTE_LENGTH)).optional().describe('Shown to families and tutors'),
});
export type LessonNoteBody = z.infer<typeof lessonNoteBody>;

export const lessonTimeBody = lessonNoteBody.extend({ date, time, lessonMinutes: lessonMinutes.optional() });
export type LessonTimeBody = z.infer<typeof lessonTimeBody>;

export const substituteBody = lessonNoteBody.extend({ tutorId: id });
export type SubstituteBody = z.infer<typeof substituteBody>;

export const makeUpBody = lessonTimeBody.extend({
  tutorId: clearable(id).optional().describe("The class's own tutor if left out"),
});
export type MakeUpBody = z.infer<typeof makeUpBody>;

export const adminLessonSchema = lessonSchema
  .extend({
    classId: id,
    classTypeName: z.string(),
    language,
    track: z.string().nullable(),
    date: date.describe("In the school's zone"),
    time: z.string(),
    lessonMinutes: z.int(),
    tutorId: id.nullable(),
    closureId: id.nullable(),
    hasBegun: z.boolean(),
    isClassActive: z.boolean(),
    learners: z.int().describe('Those who hold a seat, or held one at the time'),
    marked: z.int(),
    attended: z.int().describe('Present or late'),
  })
  .meta({ id: 'AdminLesson' });
export type AdminLesson = z.infer<typeof adminLessonSchema>;

export const audienceSchema = z
  .object({
    learners: z.int(),
    families: z.int().describe('Each gets one mail'),
    tutors: z.int().describe('Each gets one mail'),
    unreachable: z.array(z.string()).describe('Names of uninvited families, and of tutors without an address'),
  })
  .meta({ id: 'LessonAudience' });
export type Audience = z.infer<typeof audienceSchema>;

export const lessonOutcomeSchema = z
  .object({
    lesson: adminLessonSchema,
    audience: audienceSchema,
    heldDespite: z.array(z.string()).describe('Names of the closures in which the lesson takes place anyway'),
  })
  .meta({ id: 'LessonOutcome' });
export type LessonOutcome = z.infer<typeof lessonOutcomeSchema>;

const attendanceStatus = z.enum(ATTENDANCE_STATUSES, `The status must be one of ${ATTENDANCE_STATUSES.join(', ')}`);

export const attendanceBody = z.object({
  marks: z
    .array(z.object({ learnerId: id, status: attendanceStatus.nullable() }), 'Must be a list')
    .max(LIMITS.listLength, 'The list is too long')
    .describe('Learners who are left out keep their mark; null clears one'),
});
export type AttendanceBody = z.infer<typeof attendanceBody>;

export const attendeeSchema = z
  .object({ learnerId: id, name: z.string(), status: attendanceStatus.nullable() })
  .meta({ id: 'Attendee' });
export type Attendee = z.infer<typeof attendeeSchema>;

export const hoursQuery = z.object({
  month: z.string('Enter a month like 2027-03').regex(/^20\d\d-(0[1-9]|1[0-2])$/, 'Enter a month like 2027-03'),
});
export type HoursQuery = z.infer<typeof hoursQuery>;

export const tutorHoursSchema = z
  .object({
    tutorId: id.nullable().describe('Null for lessons that had no tutor'),
    tutorName: z.string().nullable(),
    lessons: z.int(),
    asSubstitute: z.int(),
    minutes: z.int(),
  })
  .meta({ id: 'TutorHours' });
export type TutorHours = z.infer<typeof tutorHoursSchema>;
