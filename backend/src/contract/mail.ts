import { z } from 'zod';
import { LOCALES } from './choices.ts';
import { id, instant, pageQuery, requiredText, searchText, sortOrder } from './fields.ts';
import { MAIL_FAILURE_CODES } from './mail-failures.ts';
import { MAIL_AUDIENCES, MAIL_KINDS, MAIL_STATUSES, MESSAGE_LIMITS } from './mail-kinds.ts';
import { worded } from './wording.ts';

export const mailKind = z.enum(MAIL_KINDS, worded('Not a kind of mail', '沒有這類電郵', '没有这类邮件'));

const errorCode = z.enum(MAIL_FAILURE_CODES).nullable().describe('Why the last attempt failed');

export const emailProgressSchema = z
  .object({
    status: z
      .enum(['sending', 'sent', 'failed', 'completed'])
      .describe('`failed` from the first attempt that fails; `completed` when no mail is on its way'),
    error: z.string().nullable(),
    errorCode,
    retriesLeft: z.int(),
  })
  .meta({ id: 'EmailProgress' });
export type EmailProgress = z.infer<typeof emailProgressSchema>;

export const emailsQuery = pageQuery.extend({
  q: searchText.describe("Part of the recipient's name or address, or of a learner's name"),
  status: z
    .enum([...MAIL_STATUSES, 'problem'], worded('Not a mail status', '沒有這種電郵狀態', '没有这种邮件状态'))
    .optional()
    .describe('`problem` is `retrying` and `failed` together'),
  kind: mailKind.optional(),
  userId: id.optional(),
  learnerId: id.optional().describe('Mail about this learner, and mail to their family as a whole'),
  classId: id.optional(),
  tutorId: id.optional(),
  order: sortOrder.default('desc'),
});
export type EmailsQuery = z.infer<typeof emailsQuery>;

export const emailSchema = z
  .object({
    id,
    kind: mailKind,
    audience: z.enum(MAIL_AUDIENCES),
    toName: z.string(),
    toAddress: z.string(),
    subject: z.string().nullable().describe('Null until the mail is first tried'),
    status: z.enum(MAIL_STATUSES),
    isInInbox: z.boolean().describe('It went to the built-in inbox, not to its recipient'),
    attempts: z.int(),
    lastError: z.string().nullable(),
    errorCode,
    messageId: z.string(),
    userId: id.nullable(),
    learnerId: id.nullable(),
    classId: id.nullable(),
    createdAt: instant,
    sentAt: instant.nullable(),
  })
  .meta({ id: 'Email' });
export type EmailView = z.infer<typeof emailSchema>;

export const mailBodySchema = z.object({ subject: z.string(), html: z.string(), text: z.string() });
export type MailBody = z.infer<typeof mailBodySchema>;

export const sampleSchema = mailBodySchema.extend({
  short: z.string().nullable().describe('As staff would send it on WhatsApp. Null if it goes only by mail'),
});
export type Sample = z.infer<typeof sampleSchema>;

export const emailDetailsSchema = emailSchema
  .extend({ body: mailBodySchema.nullable().describe('Null before the first attempt, and once it is purged') })
  .meta({ id: 'EmailDetails' });
export type EmailDetails = z.infer<typeof emailDetailsSchema>;

export const mailOverviewSchema = z
  .object({
    transport: z.enum(['smtp', 'inbox']).describe('`inbox`: no mail server is set, so mail stays in the console'),
    isLoginExposed: z.boolean().describe('The password may go to the mail server unencrypted'),
    isHeld: z.boolean(),
    held: z.int(),
    problems: z.int(),
  })
  .meta({ id: 'MailOverview' });
export type MailOverview = z.infer<typeof mailOverviewSchema>;

export const retriedSchema = z.object({ retried: z.int() }).meta({ id: 'RetriedMail' });
export type Retried = z.infer<typeof retriedSchema>;

export const sampleQuery = z.object({
  kind: mailKind,
  language: z.enum(LOCALES, 'language must be en, zh-Hant or zh-Hans').default('en'),
});
export type SampleQuery = z.infer<typeof sampleQuery>;

export const classMessageBody = z.object({
  subject: requiredText(worded('Please write a subject', '請填寫主旨', '请填写主题'), MESSAGE_LIMITS.subject),
  message: requiredText(worded('Please write a message', '請填寫內容', '请填写内容'), MESSAGE_LIMITS.message),
});
export type ClassMessageBody = z.infer<typeof classMessageBody>;

export const classAudienceSchema = z
  .object({
    families: z.int().describe('Each gets one automatic notice'),
    toTell: z.int().describe('The others, who go on the To tell list'),
    uninvited: z.int().describe('Those of the others who are imported and have not been invited'),
  })
  .meta({ id: 'ClassAudience' });
export type ClassAudience = z.infer<typeof classAudienceSchema>;

export const classMessageSchema = z.object({ id, families: z.int() }).meta({ id: 'ClassMessage' });
export type ClassMessageView = z.infer<typeof classMessageSchema>;
