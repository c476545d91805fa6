import { z } from 'zod';
import { audienceSchema, effectsSchema } from './effects.ts';
import {
  clearable,
  date,
  flag,
  id,
  instant,
  namingFields,
  NOT_A_LIST,
  pageQuery,
  queryFlag,
  requiredText,
  scheduleFields,
  sortOrder,
} from './fields.ts';
import { adminLessonSchema, compensation } from './lessons.ts';
import { TIME_LABEL } from './week.ts';
import { worded } from './wording.ts';

export const CLOSURE_LIMITS = { days: 366, atOnce: 500, fileBytes: 1024 * 1024, lessonsShown: 200 } as const;

/** A closure, unlike a class, may start at any minute. */
const clockTime = z
  .string()
  .regex(TIME_LABEL, worded('Enter a time like 2:40 PM', '請輸入時間，例如 2:40 PM', '请输入时间，例如 2:40 PM'));

const closureFields = z.object({
  name: requiredText(worded('Give the closure a name', '請為停課命名', '请为停课命名')).describe('Families see it'),
  firstDate: date.describe("In the school's zone"),
  lastDate: clearable(date).optional().describe('The first date if left out'),
  startTime: clearable(clockTime).optional().describe('The start of the first date if left out'),
  endTime: clearable(clockTime).optional().describe('The end of the last date if left out'),
  sparesOnline: flag.optional().describe('Online lessons still take place'),
  compensation: compensation.optional(),
});
export type ClosureFields = z.infer<typeof closureFields>;

const cancelsPastLessons = flag.describe('Whether it also cancels lessons that have begun, which changes past hours');

export const closureBody = closureFields.extend({ cancelsPastLessons: cancelsPastLessons.default(true) });
export type ClosureBody = z.infer<typeof closureBody>;

export const closureChanges = closureFields.partial().extend(closureBody.pick({ cancelsPastLessons: true }).shape);
export type ClosureChanges = z.infer<typeof closureChanges>;

export const closuresBody = z.object({
  closures: z
    .array(closureFields, NOT_A_LIST)
    .min(1, worded('Choose at least one closure', '請最少選擇一項停課', '请至少选择一项停课'))
    .max(
      CLOSURE_LIMITS.atOnce,
      worded(
        `Add at most ${CLOSURE_LIMITS.atOnce} closures at once`,
        `每次最多加入 ${CLOSURE_LIMITS.atOnce} 項停課`,
        `每次最多添加 ${CLOSURE_LIMITS.atOnce} 项停课`,
      ),
    ),
  cancelsPastLessons: cancelsPastLessons.default(false),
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
    sparesOnline: z.boolean(),
    compensation,
    lessonsCancelled: z.int(),
    optOuts: z.int().describe('Classes that meet despite it'),
  })
  .meta({ id: 'Closure' });
export type ClosureView = z.infer<typeof closureSchema>;

export const closureClassSchema = z
  .object({
    id: id.describe('The same as classId'),
    classId: id,
    ...namingFields,
    track: z.string().nullable(),
    ...scheduleFields,
    firstDate: date.nullable(),
    lastDate: date.nullable(),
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
    pastLessons: z.int().describe('Lessons that it newly covers and that have begun, whether cancelled or spared'),
    exceptions: z
      .array(z.object({ lesson: adminLessonSchema, reason: z.string() }))
      .describe('Lessons that stay cancelled, because something else has taken their time'),
    audience: audienceSchema,
    effects: effectsSchema,
  })
  .meta({ id: 'ClosureOutcome' });
export type ClosureOutcome = z.infer<typeof closureOutcomeSchema>;
