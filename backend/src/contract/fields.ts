/** Building blocks for request and answer schemas. A message is a key of `MESSAGES`, or `worded` for staff. */
import { z } from 'zod';
import { MONTH } from './dates.ts';
import { LIMITS, lengthOf } from './limits.ts';
import { MARKS, parseMark, sortMarks, type Mark } from './marks.ts';
import { MOST_CENTS, PRICE_UNITS } from './money.ts';
import { isTrack } from './tracks.ts';
import { DAYS, isLessonStart, minuteOf } from './week.ts';
import { worded } from './wording.ts';

export const NOT_TEXT = worded('Must be text', '必須是文字', '必须是文字');
export const NOT_A_LIST = worded('Must be a list', '必須是清單', '必须是列表');
const NOT_A_FLAG = worded('Must be true or false', '必須是 true 或 false', '必须是 true 或 false');
const YEAR_RANGE = worded('Enter a year from 2000 to 2099', '請輸入 2000 至 2099 的年份', '请输入 2000 至 2099 的年份');

/** Trimmed text that may be empty. */
export function freeText(max: number = LIMITS.note): z.ZodString {
  return z
    .string(NOT_TEXT)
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
    .string(NOT_TEXT)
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

export const id = z.guid(missingOr(worded('Not a valid id', '編號無效', '编号无效'))).toLowerCase();
export const day = z.enum(
  DAYS,
  missingOr(
    worded('Choose a day from Monday to Sunday', '請選擇星期一至星期日其中一天', '请选择星期一至星期日中的一天'),
  ),
);
export const time = z
  .string(missingOr(NOT_TEXT))
  .refine(
    (label) => isLessonStart(minuteOf(label)),
    missingOr(
      worded(
        'Choose a time from 6:00 AM to 11:00 PM, in steps of five minutes',
        '請選擇上午6:00至晚上11:00之間的時間，以五分鐘為單位',
        '请选择上午6:00至晚上11:00之间的时间，以五分钟为单位',
      ),
    ),
  )
  .meta({ example: '9:30 AM' });

export const meetingSchema = z.object({ day, time }).meta({ id: 'Meeting' });

/** When a class meets. `day` and `time` are the first of its meetings. */
export const scheduleFields = { day, time, meetings: z.array(meetingSchema) };

/** What a class is called. */
export const namingFields = {
  classTypeName: z.string(),
  className: z.string().nullable().describe("The class's own name, if it has one"),
};

export const placeFields = {
  roomName: z.string().nullable().describe('Null when online'),
  roomAddress: z.string().nullable(),
};

export const track = z
  .string(NOT_TEXT)
  .refine(isTrack, worded('This is not a known level', '沒有這個程度', '没有这个级别'));

const isPlausibleYear = (text: string): boolean => text >= '2000' && text < '2100';
export const date = z.iso
  .date(worded('Enter a date like 2027-03-01', '請輸入日期，例如 2027-03-01', '请输入日期，例如 2027-03-01'))
  .refine(isPlausibleYear, YEAR_RANGE);
const NOT_A_MONTH = worded('Enter a month like 2027-03', '請輸入月份，例如 2027-03', '请输入月份，例如 2027-03');
export const month = z.string(NOT_A_MONTH).regex(MONTH, NOT_A_MONTH);

export const instant = z.iso
  .datetime({
    offset: true,
    error: worded(
      'Enter an instant like 2027-03-01T11:00:00Z',
      '請輸入時刻，例如 2027-03-01T11:00:00Z',
      '请输入时刻，例如 2027-03-01T11:00:00Z',
    ),
  })
  .refine(isPlausibleYear, YEAR_RANGE);

function cents(least: number): z.ZodInt {
  const range = `${least} to ${MOST_CENTS}`;
  const message = worded(
    `Enter an amount in whole cents, from ${range}`,
    `請輸入 ${least} 至 ${MOST_CENTS} 的整數（以仙計）`,
    `请输入 ${least} 至 ${MOST_CENTS} 的整数（以分计）`,
  );
  return wholeNumber(least, MOST_CENTS, message).describe('In cents');
}

export const [amount, positiveAmount, signedAmount] = [cents(0), cents(1), cents(-MOST_CENTS)];
export const percent = wholeNumber(
  0,
  100,
  worded('Enter a whole percentage from 0 to 100', '請輸入 0 至 100 的整數百分比', '请输入 0 至 100 的整数百分比'),
);

export const price = z
  .object({
    amount,
    per: z.enum(
      PRICE_UNITS,
      worded('Choose per lesson, month or term', '請選擇按堂、按月或按學期', '请选择按节、按月或按学期'),
    ),
  })
  .meta({ id: 'Price' });

export const flag = z.boolean(NOT_A_FLAG);
/** A boolean in a query string. */
export const queryFlag = z.enum(['true', 'false'], NOT_A_FLAG).transform((text) => text === 'true');

export const webLink = z
  .url({
    protocol: /^https?$/,
    error: worded(
      'Enter a link that starts with https://',
      '請輸入以 https:// 開頭的連結',
      '请输入以 https:// 开头的链接',
    ),
  })
  .max(LIMITS.link, 'text_too_long');

export const timeZone = z
  .string(NOT_TEXT)
  .max(64, 'text_too_long')
  .refine(
    (zone) => {
      try {
        return /^[A-Za-z]/.test(zone) && Boolean(new Intl.DateTimeFormat('en', { timeZone: zone }));
      } catch {
        return false;
      }
    },
    worded(
      'Enter a time zone like Asia/Hong_Kong',
      '請輸入時區，例如 Asia/Hong_Kong',
      '请输入时区，例如 Asia/Hong_Kong',
    ),
  );

const LIMIT_RANGE = worded(
  `limit must be a whole number from 1 to ${LIMITS.pageSize}`,
  `limit 必須是 1 至 ${LIMITS.pageSize} 的整數`,
  `limit 必须是 1 至 ${LIMITS.pageSize} 的整数`,
);
const OFFSET_RANGE = worded(
  'offset must be a whole number, 0 or more',
  'offset 必須是 0 或以上的整數',
  'offset 必须是 0 或以上的整数',
);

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

export const sortOrder = z.enum(
  ['asc', 'desc'],
  worded('order must be asc or desc', 'order 必須是 asc 或 desc', 'order 必须是 asc 或 desc'),
);
export type SortOrder = z.infer<typeof sortOrder>;
export const searchText = freeText(LIMITS.name).optional();

export interface List<Item> {
  items: Item[];
  total: number;
}

/** For a list that is never cut into pages. */
export function whole<Item>(items: Item[]): List<Item> {
  return { items, total: items.length };
}

export function listOf<Item extends z.ZodType>(item: Item): z.ZodType<List<z.infer<Item>>> {
  return z.object({ items: z.array(item), total: z.int() });
}

/** The answer of an action that has nothing to report. */
export const doneSchema = z.object({ done: z.literal(true) }).meta({ id: 'Done' });
export type Done = z.infer<typeof doneSchema>;
export const DONE: Done = { done: true };

export const dryRunQuery = z.object({
  dryRun: queryFlag.optional().describe('Answer with what would happen, and change nothing'),
});
export type DryRunQuery = z.infer<typeof dryRunQuery>;
