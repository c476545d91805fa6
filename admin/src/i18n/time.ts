import { minuteOf, slotOf, type DayAndTime } from '@contract/week.ts';
import { clockWords, meetingsWords } from '@contract/wording.ts';
import { currentLocale, say } from './texts.ts';

/** For `Intl` and `toLocaleString`. */
export function intlLocale(): string {
  return say(['en-GB', 'zh-HK', 'zh-CN']);
}

/** A time of the timetable, like "4:30 PM", which is 下午4:30 in both Chinese scripts. */
export function timeName(time: string): string {
  return minuteName(minuteOf(time));
}

/** Like `timeName`, for the minutes since midnight. */
export function minuteName(minute: number): string {
  return clockWords(minute, currentLocale());
}

/** "Monday 4:30 PM", or every meeting of a class that has several. */
export function slotName(weekly: DayAndTime & { meetings?: DayAndTime[] }): string {
  return meetingsWords((weekly.meetings ?? [weekly]).map(slotOf), currentLocale());
}

/** An ISO instant, or a plain date like 2027-03-01, which is the same day in every zone. */
type When = string;

export interface SchoolTime {
  /** "Hong Kong time". */
  zoneName: string;
  /** "1 Mar 2027". */
  date: (when: When) => string;
  /** "Mon 1 Mar". */
  day: (when: When) => string;
  /** "4:30 PM". */
  time: (when: When) => string;
  /** "Mon 1 Mar 2027". */
  fullDate: (when: When) => string;
  /** "Mon 1 Mar, 4:30 PM". */
  dayTime: (when: When) => string;
  /** "Mon 1 Mar 2027, 4:30 PM". */
  dateTime: (when: When) => string;
  /** "2027-03-01"; today if no instant is given. */
  isoDate: (when?: When) => string;
}

function zoneNameOf(timeZone: string): string {
  if (currentLocale() === 'en') return `${timeZone.split('/').at(-1)?.replaceAll('_', ' ')} time`;
  if (timeZone === 'Asia/Hong_Kong') return say(['', '香港時間', '香港时间']);
  const parts = new Intl.DateTimeFormat(intlLocale(), { timeZone, timeZoneName: 'long' }).formatToParts();
  return parts.find(({ type }) => type === 'timeZoneName')?.value ?? timeZone;
}

/** Fills a pattern whose words are `Intl`'s names for the parts of a date. */
function writer(locale: string, timeZone: string, pattern: string): (when: When) => string {
  const [instants, dates] = [timeZone, 'UTC'].map(
    (zone) =>
      new Intl.DateTimeFormat(locale, {
        timeZone: zone,
        weekday: 'short',
        day: 'numeric',
        month: 'short',
        year: 'numeric',
        hour: 'numeric',
        minute: '2-digit',
      }),
  );
  return (when) => {
    const parts = (when.includes('T') ? instants : dates)?.formatToParts(new Date(when));
    return pattern.replace(/\w+/g, (type) => parts?.find((part) => part.type === type)?.value ?? '');
  };
}

export function schoolTime(timeZone: string): SchoolTime {
  const write = (english: string, chinese: string): ((when: When) => string) =>
    writer(say(['en-US', 'zh-HK', 'zh-CN']), timeZone, say([english, chinese, chinese]));
  const clock = writer('en-US', timeZone, 'hour:minute dayPeriod');
  const time = (when: When): string => timeName(clock(when));
  const fullDate = write('weekday day month year', 'year年month月day日（weekday）');
  const day = write('weekday day month', 'month月day日（weekday）');
  const at = (when: When): string => say([', ', '', '']) + time(when);
  const isoDates = new Intl.DateTimeFormat('sv', { timeZone });
  return {
    zoneName: zoneNameOf(timeZone),
    date: write('day month year', 'year年month月day日'),
    day,
    fullDate,
    time,
    dayTime: (when) => day(when) + at(when),
    dateTime: (when) => fullDate(when) + at(when),
    isoDate: (when) => isoDates.format(when ? new Date(when) : new Date()),
  };
}
