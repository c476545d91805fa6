/** Between a closure as staff write it, in the school's days and times, and its instants. */
import { CLOSURE_LIMITS, type ClosureDraft, type ClosureFields } from '../../contract/closures.ts';
import { minuteOf, timeLabel } from '../../contract/week.ts';
import { invalid } from '../../platform/http/problem.ts';
import { addDays, instantOf, schoolMoment } from '../../platform/school-time.ts';
import { say } from '../../platform/wording.ts';
import { refuseDatesOutOfOrder } from '../catalog/dates.ts';
import type { Span } from '../lessons/plan-lessons.ts';

export interface ClosureTimes extends Span {
  /** Null unless the closure is of whole days. */
  firstDate: string | null;
  lastDate: string | null;
}

export function timesOf(body: Omit<ClosureFields, 'name'>, timeZone: string): ClosureTimes {
  const { firstDate, startTime, endTime } = body;
  const lastDate = body.lastDate ?? firstDate;
  refuseDatesOutOfOrder(firstDate, lastDate);
  if (lastDate >= addDays(firstDate, CLOSURE_LIMITS.days))
    throw invalid({ lastDate: say('A closure lasts a year at most', '停課最長為一年', '停课最长为一年') });
  const startsAt = instantOf(firstDate, startTime ? minuteOf(startTime) : 0, timeZone);
  const endsAt = instantOf(lastDate, endTime ? minuteOf(endTime) : 24 * 60, timeZone);
  if (endsAt <= startsAt)
    throw invalid({
      endTime: say(
        'The closure must end after it starts',
        '停課的結束時間必須遲於開始時間',
        '停课的结束时间必须晚于开始时间',
      ),
    });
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
