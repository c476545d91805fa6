import type { Locale } from '../../contract/choices.ts';
import { rangeLabel, type TimeRange } from '../../contract/ranges.ts';
import type { SchoolSettings } from '../../contract/settings.ts';
import { inWeekOrder, type Slot } from '../../contract/week.ts';
import { clockWords, dateWords, dayWords, inLanguage, slotWords } from '../../contract/wording.ts';
import { DAY } from '../../platform/clock.ts';
import { addDays, instantOf, schoolMoment, type SchoolMoment } from '../../platform/school-time.ts';
import type { Lines } from './letter.ts';

export interface Reader {
  name: string;
  /** The school's, if they chose none. */
  locale?: Locale | null;
  timeZone?: string | null;
}

const zoneNames = new Map<string, string>();

function genericZoneName(locale: Locale, timeZone: string): string {
  const key = `${locale} ${timeZone}`;
  const name =
    zoneNames.get(key) ??
    new Intl.DateTimeFormat(locale === 'zh-Hant' ? 'zh-HK' : locale, { timeZone, timeZoneName: 'longGeneric' })
      .formatToParts()
      .find(({ type }) => type === 'timeZoneName')?.value ??
    timeZone;
  zoneNames.set(key, name);
  return name;
}

/** Speaks to one reader: in their language, in the school's time, and in their own time too when it differs. */
export class Voice {
  readonly locale: Locale;

  constructor(
    readonly reader: Reader,
    readonly school: SchoolSettings,
    private readonly publicUrl: string,
    private readonly now: Date,
  ) {
    this.locale = reader.locale ?? school.language;
  }

  /** Takes every language at once, so that no text can lack a translation. */
  say<Words>(english: Words, traditional: Words, simplified: Words): Words {
    return inLanguage(this.locale, english, traditional, simplified);
  }

  /** A learner inside a sentence: "you" for someone who books for themselves, and otherwise their name. */
  whom(learnerName: string): string {
    return learnerName === this.reader.name ? this.say('you', '你', '你') : learnerName;
  }

  /** Opens an English sentence: "You have", or "Sample Child has". */
  who(learnerName: string, verb: 'has' | 'is'): string {
    return learnerName === this.reader.name ? `You ${verb === 'has' ? 'have' : 'are'}` : `${learnerName} ${verb}`;
  }

  link(path: string): string {
    return `${this.publicUrl}${path}`;
  }

  join(items: string[]): string {
    return items.join(this.say(', ', '、', '、'));
  }

  /** "Tutor: Sample Tutor" */
  labelled(label: string, value: string): string {
    return `${label}${this.say(': ', '：', '：')}${value}`;
  }

  zone(): string {
    const { timeZone } = this.school;
    return timeZone === 'Asia/Hong_Kong'
      ? this.say('Hong Kong time', '香港時間', '香港时间')
      : genericZoneName(this.locale, timeZone);
  }

  day(weekday: number): string {
    return dayWords(weekday, this.locale);
  }

  clock(minute: number): string {
    return clockWords(minute, this.locale);
  }

  /** "Tuesday 7:00 PM" */
  slot(slot: Slot): string {
    return slotWords(slot, this.locale);
  }

  /** "2 March 2027", from an ISO date. */
  date(date: string): string {
    return dateWords(date, this.locale);
  }

  /** "Tuesday 2 March 2027, 7:00 PM", in the school's zone. */
  moment(instant: Date): string {
    return this.dated(schoolMoment(instant, this.school.timeZone));
  }

  /** An instant with its zone, and the reader's own time if they are abroad. */
  when(instant: Date): Lines {
    const own = this.ownMoment(instant);
    return [this.moment(instant), this.zone(), ...(own ? [this.yours(this.dated(own))] : [])];
  }

  /** Like `when`, inside a sentence. */
  whenInline(instant: Date): string {
    const [moment, ...qualifiers] = this.when(instant);
    return this.locale === 'en' ? `${moment} (${qualifiers.join('. ')})` : `${moment}（${qualifiers.join('；')}）`;
  }

  /** A weekly time. Clocks change abroad, so the reader's own time is given for one named date. */
  weekly(slot: Slot, onDate = this.nextOccurrence(slot)): Lines {
    const own = this.ownMoment(onDate);
    return [this.slot(slot), this.zone(), ...(own ? [this.yours(this.slot(own) + this.asOf(own))] : [])];
  }

  /** A line for each meeting, if there are several. */
  meetings(slots: readonly Slot[], onDate?: Date): Lines {
    const [only, another] = slots;
    if (only && !another) return this.weekly(only, onDate);
    const each = inWeekOrder(slots).map((slot) => this.weekly(slot));
    return [...each.flatMap((lines) => lines.slice(0, 1)), this.zone(), ...each.flatMap((lines) => lines.slice(2))];
  }

  /** One day's ranges, and each again in the reader's own time if they are abroad. */
  ranges(ranges: TimeRange[]): Lines {
    const label = (range: TimeRange): string => rangeLabel(range, (minute) => this.clock(minute));
    const converted = ranges.flatMap((range) => {
      const own = this.ownMoment(this.nextOccurrence(range));
      return own ? [{ ...own, endMinute: own.startMinute + range.endMinute - range.startMinute }] : [];
    });
    const own = this.join(converted.map((range) => this.onDay(range.weekday, label(range))));
    return [this.join(ranges.map(label)), ...(converted[0] ? [this.yours(own + this.asOf(converted[0]))] : [])];
  }

  /** When a class would next meet, today included. */
  nextMeeting(slots: readonly Slot[]): Date {
    const starts = slots.map((slot) => +this.nextOccurrence(slot)).flatMap((start) => [start - 7 * DAY, start]);
    return new Date(Math.min(...starts.filter((start) => start > +this.now)));
  }

  private onDay(weekday: number, time: string): string {
    return `${this.day(weekday)}${this.say(' ', '', '')}${time}`;
  }

  private asOf(moment: SchoolMoment): string {
    const date = this.date(moment.date);
    return this.say(` (as of ${date})`, `（以${date}計）`, `（以${date}计）`);
  }

  private dated({ date, weekday, startMinute }: SchoolMoment): string {
    return this.locale === 'en'
      ? `${this.day(weekday)} ${this.date(date)}, ${this.clock(startMinute)}`
      : `${this.date(date)}${this.day(weekday)} ${this.clock(startMinute)}`;
  }

  private yours(time: string): string {
    return this.say(`Your time: ${time}`, `你的當地時間：${time}`, `你的当地时间：${time}`);
  }

  private ownMoment(instant: Date): SchoolMoment | undefined {
    const { timeZone } = this.reader;
    if (!timeZone || timeZone === this.school.timeZone) return undefined;
    const own = schoolMoment(instant, timeZone);
    const school = schoolMoment(instant, this.school.timeZone);
    return own.date === school.date && own.startMinute === school.startMinute ? undefined : own;
  }

  private nextOccurrence({ weekday, startMinute }: Slot): Date {
    const today = schoolMoment(this.now, this.school.timeZone);
    return instantOf(addDays(today.date, (weekday - today.weekday + 7) % 7 || 7), startMinute, this.school.timeZone);
  }
}
