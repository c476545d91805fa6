/** A class's weekly meetings, and how an edit carries over to them. */
import { isEqual, range } from 'es-toolkit';
import type { ClassChanges } from '../../contract/classes.ts';
import {
  DAY_MINUTES,
  inWeekOrder,
  minuteOf,
  slotOf,
  weekdayOf,
  weekMinute,
  type DayAndTime,
  type Slot,
} from '../../contract/week.ts';
import { slotWords } from '../../contract/wording.ts';
import { invalid } from '../../platform/http/problem.ts';
import { currentLocale, say } from '../../platform/wording.ts';

/** Its lessons carry its `key`, so they follow it when it moves, whatever becomes of the class's other meetings. */
export interface Meeting extends Slot {
  key: number;
}

type Likeness = (one: Slot, other: Slot) => boolean;

const isSameSlot: Likeness = (one, other) => weekMinute(one) === weekMinute(other);
const CLOSEST_FIRST: Likeness[] = [isSameSlot, (one, other) => one.weekday === other.weekday, () => true];

/** In week order. Each continues the old meeting that is most like it, and the same times again change nothing. */
export function meetingsAt(slots: readonly Slot[], old: readonly Meeting[] = []): Meeting[] {
  const wanted = inWeekOrder(slots).map(({ weekday, startMinute }) => ({ weekday, startMinute }));
  const keys = new Map<Slot, number>();
  const isFree = (key: number): boolean => ![...keys.values()].includes(key);
  for (const isLike of CLOSEST_FIRST) {
    for (const slot of wanted.filter((each) => !keys.has(each))) {
      const continued = inWeekOrder(old).find((meeting) => isFree(meeting.key) && isLike(meeting, slot));
      if (continued) keys.set(slot, continued.key);
    }
  }
  const unused = range(wanted.length).filter(isFree);
  const meetings = wanted.map((slot) => ({ key: keys.get(slot) ?? unused.shift() ?? 0, ...slot }));
  return isEqual(meetings, inWeekOrder(old)) ? [...old] : meetings;
}

/** A `day` or `time` alone moves the first meeting, which stays first, so that a repeat moves no other. */
export function meetingsAfter(
  { day, time, meetings }: Pick<ClassChanges, 'day' | 'time' | 'meetings'>,
  old: readonly Meeting[] = [],
): Meeting[] {
  if (meetings) {
    const agrees = (meeting: DayAndTime): boolean =>
      meeting.day === (day ?? meeting.day) && meeting.time === (time ?? meeting.time);
    if (meetings.some(agrees)) return meetingsAt(meetings.map(slotOf), old);
    throw invalid({
      meetings: say(
        'The day and time are none of the meetings. Send one or the other',
        '所填的星期和時間不在上課時段之內，請只提供其中一項',
        '所填的星期和时间不在上课时段之内，请只提供其中一项',
      ),
    });
  }
  const [first = { key: 0, weekday: 0, startMinute: 0 }, ...others] = old;
  return [
    { ...first, ...(day && { weekday: weekdayOf(day) }), ...(time && { startMinute: minuteOf(time) }) },
    ...others,
  ];
}

/** Why a class cannot meet at these times, if it cannot. */
export function faultInMeetings(slots: readonly Slot[], lessonMinutes: number): string | undefined {
  const inOrder = inWeekOrder(slots);
  for (const [index, slot] of inOrder.entries()) {
    const [when, next] = [slotWords(slot, currentLocale()), inOrder[index + 1]];
    if (slot.startMinute + lessonMinutes > DAY_MINUTES)
      return say(`A lesson on ${when} would run past midnight`, `${when}的課堂會超過午夜`, `${when}的课会超过午夜`);
    if (next && weekMinute(next) < weekMinute(slot) + lessonMinutes)
      return say(
        `The lesson on ${when} would overlap the next one`,
        `${when}的課堂會與下一堂重疊`,
        `${when}的课会与下一节重叠`,
      );
  }
  return undefined;
}
