import { defineEntity, p } from '@mikro-orm/core';
import { WeeklyClass } from '../classes/catalog/class.entity.ts';
import { MAIL_AUDIENCES, MAIL_STATUSES } from '../contract/mail-kinds.ts';
import { uuidKey } from '../platform/database/columns.ts';

/** True of a mail about lessons of several classes, which lists them in its facts. */
export const SPANS_CLASSES = `class_id is null and (facts -> 'classIds') is not null`;

/** One mail to one recipient. It has no foreign keys, so that writing it never waits for a class or an account. */
export const Email = defineEntity({
  name: 'Email',
  tableName: 'emails',
  properties: {
    id: uuidKey,
    position: p.bigint('number').autoincrement(),
    /** What the mail is for. Owing the same key again does nothing. */
    key: p.text().unique('emails_key_unique'),
    kind: p.text(),
    audience: p.enum(MAIL_AUDIENCES),
    toName: p.text(),
    toAddress: p.text(),
    messageId: p.text(),
    /** The recipient's account or, in a notice to the school, the account that it is about. */
    userId: p.uuid().nullable(),
    learnerId: p.uuid().nullable(),
    classId: p.uuid().nullable(),
    enrollmentId: p.uuid().nullable(),
    availabilityRequestId: p.uuid().nullable(),
    tutorId: p.uuid().nullable(),
    applicationId: p.uuid().nullable(),
    /** What the mail needs and cannot look up later. Never personal data. */
    facts: p.json<object>(),
    /** With the id, the token of the unsubscribe link. All that it can do is switch reminders off. */
    secret: p.uuid().defaultRaw('gen_random_uuid()'),
    status: p.enum(MAIL_STATUSES).default('queued'),
    attempts: p.integer().default(0),
    manualRetries: p.integer().default(0),
    lastError: p.text().nullable(),
    subject: p.text().nullable(),
    /** The letter as last tried. One-time links are blanked, unless it went to the built-in inbox. */
    letter: p.json<object>().nullable(),
    isInInbox: p.boolean().default(false),
    createdAt: p.datetime(),
    /** When the present round of attempts began. */
    queuedAt: p.datetime(),
    sentAt: p.datetime().nullable(),
  },
  indexes: [
    { name: 'emails_by_time', properties: ['createdAt', 'position'] },
    { name: 'emails_by_user', properties: ['userId'], where: 'user_id is not null' },
    { name: 'emails_by_class', properties: ['classId'], where: 'class_id is not null' },
    { name: 'emails_spanning_classes', properties: ['createdAt'], where: SPANS_CLASSES },
    { name: 'emails_with_letter', properties: ['createdAt'], where: 'letter is not null' },
    { name: 'emails_by_tutor', properties: ['tutorId'], where: 'tutor_id is not null' },
    { name: 'emails_by_application', properties: ['applicationId'], where: 'application_id is not null' },
    { name: 'emails_not_sent', properties: ['status', 'createdAt'], where: `status <> 'sent'` },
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
