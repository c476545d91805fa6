/** A table for each channel. A notice has at most one row in each, and one more for a second guardian's copy. */
import { defineEntity, p } from '@mikro-orm/core';
import { WHATSAPP_STATUSES, type WhatsAppFailure, type WhatsAppTemplate } from '../contract/channels.ts';
import type { Locale } from '../contract/choices.ts';
import { MAIL_STATUSES } from '../contract/mail-kinds.ts';
import { uuidKey } from '../platform/database/columns.ts';
import type { Letter } from './letters/letter.ts';
import { Notice } from './notice.entities.ts';

export const Email = defineEntity({
  name: 'Email',
  tableName: 'emails',
  properties: {
    id: uuidKey,
    position: p.bigint('number').autoincrement(),
    noticeId: () => p.manyToOne(Notice).mapToPk().fieldName('notice_id').deleteRule('cascade'),
    isCopy: p.boolean().default(false),
    toName: p.text(),
    toAddress: p.text(),
    messageId: p.text(),
    /** With the id, the token of the unsubscribe link. It is replaced by its hash once the mail is sent. */
    secret: p.uuid().defaultRaw('gen_random_uuid()'),
    status: p.enum(MAIL_STATUSES).default('queued'),
    attempts: p.integer().default(0),
    manualRetries: p.integer().default(0),
    lastError: p.text().nullable(),
    subject: p.text().nullable(),
    /** The letter as last tried. One-time links are blanked, unless it went to the built-in inbox. */
    letter: p.json<Letter>().nullable(),
    isInInbox: p.boolean().default(false),
    createdAt: p.datetime(),
    /** When the present round of attempts began. */
    queuedAt: p.datetime(),
    sentAt: p.datetime().nullable(),
  },
  uniques: [{ name: 'emails_one_each', properties: ['noticeId', 'isCopy'] }],
  indexes: [
    { name: 'emails_by_time', properties: ['createdAt', 'position'] },
    { name: 'emails_with_letter', properties: ['createdAt'], where: 'letter is not null' },
    { name: 'emails_not_sent', properties: ['status', 'createdAt'], where: `status <> 'sent'` },
  ],
});

export const WhatsAppMessage = defineEntity({
  name: 'WhatsAppMessage',
  tableName: 'whatsapp_messages',
  properties: {
    id: uuidKey,
    /** Null for a test. */
    noticeId: () => p.manyToOne(Notice).mapToPk().fieldName('notice_id').deleteRule('cascade').nullable(),
    isCopy: p.boolean().default(false),
    phone: p.text(),
    status: p.enum(WHATSAPP_STATUSES).default('queued'),
    template: p.text().$type<WhatsAppTemplate>().nullable(),
    language: p.text().$type<Locale>().nullable(),
    /** As last tried, with a one-time link blanked. */
    words: p.text().nullable(),
    attempts: p.integer().default(0),
    /** Meta's id for the last attempt. */
    metaId: p.text().nullable(),
    failure: p.text().$type<WhatsAppFailure>().nullable(),
    lastError: p.text().nullable(),
    queuedAt: p.datetime(),
    triedAt: p.datetime().nullable(),
    /** When Meta accepted it. It stays if the message then fails. */
    sentAt: p.datetime().nullable(),
  },
  uniques: [{ name: 'whatsapp_messages_one_each', properties: ['noticeId', 'isCopy'] }],
  indexes: [
    { name: 'whatsapp_messages_by_meta_id', properties: ['metaId'] },
    { name: 'whatsapp_messages_by_attempt', properties: ['triedAt'] },
    { name: 'whatsapp_messages_untried', properties: ['status'], where: 'tried_at is null' },
  ],
});

/** Whatever someone writes to the school's WhatsApp number. */
export const WhatsAppReply = defineEntity({
  name: 'WhatsAppReply',
  tableName: 'whatsapp_replies',
  properties: {
    id: uuidKey,
    metaId: p.text().unique(),
    phone: p.text(),
    profileName: p.text(),
    userId: p.uuid().nullable(),
    tutorId: p.uuid().nullable(),
    type: p.text(),
    text: p.text(),
    isStop: p.boolean(),
    receivedAt: p.datetime(),
    doneById: p.uuid().nullable(),
    doneAt: p.datetime().nullable(),
  },
});

/** An entry of the To tell list. */
export const StaffDelivery = defineEntity({
  name: 'StaffDelivery',
  tableName: 'staff_deliveries',
  properties: {
    id: uuidKey,
    noticeId: () => p.oneToOne(Notice).owner().mapToPk().fieldName('notice_id').deleteRule('cascade'),
    status: p.enum(['open', 'done', 'skipped']).default('open'),
    dueAt: p.datetime().nullable(),
    /** As staff last saw them. */
    words: p.text().nullable(),
    openedById: p.uuid().nullable(),
    openedAt: p.datetime().nullable(),
    doneById: p.uuid().nullable(),
    doneAt: p.datetime().nullable(),
  },
  indexes: [{ name: 'staff_deliveries_open', properties: ['noticeId'], where: `status = 'open'` }],
});
