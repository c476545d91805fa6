import { z } from 'zod';
import { adminClassSchema } from './classes.ts';
import { date, id, instant, pageQuery, searchText, track } from './fields.ts';
import { TROUBLES } from './health.ts';
import { worded } from './wording.ts';

export const statisticsSchema = z
  .object({
    totalClasses: z.int(),
    activeClasses: z
      .int()
      .describe('Full ones too, but not copies for a new term while the class that they follow still runs'),
    enrolledStudents: z.int().describe('Distinct learners with a seat in a class that has not ended'),
    fillRate: z.int().describe("The percentage of active classes' seats that have a member"),
  })
  .meta({ id: 'Statistics' });
export type Statistics = z.infer<typeof statisticsSchema>;

/** The concerns that single classes raise. */
export const CLASS_CONCERNS = ['expiring_offers', 'under_minimum', 'without_tutor', 'long_waitlists'] as const;
export type ClassConcern = (typeof CLASS_CONCERNS)[number];

/** The most urgent first. */
export const CONCERNS = [
  ...TROUBLES,
  'backup_old',
  'to_tell',
  'cover_requests',
  'mail_held',
  'whatsapp_refused',
  'failed_mail',
  'whatsapp_replies',
  'payment_claims',
  'bank_lines',
  'overdue_families',
  'unreached_renewals',
  'proposals',
  ...CLASS_CONCERNS,
  'long_waits',
  'paused_requests',
  'old_applications',
  'uninvited_families',
  'mail_in_inbox',
  'no_holidays',
] as const;
export type Concern = (typeof CONCERNS)[number];

export const attentionSchema = z
  .object({ kind: z.enum(CONCERNS), count: z.int().describe('1 for a concern about the school as a whole') })
  .meta({ id: 'Attention' });
export type Attention = z.infer<typeof attentionSchema>;

const KINDS = CLASS_CONCERNS.join(', ');

export const concernQuery = pageQuery.extend({
  kind: z.enum(
    CLASS_CONCERNS,
    worded(`kind must be one of ${KINDS}`, `kind 必須是 ${KINDS} 之一`, `kind 必须是 ${KINDS} 之一`),
  ),
});
export type ConcernQuery = z.infer<typeof concernQuery>;

export const timetableQuery = pageQuery.extend({ q: searchText.describe("Part of a tutor's or a room's name") });
export type TimetableQuery = z.infer<typeof timetableQuery>;

export const tutorWeekSchema = z
  .object({
    id: z.string().describe('The tutorId, or "none"'),
    tutorId: id.nullable().describe('Null for the classes that have no tutor'),
    tutorName: z.string().nullable(),
    load: z.int().describe('The classes, without those that only follow one which still runs'),
    maxClasses: z.int().nullable(),
    classes: z.array(adminClassSchema),
  })
  .meta({ id: 'TutorWeek' });
export type TutorWeek = z.infer<typeof tutorWeekSchema>;

export const roomWeekSchema = z
  .object({
    id: z.string().describe('The roomId, or "online"'),
    roomId: id.nullable().describe('Null for the online classes'),
    roomName: z.string().nullable(),
    capacity: z.int().nullable(),
    classes: z.array(adminClassSchema),
  })
  .meta({ id: 'RoomWeek' });
export type RoomWeek = z.infer<typeof roomWeekSchema>;

const counts = z.record(z.string(), z.int());

export const demandSchema = z
  .object({
    id: z.string().describe('The class type and the track together'),
    classTypeId: id,
    classTypeName: z.string(),
    track: z.string(),
    waiting: z.int(),
    minSize: z.int(),
    longestWaitDays: z.int(),
    days: counts.describe('How many of the learners are free at some time on each day'),
  })
  .meta({ id: 'Demand' });
export type Demand = z.infer<typeof demandSchema>;

export const demandTimesQuery = z.object({
  classTypeId: id.optional(),
  track: track.optional(),
});
export type DemandTimesQuery = z.infer<typeof demandTimesQuery>;

export const demandTimesSchema = z.object({ heatmap: counts.describe('Waiting learners for each mark') });
export type DemandTimes = z.infer<typeof demandTimesSchema>;

const WEEKS_RANGE = worded(
  'weeks must be a whole number from 2 to 156',
  '週數須為 2 至 156 的整數',
  '周数须为 2 至 156 的整数',
);

export const trendsQuery = z.object({
  weeks: z.coerce.number(WEEKS_RANGE).int(WEEKS_RANGE).min(2, WEEKS_RANGE).max(156, WEEKS_RANGE).default(13),
  classTypeId: id.optional(),
});
export type TrendsQuery = z.infer<typeof trendsQuery>;

export const trendWeekSchema = z
  .object({
    id: date.describe('The same as week'),
    week: date.describe('Its Monday'),
    joined: z.int(),
    left: z.int().describe('Seats given up, or ended with their class'),
    enrolled: z.int().describe('Seats taken at the end of the week, or now'),
    seats: z.int(),
    fillRate: z.int(),
  })
  .meta({ id: 'TrendWeek' });
export type TrendWeek = z.infer<typeof trendWeekSchema>;

export const auditQuery = pageQuery
  .extend({
    classId: id.optional(),
    learnerId: id.optional().describe("Includes what happened to the family's account"),
  })
  .refine(({ classId, learnerId }) => !classId !== !learnerId, {
    error: worded('Give either a classId or a learnerId', '請提供 classId 或 learnerId', '请提供 classId 或 learnerId'),
    path: ['classId'],
  });
export type AuditQuery = z.infer<typeof auditQuery>;

export const schoolAuditQuery = pageQuery.extend({
  topic: z
    .enum(['money', 'access', 'exports', 'settings'], worded('Not a topic', '沒有這個類別', '没有这个类别'))
    .optional(),
});
export type SchoolAuditQuery = z.infer<typeof schoolAuditQuery>;
export type AuditTopic = NonNullable<SchoolAuditQuery['topic']>;

export const auditEntrySchema = z
  .object({
    id: z.int(),
    name: z.string().describe('The kind of event, like enrollment.joined'),
    sentence: z.string(),
    accountName: z.string().nullable().describe('Of the account that it concerns'),
    actorName: z.string().nullable().describe('Null when nobody who was logged in caused it'),
    occurredAt: instant,
  })
  .meta({ id: 'AuditEntry' });
export type AuditEntry = z.infer<typeof auditEntrySchema>;
