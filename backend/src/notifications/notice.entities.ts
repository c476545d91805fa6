import { DeferMode, defineEntity, p } from '@mikro-orm/core';
import { WeeklyClass } from '../classes/catalog/class.entity.ts';
import type { Narrowing, Translations } from '../contract/announcements.ts';
import { MAIL_AUDIENCES, type MailKind } from '../contract/mail-kinds.ts';
import { uuidKey } from '../platform/database/columns.ts';

/** No foreign keys, so that writing a notice never waits for a class or an account. */
const concerning = {
  /** The recipient's account or, in a notice to the school, the account that it is about. */
  userId: p.uuid().nullable(),
  learnerId: p.uuid().nullable(),
  classId: p.uuid().nullable(),
  tutorId: p.uuid().nullable(),
  applicationId: p.uuid().nullable(),
  announcementId: p.uuid().nullable(),
};

/** What one action has to tell one person. It has the kind of its first part, and the ids that all its parts share. */
export const Notice = defineEntity({
  name: 'Notice',
  tableName: 'notices',
  properties: {
    id: uuidKey,
    position: p.bigint('number').autoincrement(),
    kind: p.text().$type<MailKind>(),
    audience: p.enum(MAIL_AUDIENCES),
    ...concerning,
    createdAt: p.datetime(),
  },
  indexes: [
    { name: 'notices_by_time', properties: ['createdAt', 'position'] },
    { name: 'notices_by_user', properties: ['userId'], where: 'user_id is not null' },
    { name: 'notices_by_tutor', properties: ['tutorId'], where: 'tutor_id is not null' },
    { name: 'notices_by_application', properties: ['applicationId'], where: 'application_id is not null' },
    { name: 'notices_by_announcement', properties: ['announcementId'], where: 'announcement_id is not null' },
  ],
});

/** One thing in a notice. */
export const NoticePart = defineEntity({
  name: 'NoticePart',
  tableName: 'notice_parts',
  properties: {
    position: p.bigint('number').primary().autoincrement(),
    /** Deferred, because the parts are written first: their keys decide whether there is a notice at all. */
    noticeId: () =>
      p
        .manyToOne(Notice)
        .mapToPk()
        .fieldName('notice_id')
        .deleteRule('cascade')
        .deferMode(DeferMode.INITIALLY_DEFERRED)
        .index('notice_parts_by_notice'),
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
      properties: ['noticeId'],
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

/** What staff wrote to the school, or to a part of it. */
export const Announcement = defineEntity({
  name: 'Announcement',
  tableName: 'announcements',
  properties: {
    id: uuidKey,
    subject: p.text(),
    message: p.text(),
    translations: p.json<Translations>(),
    narrowing: p.json<Narrowing>(),
    includeTutors: p.boolean(),
    authorId: p.uuid().nullable(),
    createdAt: p.datetime(),
    withdrawnAt: p.datetime().nullable(),
  },
});

/** One row: reminders are owed for every lesson that starts up to this instant. */
export const ReminderProgress = defineEntity({
  name: 'ReminderProgress',
  tableName: 'reminder_progress',
  properties: { isOnlyRow: p.boolean().primary(), checkedUntil: p.datetime() },
});
