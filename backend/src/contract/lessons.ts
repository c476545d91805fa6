import { z } from 'zod';
import { lessonSchema } from './calendars.ts';
import { COMPENSATIONS, GUEST_KINDS } from './choices.ts';
import { language, lessonMinutes } from './class-types.ts';
import { audienceSchema, effectsSchema } from './effects.ts';
import {
  clearable,
  date,
  freeText,
  id,
  month,
  namingFields,
  NOT_A_LIST,
  pageQuery,
  queryFlag,
  sortOrder,
  time,
} from './fields.ts';
import { LIMITS } from './limits.ts';
import { worded } from './wording.ts';

export const ATTENDANCE_STATUSES = ['present', 'late', 'absent', 'excused'] as const;
export type AttendanceStatus = (typeof ATTENDANCE_STATUSES)[number];

export const LESSON_NOTE_LENGTH = 300;

export const lessonsQuery = pageQuery.extend({
  from: date.optional().describe("The first day, in the school's zone"),
  to: date.optional().describe('The last day'),
  classId: id.optional(),
  tutorId: id.optional(),
  roomId: id.optional(),
  hasEnded: queryFlag.optional(),
  order: sortOrder.default('asc'),
});
export type LessonsQuery = z.infer<typeof lessonsQuery>;

export const lessonNoteBody = z.object({
  note: clearable(freeText(LESSON_NOTE_LENGTH))
    .optional()
    .describe('Shown to families and tutors. A move or a substitute keeps the old one if it is left out'),
});
export type LessonNoteBody = z.infer<typeof lessonNoteBody>;

export const compensation = z
  .enum(
    COMPENSATIONS,
    worded(
      'Choose fee_credit, makeup_credit or nothing',
      '請選擇退回學費、補課額或不作補償',
      '请选择退回学费、补课额度或不作补偿',
    ),
  )
  .nullable()
  .describe(
    'What members get for a lesson that it cancels. Null: a fee credit for a per-lesson price, and otherwise nothing',
  );

export const cancelLessonBody = lessonNoteBody.extend({ compensation: compensation.optional() });
export type CancelLessonBody = z.infer<typeof cancelLessonBody>;

const roomId = clearable(id).describe('Null for online');

export const lessonRoomBody = lessonNoteBody.extend({ roomId });
export type LessonRoomBody = z.infer<typeof lessonRoomBody>;

export const lessonTimeBody = lessonNoteBody.extend({
  date,
  time,
  lessonMinutes: lessonMinutes.optional(),
  roomId: roomId.optional(),
});
export type LessonTimeBody = z.infer<typeof lessonTimeBody>;

export const substituteBody = lessonNoteBody.extend({ tutorId: id });
export type SubstituteBody = z.infer<typeof substituteBody>;

export const makeUpBody = lessonTimeBody.extend({
  tutorId: clearable(id).optional().describe("The class's own tutor if left out"),
  replacesId: clearable(id)
    .optional()
    .describe('The cancelled lesson that it replaces, whose unspent credits are withdrawn'),
});
export type MakeUpBody = z.infer<typeof makeUpBody>;

export const adminLessonSchema = lessonSchema
  .extend({
    classId: id,
    ...namingFields,
    language,
    track: z.string().nullable(),
    date: date.describe("In the school's zone"),
    time: z.string(),
    lessonMinutes: z.int(),
    tutorId: id.nullable(),
    roomId: id.nullable(),
    closureId: id.nullable(),
    hasBegun: z.boolean(),
    isClassActive: z.boolean(),
    learners: z.int().describe('Those who hold a seat, or held one at the time'),
    guests: z.int().describe('Of the learners'),
    onLeave: z.int().describe('Of the learners'),
    marked: z.int(),
    attended: z.int().describe('Present or late'),
  })
  .meta({ id: 'AdminLesson' });
export type AdminLesson = z.infer<typeof adminLessonSchema>;

export const lessonOutcomeSchema = z
  .object({
    lesson: adminLessonSchema,
    audience: audienceSchema,
    heldDespite: z.array(z.string()).describe('Names of the closures in which the lesson takes place anyway'),
    effects: effectsSchema,
  })
  .meta({ id: 'LessonOutcome' });
export type LessonOutcome = z.infer<typeof lessonOutcomeSchema>;

export const substituteSchema = z
  .object({
    tutorId: id,
    name: z.string(),
    isOwn: z.boolean().describe("The class's own tutor"),
    busyWith: z.string().nullable().describe('The class that they teach then, which rules them out'),
    isOutsideHours: z.boolean(),
  })
  .meta({ id: 'Substitute' });
export type Substitute = z.infer<typeof substituteSchema>;

export const roomChoiceSchema = z
  .object({
    roomId: id,
    name: z.string(),
    isOwn: z.boolean().describe("The class's own room"),
    busyWith: z.string().nullable().describe('The class that has it then'),
  })
  .meta({ id: 'RoomChoice' });
export type RoomChoice = z.infer<typeof roomChoiceSchema>;

const attendanceStatus = z.enum(ATTENDANCE_STATUSES, `The status must be one of ${ATTENDANCE_STATUSES.join(', ')}`);

export const attendanceBody = z.object({
  marks: z
    .array(z.object({ learnerId: id, status: attendanceStatus.nullable() }), NOT_A_LIST)
    .max(LIMITS.listLength, worded('The list is too long', '清單太長', '列表太长'))
    .describe('Learners who are left out keep their mark; null clears one'),
});
export type AttendanceBody = z.infer<typeof attendanceBody>;

export const attendeeSchema = z
  .object({
    learnerId: id,
    name: z.string(),
    status: attendanceStatus.nullable(),
    alert: z.string(),
    phone: z.string().describe("The family's"),
    guestKind: z.enum(GUEST_KINDS).nullable().describe('Null for a member'),
    isExtra: z.boolean().describe('A guest who keeps their seat, though the class has filled since'),
  })
  .meta({ id: 'Attendee' });
export type Attendee = z.infer<typeof attendeeSchema>;

export const hoursQuery = z.object({ month });
export type HoursQuery = z.infer<typeof hoursQuery>;

export const tutorHoursSchema = z
  .object({
    tutorId: id.nullable().describe('Null for lessons that had no tutor'),
    tutorName: z.string().nullable(),
    lessons: z.int(),
    asSubstitute: z.int(),
    withoutLearners: z.int().describe('Lessons that are counted, though nobody had a seat in them'),
    minutes: z.int(),
  })
  .meta({ id: 'TutorHours' });
export type TutorHours = z.infer<typeof tutorHoursSchema>;
