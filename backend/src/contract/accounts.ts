import { z } from 'zod';
import { BACKGROUNDS, CHANNEL_CHOICES, LOCALES, QUIZ_GOALS, QUIZ_LANGUAGES, ROLES, STAFF_ROLES } from './choices.ts';
import { guardianBody, guardianSchema, whatsappConsent } from './contacts.ts';
import { emailField, flag, id, requiredText, timeZone } from './fields.ts';
import { LIMITS, lengthOf } from './limits.ts';
import { code } from './logins.ts';
import { phoneField } from './phone.ts';
import { AGE_BANDS } from './tracks.ts';
import { worded } from './wording.ts';

const name = requiredText('name_required');
const ageBand = z.enum(AGE_BANDS, 'age_band_required');
const token = z.string('link_invalid').min(1, 'link_invalid').max(200, 'link_invalid');

const password = z
  .string('password_required')
  .min(1, { error: 'password_required', abort: true })
  .refine((text) => lengthOf(text) <= LIMITS.maxPassword, 'text_too_long');
export const newPassword = password.refine((text) => lengthOf(text) >= LIMITS.minPassword, 'password_short');

const quizAnswers = z.object({
  background: z.enum(BACKGROUNDS),
  language: z.enum(QUIZ_LANGUAGES),
  goals: z.array(z.enum(QUIZ_GOALS)).max(QUIZ_GOALS.length),
});

export const prefsSchema = z
  .strictObject({
    language: z.enum(LOCALES),
    timeZone,
    reminders: flag,
    channel: z.enum(CHANNEL_CHOICES).describe('Which comes first, for a family that has both'),
    quiz: quizAnswers.nullable(),
  })
  .partial();
export type Prefs = z.infer<typeof prefsSchema>;

export const learnerSchema = z.object({ id, name: z.string(), ageBand, isHolder: z.boolean() }).meta({ id: 'Learner' });
export type LearnerView = z.infer<typeof learnerSchema>;

export const accountSchema = z
  .object({
    id,
    name: z.string(),
    email: z.string().describe('Empty for a family that has only a phone'),
    phone: z.string(),
    role: z.enum(ROLES),
    prefs: prefsSchema,
    learners: z.array(learnerSchema),
    isTutor: z.boolean().describe("It is a tutor's login"),
    isEmailConfirmed: z.boolean(),
    pendingEmail: z.string().nullable(),
    hasPassword: z.boolean().describe('False for a family that logs in by link'),
    hasSecondFactor: z.boolean(),
    whatsappConsent,
    guardian: guardianSchema.nullable().describe('A second guardian, who gets copies'),
  })
  .meta({ id: 'Account' });
export type Account = z.infer<typeof accountSchema>;

export const sessionSchema = z.object({ user: accountSchema.nullable() });
export type SessionView = z.infer<typeof sessionSchema>;

export const registerBody = z.object({
  name,
  email: emailField(),
  phone: phoneField(),
  password: newPassword,
  prefs: prefsSchema.optional(),
});
export type RegisterBody = z.infer<typeof registerBody>;

export const loginBody = z.object({
  email: requiredText('email_required', LIMITS.email).toLowerCase(),
  password,
  code: code.optional(),
});
export type LoginBody = z.infer<typeof loginBody>;

export const profileBody = z
  .object({ name, phone: phoneField(), prefs: prefsSchema, whatsappConsent, guardian: guardianBody.nullable() })
  .partial();
export type ProfileBody = z.infer<typeof profileBody>;

export const learnerBody = z.object({ name, ageBand });
export type LearnerBody = z.infer<typeof learnerBody>;
export const learnerChanges = learnerBody.partial();
export type LearnerChanges = z.infer<typeof learnerChanges>;

const currentPassword = password.optional().describe('Not needed just after logging in by link');
export const changePasswordBody = z.object({ currentPassword, password: newPassword });
export type ChangePasswordBody = z.infer<typeof changePasswordBody>;
export const changeEmailBody = z.object({ email: emailField(), currentPassword });
export type ChangeEmailBody = z.infer<typeof changeEmailBody>;
export const closeAccountBody = z.object({ currentPassword });
export type CloseAccountBody = z.infer<typeof closeAccountBody>;

export const proofBody = z.object({ currentPassword });
export type ProofBody = z.infer<typeof proofBody>;

/** With the present code, if the account has one already. */
export const totpBody = proofBody.extend({ code: code.optional() });
export type TotpBody = z.infer<typeof totpBody>;

export const endLoginsBody = proofBody.extend({ id: id.optional().describe('Every other login if left out') });
export type EndLoginsBody = z.infer<typeof endLoginsBody>;

export const forgotPasswordBody = z.object({ email: emailField() });
export type ForgotPasswordBody = z.infer<typeof forgotPasswordBody>;
export const resetPasswordBody = z.object({ token, password: newPassword, code: code.optional() });
export type ResetPasswordBody = z.infer<typeof resetPasswordBody>;
export const loginLinkRequest = z.object({ phone: phoneField() });
export type LoginLinkRequest = z.infer<typeof loginLinkRequest>;
export const loginOptionsSchema = z.object({ byPhone: z.boolean().describe('Some family logs in only by link') });
export type LoginOptions = z.infer<typeof loginOptionsSchema>;
export const tokenBody = z.object({ token });
export type TokenBody = z.infer<typeof tokenBody>;
export const linkLoginBody = tokenBody.extend({ code: code.optional() });
export type LinkLoginBody = z.infer<typeof linkLoginBody>;

export const setupBody = z.object({ token, name, email: emailField(), password: newPassword });
export type SetupBody = z.infer<typeof setupBody>;

export const staffBody = z.object({
  email: emailField(),
  name: name.optional(),
  role: z
    .enum(
      STAFF_ROLES,
      worded('The role must be admin, desk or ops', '角色必須是 admin、desk 或 ops', '角色必须是 admin、desk 或 ops'),
    )
    .default('admin'),
});
export type StaffBody = z.infer<typeof staffBody>;

export const staffMemberSchema = z
  .object({
    id,
    name: z.string(),
    email: z.string(),
    role: z.enum(ROLES),
    hasPassword: z.boolean(),
    hasSecondFactor: z.boolean(),
  })
  .meta({ id: 'StaffMember' });
export type StaffMember = z.infer<typeof staffMemberSchema>;
