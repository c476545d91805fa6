import { date } from '@contract/fields.ts';

/** A date field holds years like 0020 while it is being typed. */
export function isDate(text: string | null | undefined): text is string {
  return date.safeParse(text).success;
}
