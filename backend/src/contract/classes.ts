import { z } from 'zod';
import { CANCEL_REASONS, CLASS_STATUSES, VISIBILITIES } from './choices.ts';
import { language, lessonMinutes } from './class-types.ts';
import { effectsSchema } from './effects.ts';
import {
  clearable,
  date,
  day,
  dryRunQuery,
  flag,
  freeText,
  id,
  instant,
  meetingSchema,
  NOT_A_LIST,
  pageQuery,
  placeFields,
  price,
  queryFlag,
  scheduleFields,
  searchText,
  sortOrder,
  time,
  track,
  webLink,
} from './fields.ts';
import { LIMITS } from './limits.ts';
import { worded } from './wording.ts';

const SPOTS_RANGE = worded('Total spots must be between 1 and 20', '學位總數必須是 1 至 20', '名额总数必须是 1 至 20');
const MEETING_COUNT = worded('A class meets 1 to 7 times a week', '每班每週上課 1 至 7 次', '每个班每周上课 1 至 7 次');
const NO_REASON = worded('Please provide a reason for cancellation', '請提供取消原因', '请提供取消原因');
const status = z.enum(CLASS_STATUSES, `The status must be one of ${CLASS_STATUSES.join(', ')}`);

const visibility = z.enum(
  VISIBILITIES,
  worded('Choose public, unlisted or private', '請選擇公開、不列出或私人', '请选择公开、不列出或私人'),
);

export const classSettings = z.object({
  classTypeId: id,
  name: clearable(freeText(LIMITS.shortName)).optional().describe("Shown in place of the class type's name"),
  day: day.optional().describe('With `time`, the first meeting. Not needed beside `meetings`'),
  time: time.optional(),
  meetings: z.array(meetingSchema, NOT_A_LIST).min(1, MEETING_COUNT).max(LIMITS.meetings, MEETING_COUNT).optional(),
  roomId: clearable(id).optional().describe('Online if left out'),
  visibility: visibility.optional(),
  allowsTrials: flag.optional(),
  termId: clearable(id).optional(),
  totalSpots: z
    .int({ error: ({ input }) => (input === undefined || input === null ? 'fill_all_fields' : SPOTS_RANGE) })
    .min(LIMITS.minSpots, SPOTS_RANGE)
    .max(LIMITS.maxSpots, SPOTS_RANGE),
  lessonMinutes: lessonMinutes.optional().describe("The class type's length if left out"),
  track: clearable(track)
    .optional()
    .describe("The level, like hsk:3:adult, exam:IB HL:Year 1 or cantonese:beginner:adult, or an own level's track"),
  tutorId: clearable(id).optional(),
  firstDate: clearable(date).optional(),
  lastDate: clearable(date).optional(),
  meetingLink: clearable(webLink).optional(),
  price: price.nullable().optional().describe("Null for the class type's. One per term needs both dates"),
  feeNote: clearable(freeText(LIMITS.name)).optional(),
});

export const classBody = classSettings.superRefine(
  (body, context) => {
    for (const field of body.meetings ? [] : (['day', 'time'] as const)) {
      if (body[field] === undefined) context.addIssue({ code: 'custom', path: [field], message: 'fill_all_fields' });
    }
  },
  // Also when another field is at fault, so that an empty form hears of all its gaps at once.
  { when: ({ value }) => typeof value === 'object' && value !== null },
);
export type ClassBody = z.infer<typeof classBody>;

export const classChanges = classSettings.extend({ version: z.int32() }).partial();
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
  track: track.optional(),
});
export type ClassesQuery = z.infer<typeof classesQuery>;

export const adminClassesQuery = classesQuery.extend({
  q: searchText.describe('Part of the name of the class, or of its class type, level, tutor or room'),
  tutorId: id.optional(),
  roomId: id.optional(),
  termId: id.optional(),
  day: day.optional().describe('Of any meeting'),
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
  name: z.string().nullable().describe('Its own, if it has one'),
  ...scheduleFields,
  roomId: id.nullable(),
  ...placeFields,
  visibility,
  allowsTrials: z.boolean(),
  lessonMinutes: z.int(),
  track: z.string().nullable(),
  tutorName: z.string().nullable(),
  firstDate: date.nullable(),
  lastDate: date.nullable(),
  price: price.nullable().describe("Its own, or else the class type's"),
  trialPrice: z.int().nullable(),
  feeNote: z.string().nullable(),
  totalSpots: z.int(),
  spotsLeft: z.int().describe('Those that are free on every coming date. Lowered by open offers too'),
  nextSpotOn: date
    .nullable()
    .describe("In a full class, the day after a leaver's last, if a spot is free from then on"),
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
    termId: id.nullable(),
    followsId: id.nullable().describe('The class of the term before'),
    meetingLink: z.string().nullable(),
    hasOwnPrice: z.boolean(),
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
    termName: z.string().nullable(),
    followedById: id.nullable().describe('The class of the next term'),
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
