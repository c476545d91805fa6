import { z } from 'zod';
import { clearable, date, id, instant, pageQuery, queryFlag, requiredText, sortOrder } from './fields.ts';
import { adminLessonSchema, audienceSchema } from './lessons.ts';

export const CLOSURE_LIMITS = { days: 366, atOnce: 500, fileBytes: 1024 * 1024, lessonsShown: 200 } as const;

const CLOCK_TIME = /^(1[0-2]|[1-9]):([0-5]\d) ([AP])M$/;

/** Minutes after midnight of a time like `2:40 PM`. A closure, unlike a class, may start at any minute. */
export function clockMinuteOf(label: string): number {
  const [, hour, minute, half] = CLOCK_TIME.exec(label) ?? [];
  return ((Number(hour) % 12) + (half === 'P' ? 12 : 0)) * 60 + Number(minute);
}

const clockTime = z.string().regex(CLOCK_TIME, 'Enter a time like 2:40 PM');

export const closureBody = z.object({
  name: requiredText('Give the closure a name').describe('Families see it'),
  firstDate: date.describe("In the school's zone"),
  lastDate: clearable(date).optional().describe('The first date if left out'),
  startTime: clearable(clockTime).optional().describe('The start of the first date if left out'),
  endTime: clearable(clockTime).optional().describe('The end of the last date if left out'),
});
export type ClosureBody = z.infer<typeof closureBody>;

export const closureChanges = closureBody.partial();
export type ClosureChanges = z.infer<typeof closureChanges>;

export const closuresBody = z.object({
  closures: z
    .array(closureBody, 'Must be a list')
    .min(1, 'Choose at least one closure')
    .max(CLOSURE_LIMITS.atOnce, `Add at most ${CLOSURE_LIMITS.atOnce} closures at once`),
});
export type ClosuresBody = z.infer<typeof closuresBody>;

export const closuresQuery = pageQuery.extend({ hasEnded: queryFlag.optional(), order: sortOrder.default('asc') });
export type ClosuresQuery = z.infer<typeof closuresQuery>;

const closureDraftSchema = z
  .object({
    name: z.string(),
    firstDate: date,
    lastDate: date,
    startTime: z.string().nullable(),
    endTime: z.string().nullable(),
  })
  .meta({ id: 'ClosureDraft' });
export type ClosureDraft = z.infer<typeof closureDraftSchema>;

export const closureDraftsSchema = z
  .object({
    closures: z.array(closureDraftSchema).describe('Ready for POST /admin/closures/batch'),
    skipped: z.array(z.object({ name: z.string(), reason: z.string() })),
  })
  .meta({ id: 'ClosureDrafts' });
export type ClosureDrafts = z.infer<typeof closureDraftsSchema>;

export const closureSchema = closureDraftSchema
  .extend({
    id,
    startsAt: instant,
    endsAt: instant,
    lessonsCancelled: z.int(),
    optOuts: z.int().describe('Classes that meet despite it'),
  })
  .meta({ id: 'Closure' });
export type ClosureView = z.infer<typeof closureSchema>;

export const closureClassSchema = z
  .object({
    classId: id,
    classTypeName: z.string(),
    track: z.string().nullable(),
    day: z.string(),
    time: z.string(),
    tutorName: z.string().nullable(),
    isOptedOut: z.boolean(),
  })
  .meta({ id: 'ClosureClass' });
export type ClosureClass = z.infer<typeof closureClassSchema>;

export const closureOutcomeSchema = z
  .object({
    closures: z.array(closureSchema),
    cancelled: z.int(),
    restored: z.int(),
    lessons: z
      .array(adminLessonSchema)
      .describe(`The first ${CLOSURE_LIMITS.lessonsShown} of those, as they now stand`),
    audience: audienceSchema,
  })
  .meta({ id: 'ClosureOutcome' });
export type ClosureOutcome = z.infer<typeof closureOutcomeSchema>;
