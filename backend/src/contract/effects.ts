/** What a staff action on the timetable did or, with `dryRun`, would do. */
import { z } from 'zod';
import { CLASS_STATUSES, ENROLLMENT_STATUSES, GUEST_KINDS } from './choices.ts';
import { date, doneSchema, id, instant, namingFields, scheduleFields } from './fields.ts';

export const EFFECTS_SHOWN = 200;

const className = z.object({ classId: id, ...namingFields, track: z.string().nullable() });
const datedClass = className.extend({ ...scheduleFields, firstDate: date.nullable(), lastDate: date.nullable() });

const lessonState = z
  .object({
    startsAt: instant,
    endsAt: instant,
    tutorName: z.string().nullable(),
    roomName: z.string().nullable(),
    isCancelled: z.boolean(),
    closureName: z.string().nullable(),
  })
  .meta({ id: 'LessonState' });

export const audienceSchema = z
  .object({
    learners: z.int(),
    families: z.int().describe('Each gets one automatic notice'),
    tutors: z.int().describe('Each gets one automatic notice'),
    unreachable: z.array(z.string()).describe('Names of the families and tutors whom staff must tell'),
    toTell: z
      .array(z.object({ name: z.string(), phone: z.string(), isListed: z.boolean() }))
      .describe('The same people. All go on the To tell list, except a tutor who has no phone or address'),
  })
  .meta({ id: 'LessonAudience' });
export type Audience = z.infer<typeof audienceSchema>;

export const effectsSchema = z
  .object({
    classes: z
      .array(
        datedClass.extend({
          before: z.enum(CLASS_STATUSES).nullable().describe('Null for a new class'),
          after: z.enum(CLASS_STATUSES).nullable().describe('Null for a deleted class'),
          fields: z.array(z.string()).describe('What was edited'),
          lessonsFollowing: z.int().describe('Lessons that only follow this change, and are not listed'),
        }),
      )
      .describe(`The first ${EFFECTS_SHOWN}`),
    lessons: z
      .array(
        className.extend({
          lessonId: id,
          before: lessonState.nullable().describe('Null for a new lesson'),
          after: lessonState,
          isPast: z.boolean().describe('It corrects the record, and nobody is told'),
        }),
      )
      .describe(`The first ${EFFECTS_SHOWN}`),
    lessonCount: z.int(),
    places: z
      .array(
        datedClass.extend({
          learnerName: z.string(),
          before: z.enum(ENROLLMENT_STATUSES).nullable().describe('Null for a new place'),
          after: z.enum(ENROLLMENT_STATUSES),
          startsOn: date.nullable(),
          endsOn: date.nullable(),
        }),
      )
      .describe(`Seats, offers and waitlist places; the first ${EFFECTS_SHOWN}`),
    guests: z
      .array(
        className.extend({
          learnerName: z.string(),
          kind: z.enum(GUEST_KINDS),
          startsAt: instant,
          isBooked: z.boolean(),
        }),
      )
      .describe(`Make-ups and trials that are booked or called off; the first ${EFFECTS_SHOWN}`),
    creditsGiven: z.int().describe('Make-up credits'),
    audience: audienceSchema,
    warnings: z.array(z.string()),
  })
  .meta({ id: 'Effects' });
export type Effects = z.infer<typeof effectsSchema>;

export type WithEffects<Answer> = Answer & { effects: Effects };

export const doneWithEffectsSchema = doneSchema.extend({ effects: effectsSchema }).meta({ id: 'DoneWithEffects' });
