import type { ClosureDraft } from '@contract/closures.ts';
import { schoolTime, timeName } from '../i18n/time.ts';
import { t } from './texts.ts';

/** Plain dates read the same in every zone. */
const { day, fullDate } = schoolTime('UTC');

/** "Fri 26 Mar 2027", "Tue 2 Mar 2027, 2:40 PM to midnight" or "Sat 6 Feb to Tue 9 Feb 2027". */
export function closureLabel({ firstDate, lastDate, startTime, endTime }: ClosureDraft): string {
  const at = (date: string, time: string | null): string => (time ? t.at(date, timeName(time)) : date);
  const last = fullDate(lastDate);
  if (firstDate !== lastDate) return t.range(at(day(firstDate), startTime), at(last, endTime));
  if (startTime) return t.range(at(last, startTime), endTime ? timeName(endTime) : t.midnight);
  return endTime ? t.until(last, timeName(endTime)) : last;
}
