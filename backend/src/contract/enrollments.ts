import { z } from 'zod';
import { ENROLLMENT_SOURCES, ENROLLMENT_STATUSES } from './choices.ts';
import { classSchema } from './classes.ts';
import { flag, id, instant } from './fields.ts';

export const joinBody = z.object({
  learnerId: id.optional().describe('The account holder if left out'),
  waitlist: flag.optional().describe('Take a waitlist place if there is no seat'),
});
export type JoinBody = z.infer<typeof joinBody>;

export const staffJoinBody = joinBody.extend({ learnerId: id });
export type StaffJoinBody = z.infer<typeof staffJoinBody>;

export const moveBody = z.object({ classId: id });
export type MoveBody = z.infer<typeof moveBody>;

export const enrollmentSchema = z
  .object({
    id,
    classId: id,
    learnerId: id,
    status: z.enum(ENROLLMENT_STATUSES),
    source: z.enum(ENROLLMENT_SOURCES),
    waitlistPosition: z.int().nullable(),
    offerExpiresAt: instant.nullable(),
    createdAt: instant,
    enrolledAt: instant.nullable(),
  })
  .meta({ id: 'Enrollment' });
export type EnrollmentView = z.infer<typeof enrollmentSchema>;

export const myEnrollmentSchema = enrollmentSchema
  .extend({
    learnerName: z.string(),
    meetingLink: z.string().nullable().describe('Only while enrolled'),
    class: classSchema,
  })
  .meta({ id: 'MyEnrollment' });
export type MyEnrollment = z.infer<typeof myEnrollmentSchema>;

export const memberSchema = enrollmentSchema
  .extend({
    userId: id,
    name: z.string(),
    email: z.string(),
    phone: z.string(),
    isContactable: z.boolean().describe('False for an imported family that has not been invited'),
  })
  .meta({ id: 'Member' });
export type Member = z.infer<typeof memberSchema>;
