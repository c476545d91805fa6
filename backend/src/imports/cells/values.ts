/** Readers for the cells that need no vocabulary of their own. Each gives the value or throws a `RowError`. */
import type { z } from 'zod';
import { classBody } from '../../contract/classes.ts';
import { lessonMinutes } from '../../contract/class-types.ts';
import { date, emailField, freeText, id, webLink } from '../../contract/fields.ts';
import { LIMITS } from '../../contract/limits.ts';
import { readPhone } from '../../contract/phone.ts';
import { addDays } from '../../platform/school-time.ts';
import { EXCEL_EPOCH } from '../../platform/spreadsheets/sheet.ts';
import { sentenceFor } from '../../platform/wording.ts';
import { RowError, folded, quoted } from './text.ts';

function refused(text: string, keyOrSentence: string): RowError {
  const why = sentenceFor(keyOrSentence).replace(/[.。]$/, '');
  return new RowError(
    `${quoted(text)} cannot be used. ${why}.`,
    `不能使用 ${quoted(text)}：${why}。`,
    `不能使用 ${quoted(text)}：${why}。`,
  );
}

/** Holds a cell to the rule that the same field has in a form. */
function checked<Value>(schema: z.ZodType<Value>, text: string, value: unknown = text): Value {
  const result = schema.safeParse(value);
  if (!result.success) throw refused(text, result.error.issues[0]?.message ?? 'Invalid input');
  return result.data;
}

const shortText = freeText(LIMITS.name);
const longText = freeText(LIMITS.note);
const email = emailField();

export const readText = (text: string): string => checked(shortText, text);
export const readLabel = (text: string): string => checked(freeText(LIMITS.shortName), text);
export const readRemarks = (text: string): string => checked(longText, text);
export const readLink = (text: string): string => checked(webLink, text);
export const readKey = (text: string): string => checked(id, text);
export const readSeats = (text: string): number => checked(classBody.shape.totalSpots, text, Number(folded(text)));

export function readEmail(text: string): string {
  return checked(email, text, folded(text).replace(/^mailto:|^[^<>@]*<(?=.*>$)|>$/g, ''));
}

export function readPhoneCell(text: string): string {
  const plain = folded(text)
    // What people do to stop Excel from making a number of it, and what Excel does when they don't.
    .replace(/^'|^="(.*)"$/, '$1')
    .replace(/^(\d{8,}|\d{1,3}(?:,\d{3}){2,})(?:[.,]00?)?$/, (_, digits: string) => digits.replaceAll(',', ''));
  if (/^[+-]?\d(?:[.,]\d+)?e\+?\d+$/.test(plain)) {
    throw new RowError(
      `${quoted(text)} is a number that Excel shortened, and its last digits are lost. Format the column as Text and type it again.`,
      `${quoted(text)} 被 Excel 縮短，最後幾位數字已遺失。請把該欄設為文字格式，再重新輸入。`,
      `${quoted(text)} 被 Excel 缩短，最后几位数字已丢失。请把该列设为文本格式，再重新输入。`,
    );
  }
  const reading = readPhone(plain);
  if ('error' in reading) throw refused(text, reading.error);
  return reading.phone;
}

export function readLength(text: string): number {
  const plain = folded(text);
  const [, minutes] = /^(\d+)(?:\.0+)? ?(?:m|mins?|minutes?|分鐘|分钟|分)?$/.exec(plain) ?? [];
  const [, hours] = /^(\d(?:\.\d+)?) ?(?:h|hrs?|hours?|小時|小时)$/.exec(plain) ?? [];
  const [, clockHours, clockMinutes] = /^(\d\d?):(\d\d)(?::00)?$/.exec(plain) ?? [];
  return checked(
    lessonMinutes,
    text,
    Number(minutes ?? Math.round(Number(hours ?? clockHours) * 60) + Number(clockMinutes ?? 0)),
  );
}

const MONTHS = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec'];

function datePartsOf(text: string): (string | number | undefined)[] {
  const plain = folded(text).replace(/(?:,? |t)(?:[上下]午 ?)?\d\d?:\d\d(?::\d\d)?(?: ?[ap]m)?$/, '');
  if (/^\d{5}$/.test(plain)) return addDays(EXCEL_EPOCH, Number(plain)).split('-');
  const yearFirst = /^(\d{4}) ?[-/.年] ?(\d\d?) ?[-/.月] ?(\d\d?) ?[日號号]?$/.exec(plain);
  if (yearFirst) return yearFirst.slice(1);

  const [, first = '', second = '', year] =
    /^(\d\d?|[a-z]{3,9})(?:st|nd|rd|th)?[-/., ]+(\d\d?|[a-z]{3,9})(?:st|nd|rd|th)?[-/., ]+(?:20)?(\d\d)$/.exec(plain) ??
    [];
  const [firstMonth, secondMonth] = [first, second].map((word) => MONTHS.indexOf(word.slice(0, 3)) + 1);
  if (firstMonth || Number(second) > 12) return [`20${year}`, firstMonth || first, second];
  if (year && !secondMonth && Number(first) <= 12 && Number(first) !== Number(second)) {
    throw new RowError(
      `${quoted(text)} could be day/month or month/day. Write it like 2027-03-01 or 1 Mar 2027.`,
      `${quoted(text)} 可能是日/月或月/日。請寫成 2027-03-01。`,
      `${quoted(text)} 可能是日/月或月/日。请写成 2027-03-01。`,
    );
  }
  return [`20${year}`, secondMonth || second, first];
}

export function readDate(text: string): string {
  const parts = datePartsOf(text).map((part) => String(part).padStart(2, '0'));
  return checked(date, text, parts.join('-'));
}
