import { DeferMode, defineEntity, p } from '@mikro-orm/core';
import { WeeklyClass } from '../classes/catalog/class.entity.ts';
import { MAIL_AUDIENCES, MAIL_STATUSES, type MailKind } from '../contract/mail-kinds.ts';
import { uuidKey } from '../platform/database/columns.ts';
import type { Letter } from './letters/letter.ts';

/** No foreign keys, so that writing a notice never waits for a class or an account. */
const concerning = {
  /** The recipient's account or, in a notice to the school, the account that it is about. */
  userId: p.uuid().nullable(),
  learnerId: p.uuid().nullable(),
  classId: p.uuid().nullable(),
  tutorId: p.uuid().nullable(),
  applicationId: p.uuid().nullable(),
};

/** The delivery of one notice by mail. It has the kind of its first part, and the ids that all its parts share. */
export const Email = defineEntity({
  name: 'Email',
  tableName: 'emails',
  properties: {
    id: uuidKey,
    position: p.bigint('number').autoincrement(),
    kind: p.text().$type<MailKind>(),
    audience: p.enum(MAIL_AUDIENCES),
    toName: p.text(),
    toAddress: p.text(),
    messageId: p.text(),
    ...concerning,
    /** With the id, the token of the unsubscribe link. All that it can do is switch reminders off. */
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
  indexes: [
    { name: 'emails_by_time', properties: ['createdAt', 'position'] },
    { name: 'emails_by_user', properties: ['userId'], where: 'user_id is not null' },
    { name: 'emails_with_letter', properties: ['createdAt'], where: 'letter is not null' },
    { name: 'emails_by_tutor', properties: ['tutorId'], where: 'tutor_id is not null' },
    { name: 'emails_by_application', properties: ['applicationId'], where: 'application_id is not null' },
    { name: 'emails_not_sent', properties: ['status', 'createdAt'], where: `status <> 'sent'` },
  ],
});

/** One thing that someone must be told. The parts that one action gives one person are one notice, and share a mail. */
export const NoticePart = defineEntity({
  name: 'NoticePart',
  tableName: 'notice_parts',
  properties: {
    position: p.bigint('number').primary().autoincrement(),
    /** Deferred, because the parts are written first: their keys decide whether there is a mail at all. */
    emailId: () =>
      p
        .manyToOne(Email)
        .mapToPk()
        .fieldName('email_id')
        .deleteRule('cascade')
        .deferMode(DeferMode.INITIALLY_DEFERRED)
        .index('notice_parts_by_email'),
    /** Owing the same key again does nothing. */
    key: p.text().nullable(),
    kind: p.text().$type<MailKind>(),
    ...concerning,
    enrollmentId: p.uuid().nullable(),
    availabilityRequestId: p.uuid().nullable(),
    /** What it needs and cannot look up later, never personal data. `classIds` files it under several classes. */
    facts: p.json<{ classIds?: string[] }>(),
  },
  uniques: [{ name: 'notice_parts_key_unique', properties: ['key'], where: 'key is not null' }],
  indexes: [
    { name: 'notice_parts_by_user', properties: ['userId'], where: 'user_id is not null' },
    { name: 'notice_parts_by_class', properties: ['classId'], where: 'class_id is not null' },
    {
      name: 'notice_parts_spanning_classes',
      properties: ['emailId'],
      where: `class_id is null and (facts -> 'classIds') is not null`,
    },
  ],
});

/** What staff wrote to a class with Contact All. */
export const ClassMessage = defineEntity({
  name: 'ClassMessage',
  tableName: 'class_messages',
  properties: {
    id: uuidKey,
    classId: () =>
      p.manyToOne(WeeklyClass).mapToPk().fieldName('class_id').deleteRule('cascade').index('class_messages_by_class'),
    subject: p.text(),
    message: p.text(),
    families: p.integer(),
    createdAt: p.datetime(),
  },
});

/** One row: reminders are owed for every lesson that starts up to this instant. */
export const ReminderProgress = defineEntity({
  name: 'ReminderProgress',
  tableName: 'reminder_progress',
  properties: { isOnlyRow: p.boolean().primary(), checkedUntil: p.datetime() },
});
