import { z } from 'zod';
import { CANCEL_REASONS, CLASS_STATUSES } from './choices.ts';
import { language, lessonMinutes } from './class-types.ts';
import { effectsSchema } from './effects.ts';
import {
  clearable,
  date,
  day,
  dryRunQuery,
  freeText,
  id,
  instant,
  pageQuery,
  queryFlag,
  searchText,
  sortOrder,
  time,
  webLink,
} from './fields.ts';
import { LIMITS } from './limits.ts';
import { parseTrack } from './tracks.ts';
import { worded } from './wording.ts';

const SPOTS_RANGE = worded('Total spots must be between 1 and 20', '學位總數必須是 1 至 20', '名额总数必须是 1 至 20');
const UNKNOWN_LEVEL = worded('This is not a known level', '沒有這個程度', '没有这个级别');
const NO_REASON = worded('Please provide a reason for cancellation', '請提供取消原因', '请提供取消原因');
const status = z.enum(CLASS_STATUSES, `The status must be one of ${CLASS_STATUSES.join(', ')}`);

export const classBody = z.object({
  classTypeId: id,
  day,
  time,
  totalSpots: z
    .int({ error: ({ input }) => (input === undefined || input === null ? 'fill_all_fields' : SPOTS_RANGE) })
    .min(LIMITS.minSpots, SPOTS_RANGE)
    .max(LIMITS.maxSpots, SPOTS_RANGE),
  lessonMinutes: lessonMinutes.optional().describe("The class type's length if left out"),
  track: clearable(z.string().refine((track) => parseTrack(track), UNKNOWN_LEVEL))
    .optional()
    .describe('The level, like hsk:3:adult, exam:IB HL:Year 1, conversational:primary or cantonese:beginner:adult'),
  tutorId: clearable(id).optional(),
  firstDate: clearable(date).optional(),
  lastDate: clearable(date).optional(),
  meetingLink: clearable(webLink).optional(),
  feeNote: clearable(freeText(LIMITS.name)).optional(),
});
export type ClassBody = z.infer<typeof classBody>;

export const classChanges = classBody.extend({ version: z.int32() }).partial();
export type ClassChanges = z.infer<typeof classChanges>;

export const cancelBody = z.object({ reason: z.enum(CANCEL_REASONS, NO_REASON) });
export type CancelBody = z.infer<typeof cancelBody>;

export const removeClassQuery = dryRunQuery.extend({
  withPastLessons: queryFlag.optional().describe("Also delete lessons that count in a tutor's hours"),
});
export type RemoveClassQuery = z.infer<typeof removeClassQuery>;

export const classesQuery = pageQuery.extend({
  classTypeId: id.optional(),
  classType: searchText.describe('A language, a category or the name of a class type'),
  status: status.optional(),
});
export type ClassesQuery = z.infer<typeof classesQuery>;

export const adminClassesQuery = classesQuery.extend({
  q: searchText.describe('Part of the name of the class type, level or tutor'),
  tutorId: id.optional(),
  day: day.optional(),
  isLive: queryFlag.optional().describe('Active, full or pending'),
  sort: z.enum(['schedule', 'classTypeName', 'createdAt']).default('schedule'),
  order: sortOrder.default('asc'),
});
export type AdminClassesQuery = z.infer<typeof adminClassesQuery>;

const classFields = z.object({
  id,
  classTypeId: id,
  classTypeName: z.string(),
  classTypeCategory: z.string(),
  language,
  day,
  time,
  lessonMinutes: z.int(),
  track: z.string().nullable(),
  tutorName: z.string().nullable(),
  firstDate: date.nullable(),
  lastDate: date.nullable(),
  feeNote: z.string().nullable(),
  totalSpots: z.int(),
  spotsLeft: z.int().describe('Lowered by open offers too'),
  currentEnrollment: z.int(),
  waitlistCount: z.int(),
  status,
  hasLessonsLeft: z.boolean().describe('False once no lesson is still to come, when nobody can join'),
});
export type ClassFields = z.infer<typeof classFields>;

export const classSchema = classFields
  .extend({ isEnrolled: z.boolean().describe("Whether any of the caller's learners is enrolled") })
  .meta({ id: 'Class' });
export type ClassView = z.infer<typeof classSchema>;

export const adminClassSchema = classSchema
  .extend({
    tutorId: id.nullable(),
    meetingLink: z.string().nullable(),
    cancelReason: z.string().nullable(),
    minSize: z.int(),
    openOffers: z.int(),
    fillRate: z.int(),
    createdAt: instant,
    endedAt: instant.nullable(),
    version: z.int(),
  })
  .meta({ id: 'AdminClass' });
export type AdminClass = z.infer<typeof adminClassSchema>;

export const adminClassDetailsSchema = adminClassSchema
  .extend({
    canDelete: z.boolean(),
    familiesEnrolled: z.int().describe('Families that can be mailed and have a learner enrolled'),
    familiesToldOfChange: z.int().describe('Those, and families holding an offer'),
    familiesToldOfCancellation: z.int().describe('Those, and families on the waitlist'),
  })
  .meta({ id: 'AdminClassDetails' });
export type AdminClassDetails = z.infer<typeof adminClassDetailsSchema>;

export const classOutcomeSchema = adminClassDetailsSchema
  .extend({ effects: effectsSchema })
  .meta({ id: 'ClassOutcome' });
export type ClassOutcome = z.infer<typeof classOutcomeSchema>;
