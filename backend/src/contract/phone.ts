import { parsePhoneNumberFromString } from 'libphonenumber-js/min';
import { z } from 'zod';
import type { MessageKey } from './messages.ts';

export type PhoneReading = { phone: string } | { error: MessageKey };

/** Drops what people and their phones put around the digits, and writes an international prefix as `+`. */
function compact(typed: string): string {
  return typed
    .normalize('NFKC')
    .replace(/[\p{Cf}\p{Pd}\s.]/gu, '')
    .replace(/(\d)\(0\)/, '$1')
    .replace(/[()[\]]/g, '')
    .replace(/^00/, '+');
}

/** Gives E.164. Without `needsCountryCode`, a bare eight-digit number is a Hong Kong one. */
export function readPhone(typed: string, { needsCountryCode = false } = {}): PhoneReading {
  const compacted = compact(typed);
  if (!compacted) return { error: 'phone_required' };
  const text = needsCountryCode ? compacted : compacted.replace(/^(?:852)?(\d{8})$/, '+852$1');
  if (!text.startsWith('+')) return { error: 'phone_country_code' };
  if (text.length < 8 || text.length > 16) return { error: 'phone_length' };
  if (!/^\+\d+$/.test(text)) return { error: 'phone_digits' };

  // Length is checked and number ranges are not: ranges change faster than their list is updated.
  const parsed = parsePhoneNumberFromString(text);
  const isShortHongKong = parsed?.countryCallingCode === '852' && parsed.nationalNumber.length !== 8;
  return parsed?.isPossible() && !isShortHongKong ? { phone: parsed.number } : { error: 'phone_invalid' };
}

export function phoneField(options?: { needsCountryCode: boolean }): z.ZodType<string, string> {
  return z.string('phone_required').transform((typed, context) => {
    const reading = readPhone(typed, options);
    if ('phone' in reading) return reading.phone;
    context.addIssue(reading.error);
    return z.NEVER;
  });
}
