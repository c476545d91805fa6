import { z } from 'zod';
import {
  day,
  flag,
  id,
  instant,
  marksField,
  meetingSchema,
  pageQuery,
  queryFlag,
  searchText,
  time,
  track,
} from './fields.ts';
import { WAITING_REASONS } from './forming.ts';
import { CANTONESE_LEVELS, EXAM_TYPES, GOALS, HSK_LEVELS } from './tracks.ts';

/** `offered` and `placed` follow the learner's seat: if that falls through, the request is `waiting` again. */
export const REQUEST_STATUSES = ['waiting', 'offered', 'placed', 'paused', 'withdrawn'] as const;
export type RequestStatus = (typeof REQUEST_STATUSES)[number];

const goalFields = z.object({
  goal: z.enum(GOALS, 'goal_required').nullable(),
  goalLevel: z.enum(HSK_LEVELS, 'hsk_level_required').nullable(),
  examType: z.enum(EXAM_TYPES, 'exam_type_required').nullable(),
  examYearPhase: z.string('exam_phase_required').nullable(),
  cantoneseLevel: z.enum(CANTONESE_LEVELS, 'cantonese_level_required').nullable(),
});

export const availabilityBody = z.object({
  classTypeId: z.guid('class_type_missing').toLowerCase(),
  learnerId: id.optional().describe('The account holder if left out'),
  replacesId: id
    .optional()
    .describe("The request that was edited. If it is another learner's, it moves here with its date"),
  availabilities: marksField('slot_required'),
  ifNeeded: marksField(null)
    .optional()
    .describe('Times that are used only if that places more. They win over `availabilities`'),
  withSiblings: flag.optional().describe("Ask that the family's children come at the same hour"),
  track: track.optional().describe("In place of a goal: one of the class type's own levels, or a built-in track"),
  ...goalFields.partial().shape,
});
export type AvailabilityBody = z.infer<typeof availabilityBody>;

export const staffAvailabilityBody = availabilityBody.extend({ learnerId: id });
export type StaffAvailabilityBody = z.infer<typeof staffAvailabilityBody>;

export const heatmapSchema = z
  .object({ heatmap: z.record(z.string(), z.int()).describe('For each mark, the learners who are still waiting') })
  .meta({ id: 'Heatmap' });
export type HeatmapView = z.infer<typeof heatmapSchema>;

export const hintSchema = z
  .object({
    kind: z
      .enum(['extra_time', 'existing_class', 'other_level'])
      .describe('Taking it adds `marks`, joins the class, or moves the request to `track`'),
    day,
    time,
    marks: z.array(z.string()).describe('The half hours that the learner has not marked'),
    others: z.int().describe('How many classmates there would be'),
    track: z.string(),
    classId: id.nullable(),
    meetings: z.array(meetingSchema).optional().describe('Of an existing class'),
    spotsLeft: z.int().nullable(),
  })
  .meta({ id: 'Hint' });
export type Hint = z.infer<typeof hintSchema>;

export const hintChoice = hintSchema.pick({ kind: true, day: true, time: true }).extend({ classId: id.nullish() });
export type HintChoice = z.infer<typeof hintChoice>;

export const requestSchema = z
  .object({
    id,
    classTypeId: id,
    classTypeName: z.string(),
    lessonMinutes: z.int(),
    isCourseArchived: z.boolean().describe('No new class is formed while it is'),
    learnerId: id,
    learnerName: z.string(),
    availabilities: z.array(z.string()),
    ifNeeded: z.array(z.string()),
    withSiblings: z.boolean(),
    gridLastTime: time.describe(
      'Where the grid ended when the times were given. Later half hours were not asked about',
    ),
    ...goalFields.shape,
    track: z.string(),
    status: z.enum(REQUEST_STATUSES),
    submittedAt: instant.describe('The first date, which edits keep'),
    waitedDays: z.int(),
    isProposed: z.boolean().describe('A class has been found, and awaits approval by staff'),
    enrollmentId: id.nullable().describe('The offer or seat that stops the request from waiting'),
    classId: id.nullable(),
  })
  .meta({ id: 'AvailabilityRequest' });
export type RequestView = z.infer<typeof requestSchema>;

export const submittedRequestSchema = requestSchema
  .extend({ isChanged: z.boolean().describe('False if the times and goal were already stored; no mail is then sent') })
  .meta({ id: 'SubmittedRequest' });
export type SubmittedRequest = z.infer<typeof submittedRequestSchema>;

export const withdrawQuery = z.object({
  declineOffer: queryFlag.optional().describe('Also decline the offer that the request holds, if any'),
});
export type WithdrawQuery = z.infer<typeof withdrawQuery>;

export const myRequestSchema = requestSchema.extend({ hints: z.array(hintSchema) }).meta({ id: 'MyRequest' });
export type MyRequest = z.infer<typeof myRequestSchema>;

export const adminRequestSchema = requestSchema
  .extend({
    userId: id,
    email: z.string(),
    phone: z.string(),
    isContactable: z.boolean(),
    proposalId: id.nullable(),
    reason: z.enum(WAITING_REASONS).nullable().describe('Set while waiting outside any proposal'),
  })
  .meta({ id: 'AdminRequest' });
export type AdminRequest = z.infer<typeof adminRequestSchema>;

export const adminRequestsQuery = pageQuery.extend({
  q: searchText.describe("Part of the learner's name"),
  learnerId: id.optional(),
  classTypeId: id.optional(),
  status: z.enum(REQUEST_STATUSES).optional().describe('Left out: every request that is still open'),
  isProposed: queryFlag.optional(),
  reason: z.enum(WAITING_REASONS).optional(),
});
export type AdminRequestsQuery = z.infer<typeof adminRequestsQuery>;
