import type { AdminClass } from '@contract/classes.ts';
import { useClassTypes, useTutors } from '../../api/queries.ts';
import { common } from '../../i18n/common.ts';
import { classTypeName, DAY_NAMES, trackName } from '../../i18n/names.ts';
import { timeName } from '../../i18n/time.ts';
import { isDate } from '../../lessons/dates.ts';
import { useSchoolTime } from '../../ui/format.ts';
import { FIELD_NAMES } from './texts.ts';

type Field = keyof typeof FIELD_NAMES;
export const FIELDS = Object.keys(FIELD_NAMES) as Field[];

/** A class as its form holds it. */
export type ClassValues = Partial<Pick<AdminClass, Field>>;

/** Puts each of a form's values into words. One that is not filled in is undefined. */
export function useDescribe(): (values: ClassValues) => Record<Field, string | undefined> {
  const { data: types = [] } = useClassTypes();
  const { data: tutors = [] } = useTutors();
  const { date } = useSchoolTime();
  const dateOf = (text?: string | null): string | undefined => (isDate(text) ? date(text) : text || undefined);
  return (values) => ({
    classTypeId: classTypeName(types.find(({ id }) => id === values.classTypeId)?.name ?? '') || undefined,
    day: values.day && DAY_NAMES[values.day],
    time: values.time && timeName(values.time),
    totalSpots: values.totalSpots?.toString(),
    lessonMinutes: common.minutes(values.lessonMinutes ?? 0),
    track: values.track ? trackName(values.track) : undefined,
    tutorId: tutors.find(({ id }) => id === values.tutorId)?.name,
    firstDate: dateOf(values.firstDate),
    lastDate: dateOf(values.lastDate),
    meetingLink: values.meetingLink || undefined,
    feeNote: values.feeNote || undefined,
  });
}
