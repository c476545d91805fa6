import type { AdminClass } from '@contract/classes.ts';
import type { DayAndTime } from '@contract/week.ts';
import { useClassTypes, useRooms, useTerms, useTutors } from '../../api/queries.ts';
import { common } from '../../i18n/common.ts';
import { classTypeName, DAY_NAMES, trackName, VISIBILITY_NAMES } from '../../i18n/names.ts';
import { timeName } from '../../i18n/time.ts';
import { isDate } from '../../lessons/dates.ts';
import { listed, useSchoolTime } from '../../ui/format.ts';
import { usePriceName } from '../../ui/money.tsx';
import { t, FIELD_NAMES } from './texts.ts';

type Field = keyof typeof FIELD_NAMES;
export const FIELDS = Object.keys(FIELD_NAMES) as Field[];

/** A class as its form holds it. */
export type ClassValues = Partial<Pick<AdminClass, Exclude<Field, 'meetings'>> & { meetings: Partial<DayAndTime>[] }>;

export function isChosen(meeting: Partial<DayAndTime>): meeting is DayAndTime {
  return Boolean(meeting.day && meeting.time);
}

function meetingWords({ day, time }: Partial<DayAndTime>): string | undefined {
  if (day && time) return t.schedule(DAY_NAMES[day], timeName(time));
  return day ? DAY_NAMES[day] : (time && timeName(time)) || undefined;
}

/** Puts each of a form's values into words. One that is not filled in is undefined. */
export function useDescribe(): (values: ClassValues) => Record<Field, string | undefined> {
  const { data: types = [] } = useClassTypes();
  const { data: tutors = [] } = useTutors();
  const { data: rooms = [] } = useRooms();
  const { data: terms = [] } = useTerms();
  const [{ date }, priceName] = [useSchoolTime(), usePriceName()];
  const dateOf = (text?: string | null): string | undefined => (isDate(text) ? date(text) : text || undefined);
  return (values) => ({
    classTypeId: classTypeName(types.find(({ id }) => id === values.classTypeId)?.name ?? '') || undefined,
    meetings: listed(values.meetings?.map(meetingWords) ?? []) || undefined,
    roomId: rooms.find(({ id }) => id === values.roomId)?.name ?? (rooms.length > 0 ? common.online : undefined),
    name: values.name || undefined,
    visibility: values.visibility && VISIBILITY_NAMES[values.visibility],
    allowsTrials: values.allowsTrials ? t.yes : undefined,
    termId: terms.find(({ id }) => id === values.termId)?.name,
    totalSpots: values.totalSpots?.toString(),
    lessonMinutes: common.minutes(values.lessonMinutes ?? 0),
    track: values.track ? trackName(values.track) : undefined,
    tutorId: tutors.find(({ id }) => id === values.tutorId)?.name,
    firstDate: dateOf(values.firstDate),
    lastDate: dateOf(values.lastDate),
    meetingLink: values.meetingLink || undefined,
    price: priceName(values.price),
    feeNote: values.feeNote || undefined,
  });
}
