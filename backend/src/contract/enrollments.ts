import { z } from 'zod';
import { ENROLLMENT_SOURCES, ENROLLMENT_STATUSES } from './choices.ts';
import { classSchema } from './classes.ts';
import { effectsSchema } from './effects.ts';
import { clearable, date, flag, id, instant, namingFields, scheduleFields } from './fields.ts';

export const joinBody = z.object({
  learnerId: id.optional().describe('The account holder if left out'),
  waitlist: flag.optional().describe('Take a waitlist place if there is no seat'),
});
export type JoinBody = z.infer<typeof joinBody>;

export const seatDatesBody = z.object({
  startsOn: clearable(date)
    .optional()
    .describe(
      "The seat's first day, past or future. Without one it starts when it is taken. A waitlist place has no dates",
    ),
  endsOn: clearable(date).optional().describe('Its last day. Without one it lasts as long as the class'),
});
export type SeatDatesBody = z.infer<typeof seatDatesBody>;

export const staffJoinBody = joinBody.extend({ learnerId: id, ...seatDatesBody.shape });
export type StaffJoinBody = z.infer<typeof staffJoinBody>;

export const leaveQuery = z.object({
  ifStatus: z
    .enum(ENROLLMENT_STATUSES)
    .optional()
    .describe('What the page showed. A place that has since become an offer or a seat is kept, with a 409'),
});
export type LeaveQuery = z.infer<typeof leaveQuery>;

export const moveBody = z.object({
  classId: id,
  startsOn: clearable(date).optional().describe('The old seat then ends the day before. Left out, the move is at once'),
});
export type MoveBody = z.infer<typeof moveBody>;

export const enrollmentSchema = z
  .object({
    id,
    classId: id,
    learnerId: id,
    status: z.enum(ENROLLMENT_STATUSES),
    source: z.enum(ENROLLMENT_SOURCES),
    waitlistPosition: z.int().nullable(),
    offerExpiresAt: instant.nullable().describe('It may become later while its notice is delayed, never earlier'),
    startsOn: date.nullable(),
    endsOn: date.nullable(),
    createdAt: instant,
    enrolledAt: instant.nullable(),
    endedAt: instant.nullable(),
  })
  .meta({ id: 'Enrollment' });
export type EnrollmentView = z.infer<typeof enrollmentSchema>;

export const seatOutcomeSchema = enrollmentSchema.extend({ effects: effectsSchema }).meta({ id: 'SeatOutcome' });
export type SeatOutcome = z.infer<typeof seatOutcomeSchema>;

export const myEnrollmentSchema = enrollmentSchema
  .extend({
    learnerName: z.string(),
    meetingLink: z.string().nullable().describe('Only while enrolled'),
    class: classSchema,
    clash: z
      .object({ ...namingFields, ...scheduleFields })
      .nullable()
      .describe('On a waitlist: the learner is passed over while they hold a seat in this other class'),
  })
  .meta({ id: 'MyEnrollment' });
export type MyEnrollment = z.infer<typeof myEnrollmentSchema>;

export const memberSchema = enrollmentSchema
  .extend({
    userId: id,
    name: z.string(),
    email: z.string(),
    phone: z.string(),
    isContactable: z.boolean().describe('False for a family that is not invited, or has no address'),
  })
  .meta({ id: 'Member' });
export type Member = z.infer<typeof memberSchema>;
