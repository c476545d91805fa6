/** Readers for the cells that need no vocabulary of their own. Each gives the value or throws a `Fault`. */
import type { z } from 'zod';
import { classBody } from '../../contract/classes.ts';
import { lessonMinutes } from '../../contract/class-types.ts';
import { date, emailField, freeText, id, webLink } from '../../contract/fields.ts';
import { sentenceFor } from '../../platform/wording.ts';
import { LIMITS } from '../../contract/limits.ts';
import { readPhone } from '../../contract/phone.ts';
import { addDays } from '../../platform/school-time.ts';
import { Fault, folded, quoted } from './text.ts';

function refused(text: string, keyOrSentence: string): Fault {
  return new Fault(`${quoted(text)} cannot be used. ${sentenceFor(keyOrSentence).replace(/\.?$/, '.')}`);
}

/** Holds a cell to the rule that the same field has in a form. */
function checked<Value>(schema: z.ZodType<Value>, text: string, value: unknown = text): Value {
  const result = schema.safeParse(value);
  if (!result.success) throw refused(text, result.error.issues[0]?.message ?? 'Invalid input');
  return result.data;
}

const shortText = freeText(LIMITS.name);
const email = emailField();

export const readText = (text: string): string => checked(shortText, text);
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
    throw new Fault(
      `${quoted(text)} is a number that Excel shortened, and its last digits are lost. Format the column as Text and type it again.`,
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
  return checked(lessonMinutes, text, Number(minutes ?? Number(hours ?? clockHours) * 60 + Number(clockMinutes ?? 0)));
}

const MONTHS = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec'];

/** Excel counts days from here. */
export const EXCEL_EPOCH = '1899-12-30';

function datePartsOf(text: string): (string | number | undefined)[] {
  const plain = folded(text).replace(/[ t]00:00(?::00)?$/, '');
  if (/^\d{5}$/.test(plain)) return addDays(EXCEL_EPOCH, Number(plain)).split('-');
  const yearFirst = /^(\d{4}) ?[-/.年] ?(\d\d?) ?[-/.月] ?(\d\d?) ?[日號号]?$/.exec(plain);
  if (yearFirst) return yearFirst.slice(1);

  const [, first = '', second = '', year] =
    /^(\d\d?|[a-z]{3,9})(?:st|nd|rd|th)?[-/., ]+(\d\d?|[a-z]{3,9})(?:st|nd|rd|th)?[-/., ]+(?:20)?(\d\d)$/.exec(plain) ??
    [];
  const [firstMonth, secondMonth] = [first, second].map((word) => MONTHS.indexOf(word.slice(0, 3)) + 1);
  if (firstMonth || Number(second) > 12) return [`20${year}`, firstMonth || first, second];
  if (year && !secondMonth && Number(first) <= 12 && Number(first) !== Number(second)) {
    throw new Fault(`${quoted(text)} could be day/month or month/day. Write it like 2027-03-01 or 1 Mar 2027.`);
  }
  return [`20${year}`, secondMonth || second, first];
}

export function readDate(text: string): string {
  const parts = datePartsOf(text).map((part) => String(part).padStart(2, '0'));
  return checked(date, text, parts.join('-'));
}
