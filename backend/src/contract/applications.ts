import { z } from 'zod';
import { APPLICATION_STATUSES, CURRICULA, LOCALES, STUDENT_GROUPS, SUBJECTS } from './choices.ts';
import {
  emailField,
  flag,
  freeText,
  id,
  instant,
  marksField,
  pageQuery,
  requiredText,
  searchText,
  sortOrder,
} from './fields.ts';
import { LIMITS } from './limits.ts';
import { phoneField } from './phone.ts';

function someOf<Value extends string>(values: readonly Value[], message: string): z.ZodType<Value[], Value[]> {
  return z
    .array(z.literal(values, message), message)
    .min(1, message)
    .overwrite((chosen) => [...new Set(chosen)]);
}

/** Fields stand in the order in which the form checks them. */
export const applicationBody = z.object({
  firstName: requiredText('first_name_required'),
  lastName: requiredText('last_name_required'),
  email: emailField('applicant_email_invalid'),
  phoneNumber: phoneField({ needsCountryCode: true }),
  subjects: someOf(SUBJECTS, 'subject_required'),
  teachingExperience: requiredText('experience_required', LIMITS.applicationText, 'application_text_long'),
  teachingStyle: requiredText('style_required', LIMITS.applicationText, 'application_text_long'),
  preferredStudentGroup: someOf(STUDENT_GROUPS, 'student_group_required'),
  familiarCurriculum: someOf(CURRICULA, 'curriculum_required'),
  availability: marksField('applicant_slot_required'),
  mailLanguage: z.enum(LOCALES).optional(),
});
export type ApplicationBody = z.infer<typeof applicationBody>;

export const applicationReceiptSchema = z.object({ id });
export type ApplicationReceipt = z.infer<typeof applicationReceiptSchema>;

const status = z.enum(APPLICATION_STATUSES, `The status must be one of ${APPLICATION_STATUSES.join(', ')}`);

export const applicationChanges = z
  .object({
    status: status.describe('`accepted` makes a tutor or links the one who applied, and is final'),
    tutorId: id
      .nullable()
      .describe('With `accepted`: the tutor who applied, in place of `likelyTutor`, or null for a new one'),
    invite: flag.describe('With `accepted`: give the tutor a login, and mail its link'),
    tellApplicant: flag.describe('With `accepted` or `rejected`: mail them the decision'),
    notes: freeText(),
    version: z.int32(),
  })
  .partial();
export type ApplicationChanges = z.infer<typeof applicationChanges>;

export const applicationsQuery = pageQuery.extend({
  q: searchText,
  status: status.optional(),
  sort: z.enum(['createdAt', 'lastName', 'status']).default('createdAt'),
  order: sortOrder.default('desc'),
});
export type ApplicationsQuery = z.infer<typeof applicationsQuery>;

export const applicationSchema = z
  .object({
    id,
    firstName: z.string(),
    lastName: z.string(),
    email: z.string(),
    phoneNumber: z.string(),
    subjects: z.array(z.string()),
    teachingExperience: z.string(),
    teachingStyle: z.string(),
    preferredStudentGroup: z.array(z.string()),
    familiarCurriculum: z.array(z.string()),
    availability: z.array(z.string()),
    resumeName: z.string(),
    status,
    notes: z.string(),
    tutorId: id.nullable(),
    likelyTutor: z
      .object({ id, name: z.string() })
      .nullable()
      .describe('A tutor who seems to be this applicant, until accepted'),
    createdAt: instant,
    version: z.int(),
  })
  .meta({ id: 'Application' });
export type ApplicationView = z.infer<typeof applicationSchema>;
