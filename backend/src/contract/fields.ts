/** Building blocks for request and answer schemas. A message is a key of `MESSAGES` or a sentence for staff. */
import { z } from 'zod';
import { LIMITS, lengthOf } from './limits.ts';
import { DAYS, MARKS, TIMES, parseMark, sortMarks, type Mark } from './week.ts';

/** Trimmed text that may be empty. */
export function freeText(max: number = LIMITS.note): z.ZodString {
  return z
    .string('Must be text')
    .trim()
    .refine((text) => lengthOf(text) <= max, 'text_too_long');
}

export function requiredText(whenMissing: string, max: number = LIMITS.name, whenLong = 'text_too_long'): z.ZodString {
  return z
    .string(whenMissing)
    .trim()
    .min(1, { error: whenMissing, abort: true })
    .refine((text) => lengthOf(text) <= max, whenLong);
}

export function emailField(whenInvalid = 'email_invalid', whenMissing = 'email_required'): z.ZodString {
  return requiredText(whenMissing, LIMITS.email, whenInvalid).toLowerCase().regex(z.regexes.email, whenInvalid);
}

export function wholeNumber(min: number, max: number, message: string): z.ZodInt {
  return z.int(message).min(min, message).max(max, message);
}

/** A cleared form field arrives as an empty string; it is stored as null. */
export function clearable(schema: z.ZodType<string, string>): z.ZodType<string | null, string | null> {
  return z
    .string('Must be text')
    .nullable()
    .transform((text) => text?.trim() || null)
    .pipe(schema.nullable());
}

export function marksField(whenEmpty: string | null): z.ZodType<Mark[], Mark[]> {
  return z
    .array(z.string('slot_unknown'), whenEmpty ?? 'slot_unknown')
    .min(whenEmpty ? 1 : 0, whenEmpty ?? undefined)
    .max(MARKS.length * 2, 'slot_unknown')
    .refine((marks) => marks.every((mark) => parseMark(mark)), 'slot_unknown')
    .overwrite(sortMarks)
    .meta({ example: ['Monday-9:30 AM', 'Monday-10:00 AM'] });
}

function missingOr(message: string): { error: (issue: { input?: unknown }) => string } {
  return {
    error: ({ input }) => (input === undefined || input === null || input === '' ? 'fill_all_fields' : message),
  };
}

export const id = z.guid(missingOr('Not a valid id')).toLowerCase();
export const day = z.enum(DAYS, missingOr('Choose a day from Monday to Sunday'));
export const time = z
  .string(missingOr('Must be text'))
  .refine((label) => TIMES.includes(label), missingOr('Choose a half hour from 8:00 AM to 8:00 PM'))
  .meta({ example: '9:30 AM' });

const isPlausibleYear = (text: string): boolean => text >= '2000' && text < '2100';
export const date = z.iso
  .date('Enter a date like 2027-03-01')
  .refine(isPlausibleYear, 'Enter a year from 2000 to 2099');
export const instant = z.iso
  .datetime({ offset: true, error: 'Enter an instant like 2027-03-01T11:00:00Z' })
  .refine(isPlausibleYear, 'Enter a year from 2000 to 2099');

export const flag = z.boolean('Must be true or false');
/** A boolean in a query string. */
export const queryFlag = z.enum(['true', 'false'], 'Must be true or false').transform((text) => text === 'true');

export const webLink = z
  .url({ protocol: /^https?$/, error: 'Enter a link that starts with https://' })
  .max(LIMITS.link, 'text_too_long');

export const timeZone = z
  .string('Must be text')
  .max(64, 'text_too_long')
  .refine((zone) => {
    try {
      return /^[A-Za-z]/.test(zone) && Boolean(new Intl.DateTimeFormat('en', { timeZone: zone }));
    } catch {
      return false;
    }
  }, 'Enter a time zone like Asia/Hong_Kong');

const LIMIT_RANGE = `limit must be a whole number from 1 to ${LIMITS.pageSize}`;
const OFFSET_RANGE = 'offset must be a whole number, 0 or more';

export const pageQuery = z.object({
  limit: z.coerce
    .number(LIMIT_RANGE)
    .int(LIMIT_RANGE)
    .min(1, LIMIT_RANGE)
    .max(LIMITS.pageSize, LIMIT_RANGE)
    .default(100),
  offset: z.coerce.number(OFFSET_RANGE).int(OFFSET_RANGE).min(0, OFFSET_RANGE).max(1e9, OFFSET_RANGE).default(0),
});
export type PageQuery = z.infer<typeof pageQuery>;

export const sortOrder = z.enum(['asc', 'desc'], 'order must be asc or desc');
export type SortOrder = z.infer<typeof sortOrder>;
export const searchText = freeText(LIMITS.name).optional();

export interface List<Item> {
  items: Item[];
  total: number;
}

export function listOf<Item extends z.ZodType>(item: Item): z.ZodType<List<z.infer<Item>>> {
  return z.object({ items: z.array(item), total: z.int() });
}

/** The answer of an action that has nothing to report. */
export const doneSchema = z.object({ done: z.literal(true) }).meta({ id: 'Done' });
export type Done = z.infer<typeof doneSchema>;
export const DONE: Done = { done: true };
