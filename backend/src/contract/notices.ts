/** Who was told what and how, and what staff still have to tell. */
import { z } from 'zod';
import { CHANNELS, DELIVERY_STATES, WHATSAPP_FAILURES } from './channels.ts';
import { guardianSchema } from './contacts.ts';
import { id, instant, pageQuery, queryFlag } from './fields.ts';
import { MAIL_FAILURE_CODES } from './mail-failures.ts';
import { mailKind } from './mail.ts';

export const deliverySchema = z
  .object({
    id: id.describe("For mail, the log entry's"),
    channel: z.enum(CHANNELS),
    isCopy: z.boolean().describe('To the second guardian'),
    state: z.enum(DELIVERY_STATES),
    status: z.string().describe("The channel's own word for it, such as `read`"),
    sentTo: z.string().describe('An address or a phone. Empty for staff'),
    summary: z.string().nullable().describe("A mail's subject, or a message's words"),
    failure: z.enum([...MAIL_FAILURE_CODES, ...WHATSAPP_FAILURES]).nullable(),
    toldAt: instant.nullable(),
    toldBy: z.string().nullable().describe('The member of staff who ticked it off'),
  })
  .meta({ id: 'Delivery' });
export type DeliveryView = z.infer<typeof deliverySchema>;

const recipientFields = {
  accountId: id.nullable(),
  learnerId: id.nullable().describe('A learner of the family, whose page shows it'),
  tutorId: id.nullable(),
  name: z.string(),
};

export const noticeSchema = z
  .object({
    id,
    kind: mailKind,
    ...recipientFields,
    state: z.enum(DELIVERY_STATES),
    createdAt: instant,
    deliveries: z.array(deliverySchema),
  })
  .meta({ id: 'Notice' });
export type NoticeView = z.infer<typeof noticeSchema>;

export const noticesQuery = pageQuery.extend({
  learnerId: id.optional().describe('Notices about this learner, and those to their family as a whole'),
  tutorId: id.optional(),
  announcementId: id.optional(),
  isTold: queryFlag.optional(),
});
export type NoticesQuery = z.infer<typeof noticesQuery>;

export const handMessageSchema = z
  .object({
    phone: z.string().describe('Empty if the school has none'),
    text: z.string().describe("In the recipient's language"),
    link: z.string().nullable().describe('Opens WhatsApp with the text filled in'),
  })
  .meta({ id: 'HandMessage' });
export type HandMessage = z.infer<typeof handMessageSchema>;

export const toTellSchema = handMessageSchema
  .extend({
    id,
    kind: mailKind,
    ...recipientFields,
    email: z.string(),
    guardian: guardianSchema.nullable(),
    reason: z
      .enum(['no_channel', 'not_invited', 'failed', 'unconfirmed'])
      .describe('`unconfirmed`: it may have arrived'),
    dueAt: instant.nullable().describe('When they must know by, such as the start of a cancelled lesson'),
    takenBy: z.string().nullable().describe('The colleague who is telling this family now'),
    isTakenByCaller: z.boolean(),
  })
  .meta({ id: 'ToTell' });
export type ToTellItem = z.infer<typeof toTellSchema>;

export const tickSchema = z.object({ id, doneBy: z.string(), doneAt: instant }).meta({ id: 'Tick' });
export type Tick = z.infer<typeof tickSchema>;

export const waitingCountsSchema = z.object({ toTell: z.int(), replies: z.int() }).meta({ id: 'WaitingCounts' });
export type WaitingCounts = z.infer<typeof waitingCountsSchema>;

export const replySchema = z
  .object({
    id,
    ...recipientFields,
    phone: z.string(),
    type: z.string().describe("Meta's word for it, such as `text`, `image` or `audio`"),
    text: z.string().describe('Its words or caption, if it has any'),
    isStop: z.boolean().describe('It ended the consent of everyone who has this number'),
    receivedAt: instant,
    doneBy: z.string().nullable(),
    doneAt: instant.nullable(),
  })
  .meta({ id: 'Reply' });
export type ReplyView = z.infer<typeof replySchema>;

export const repliesQuery = pageQuery.extend({ isDone: queryFlag.optional() });
export type RepliesQuery = z.infer<typeof repliesQuery>;
