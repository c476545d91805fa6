/** Between a closure as staff write it, in the school's days and times, and its instants. */
import { CLOSURE_LIMITS, clockMinuteOf, type ClosureBody, type ClosureDraft } from '../../contract/closures.ts';
import { timeLabel } from '../../contract/week.ts';
import { invalid } from '../../platform/http/problem.ts';
import { addDays, instantOf, schoolMoment } from '../../platform/school-time.ts';
import type { Span } from '../lessons/plan-lessons.ts';

export interface ClosureTimes extends Span {
  /** Null unless the closure is of whole days. */
  firstDate: string | null;
  lastDate: string | null;
}

export function timesOf(body: Omit<ClosureBody, 'name'>, timeZone: string): ClosureTimes {
  const { firstDate, startTime, endTime } = body;
  const lastDate = body.lastDate ?? firstDate;
  if (lastDate < firstDate) throw invalid({ lastDate: 'The last date is before the first date' });
  if (lastDate >= addDays(firstDate, CLOSURE_LIMITS.days))
    throw invalid({ lastDate: 'A closure lasts a year at most' });
  const startsAt = instantOf(firstDate, startTime ? clockMinuteOf(startTime) : 0, timeZone);
  const endsAt = instantOf(lastDate, endTime ? clockMinuteOf(endTime) : 24 * 60, timeZone);
  if (endsAt <= startsAt) throw invalid({ endTime: 'The closure must end after it starts' });
  const days = startTime || endTime ? { firstDate: null, lastDate: null } : { firstDate, lastDate };
  return { startsAt, endsAt, ...days };
}

export function draftOf(name: string, { startsAt, endsAt }: Span, timeZone: string): ClosureDraft {
  const firstDate = schoolMoment(startsAt, timeZone).date;
  const lastDate = schoolMoment(new Date(endsAt.getTime() - 1), timeZone).date;
  const wholeDays = { startsAt: instantOf(firstDate, 0, timeZone), endsAt: instantOf(lastDate, 24 * 60, timeZone) };
  const unlessAt = (instant: Date, edge: Date): string | null =>
    instant.getTime() === edge.getTime() ? null : timeLabel(schoolMoment(instant, timeZone).startMinute);
  return {
    name,
    firstDate,
    lastDate,
    startTime: unlessAt(startsAt, wholeDays.startsAt),
    endTime: unlessAt(endsAt, wholeDays.endsAt),
  };
}
