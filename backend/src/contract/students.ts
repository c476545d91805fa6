import { z } from 'zod';
import { learnerSchema } from './accounts.ts';
import { adminRequestSchema } from './availability.ts';
import { GUEST_KINDS, LOCALES, ROLES } from './choices.ts';
import { guardianSchema, whatsappConsent } from './contacts.ts';
import { enrollmentSchema } from './enrollments.ts';
import {
  date,
  day,
  id,
  instant,
  namingFields,
  pageQuery,
  placeFields,
  queryFlag,
  scheduleFields,
  searchText,
  sortOrder,
} from './fields.ts';
import { ATTENDANCE_STATUSES } from './lessons.ts';
import { worded } from './wording.ts';

/** The most pressing first. Someone can be in one class and waiting for another, and then has both statuses. */
export const STUDENT_STATUSES = [
  'long_wait',
  'available',
  'enrolled',
  'offered',
  'waitlisted',
  'paused',
  'not_booked',
] as const;
export type StudentStatus = (typeof STUDENT_STATUSES)[number];

const ALL = STUDENT_STATUSES.join(', ');
const status = z.enum(
  STUDENT_STATUSES,
  worded(`The status must be one of ${ALL}`, `狀態必須是以下其中一項：${ALL}`, `状态必须是以下其中一项：${ALL}`),
);

export const studentsQuery = pageQuery.extend({
  q: searchText.describe(
    "Part of a learner's or account holder's name, an email address, a phone number or a class type's name. " +
      'A search also finds parents and staff who are not students.',
  ),
  classTypeId: id.optional(),
  status: status.optional().describe('Matches any of `statuses`'),
  uninvited: queryFlag.optional().describe('Imported, and not yet invited'),
  sort: z
    .enum(
      ['createdAt', 'name', 'wait'],
      worded(
        'sort must be createdAt, name or wait',
        'sort 必須是 createdAt、name 或 wait',
        'sort 必须是 createdAt、name 或 wait',
      ),
    )
    .default('createdAt'),
  order: sortOrder.optional().describe('Left out: the newest first, A to Z, or the longest wait first'),
});
export type StudentsQuery = z.infer<typeof studentsQuery>;

export const placeSchema = enrollmentSchema
  .extend({
    classTypeId: id,
    ...namingFields,
    ...scheduleFields,
    roomName: placeFields.roomName,
    track: z.string().nullable(),
    tutorName: z.string().nullable(),
    firstDate: date.nullable().describe("The class's first date"),
    lastDate: date.nullable(),
  })
  .meta({ id: 'StudentPlace' });
export type Place = z.infer<typeof placeSchema>;

export const studentSchema = learnerSchema
  .extend({
    userId: id,
    alert: z.string().describe('Empty for none'),
    accountName: z.string(),
    email: z.string().describe('Empty for a family that has only a phone'),
    phone: z.string(),
    isContactable: z.boolean().describe('False for an imported family that has not been invited'),
    getsMail: z.boolean().describe('Invited, and has an address'),
    isStudent: z.boolean().describe('False for a parent or member of staff who has never booked for themselves'),
    role: z.enum(ROLES),
    status: status.describe('The first of `statuses`'),
    statuses: z.array(status),
    createdAt: instant,
    daysSinceAdded: z.int().describe("Calendar days in the school's time zone"),
    daysSinceSubmitted: z.int().nullable().describe('The longest wait among their requests'),
    places: z.array(placeSchema).describe('Current seats, offers and waitlist places'),
    requests: z.array(adminRequestSchema).describe('Those that are waiting, paused or answered by an open offer'),
  })
  .meta({ id: 'Student' });
export type Student = z.infer<typeof studentSchema>;

const lessonSchema = z.object({
  lessonId: id,
  classId: id,
  ...namingFields,
  roomName: placeFields.roomName,
  startsAt: instant,
});
const attendedSchema = lessonSchema.extend({ status: z.enum(ATTENDANCE_STATUSES) });

export const studentDetailsSchema = studentSchema
  .extend({
    family: z.array(learnerSchema).describe("All the account's learners, the holder first"),
    hasPassword: z.boolean().describe('False until the account is claimed'),
    isEmailConfirmed: z.boolean(),
    takesLoginLinks: z.boolean(),
    language: z.enum(LOCALES).nullable().describe("Of the family's notices. Null for the school's"),
    whatsappConsent,
    guardian: guardianSchema.nullable(),
    isClosed: z.boolean(),
    pastPlaces: z.array(placeSchema).describe('The latest first'),
    comingLessons: z
      .array(
        lessonSchema.extend({
          isCancelled: z.boolean(),
          isOnLeave: z.boolean(),
          guestId: id.nullable(),
          guestKind: z.enum(GUEST_KINDS).nullable(),
        }),
      )
      .describe('The next few, starting with one that is under way'),
    attendance: z.object({
      counts: z.object({ present: z.int(), late: z.int(), absent: z.int(), excused: z.int() }),
      latest: z.array(attendedSchema),
    }),
  })
  .meta({ id: 'StudentDetails' });
export type StudentDetails = z.infer<typeof studentDetailsSchema>;

export const studentStatisticsSchema = z
  .object({
    totalStudents: z.int(),
    enrolledStudents: z.int(),
    seekingStudents: z.int().describe('With status `available` or `long_wait`'),
    mostPopularDay: day.nullable().describe('The day that most seeking students marked; the earlier one in a tie'),
    uninvitedFamilies: z.int(),
  })
  .meta({ id: 'StudentStatistics' });
export type StudentStatistics = z.infer<typeof studentStatisticsSchema>;
