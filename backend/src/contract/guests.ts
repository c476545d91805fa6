/** One learner in one lesson: leave, make-up credits and guests. */
import { z } from 'zod';
import { namedLessonSchema } from './calendars.ts';
import { GUEST_KINDS } from './choices.ts';
import { effectsSchema } from './effects.ts';
import { clearable, date, id, instant, pageQuery, queryFlag, track } from './fields.ts';
import { ATTENDANCE_STATUSES } from './lessons.ts';
import { worded } from './wording.ts';

export const CREDIT_STATUSES = ['open', 'spent', 'expired', 'revoked'] as const;
export type CreditStatus = (typeof CREDIT_STATUSES)[number];
export const CREDIT_CAUSES = ['leave', 'cancellation', 'staff'] as const;

const ownLearnerId = id.optional().describe('The account holder if left out');
const kind = z.enum(GUEST_KINDS, worded('The kind must be makeup or trial', '請選擇補課或試堂', '请选择补课或试听'));
const mark = z.enum(ATTENDANCE_STATUSES).nullable();

export const leaveBody = z.object({ learnerId: ownLearnerId });
export type LeaveBody = z.infer<typeof leaveBody>;
export const staffLeaveBody = z.object({ learnerId: id });
export type StaffLeaveBody = z.infer<typeof staffLeaveBody>;

export const creditSchema = z
  .object({
    id,
    learnerId: id,
    learnerName: z.string(),
    status: z.enum(CREDIT_STATUSES),
    expiresOn: date.describe('The last day on which its lesson can be'),
    classTypeId: id,
    classTypeName: z.string(),
    track: z.string().nullable(),
    cause: z.enum(CREDIT_CAUSES),
    missedAt: instant.nullable().describe('The start of the lesson that it makes up for'),
  })
  .meta({ id: 'Credit' });
export type CreditView = z.infer<typeof creditSchema>;

export const leaveSchema = z
  .object({
    lessonId: id,
    learnerId: id,
    credit: creditSchema.nullable(),
    whyNoCredit: z
      .enum(['not_offered', 'too_late', 'too_many'])
      .nullable()
      .describe('Null with a credit, and for a repeat'),
  })
  .meta({ id: 'Leave' });
export type LeaveView = z.infer<typeof leaveSchema>;

export const creditsQuery = pageQuery.extend({ learnerId: id.optional() });
export type CreditsQuery = z.infer<typeof creditsQuery>;

export const creditBody = z.object({
  learnerId: id,
  classTypeId: id,
  track: clearable(track).optional(),
  expiresOn: date.optional().describe("After the school's usual number of days if left out"),
});
export type CreditBody = z.infer<typeof creditBody>;
export const creditChanges = z.object({ expiresOn: date });
export type CreditChanges = z.infer<typeof creditChanges>;

export const guestBody = z.object({
  learnerId: ownLearnerId,
  kind,
  creditId: id.optional().describe('For a make-up. Left out, it spends the fitting one that expires first'),
});
export type GuestBody = z.infer<typeof guestBody>;
export const staffGuestBody = guestBody.extend({ learnerId: id });
export type StaffGuestBody = z.infer<typeof staffGuestBody>;

export const guestSchema = z
  .object({
    id,
    kind,
    learnerId: id,
    learnerName: z.string(),
    accountName: z.string(),
    phone: z.string(),
    creditId: id.nullable(),
    isBooked: z.boolean().describe('False once it is given back, or its lesson is cancelled'),
    lesson: namedLessonSchema,
    hasBegun: z.boolean(),
    meetingLink: z.string().nullable().describe('While it is booked, until the lesson ends'),
    mark,
    hasJoined: z.boolean().describe('The learner has a seat in this class type, or has taken one since'),
    joinClassId: id
      .nullable()
      .describe("The lesson's class, or its next term if it has no lesson left. Null if a family cannot join either"),
  })
  .meta({ id: 'Guest' });
export type GuestView = z.infer<typeof guestSchema>;

export const guestOutcomeSchema = guestSchema.extend({ effects: effectsSchema }).meta({ id: 'GuestOutcome' });
export type GuestOutcome = z.infer<typeof guestOutcomeSchema>;

export const guestsQuery = pageQuery.extend({
  learnerId: id.optional(),
  kind: kind.optional(),
  date: date.optional(),
  hasJoined: queryFlag.optional(),
});
export type GuestsQuery = z.infer<typeof guestsQuery>;

export const trialCountsSchema = z.object({ booked: z.int(), came: z.int(), joined: z.int() });
export type TrialCounts = z.infer<typeof trialCountsSchema>;

export const openLessonsQuery = pageQuery.extend({
  learnerId: id.optional().describe('Leaves out those that they are in, or that clash'),
  creditId: id.optional().describe("Only those of this credit's class type and level, before it expires"),
  allowsTrials: queryFlag.optional(),
  classTypeId: id.optional(),
});
export type OpenLessonsQuery = z.infer<typeof openLessonsQuery>;

export const attendedSchema = namedLessonSchema
  .extend({
    learnerId: id,
    learnerName: z.string(),
    mark,
    sharedNote: z.string().nullable().describe('What the tutor wrote for families'),
  })
  .meta({ id: 'AttendedLesson' });
export type AttendedLesson = z.infer<typeof attendedSchema>;
