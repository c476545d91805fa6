import { trackLabel } from '@contract/tracks.ts';
import { useClassTypes, useTutors } from '../../api/queries.ts';
import { useSchoolTime } from '../../ui/format.ts';
import type { ClassValues } from './class-values.ts';

/** Puts each of a form's values into words. One that is not filled in is undefined. */
export function useDescribe(): (values: ClassValues) => Record<keyof ClassValues, string | undefined> {
  const { data: types = [] } = useClassTypes();
  const { data: tutors = [] } = useTutors();
  const { date } = useSchoolTime();
  // A date field passes through years like 20277 while it is typed in.
  const dateOf = (text: string): string | undefined => (/^\d{4}-/.test(text) ? date(text) : text || undefined);
  return (values) => ({
    classTypeId: types.find(({ id }) => id === values.classTypeId)?.name,
    day: values.day || undefined,
    time: values.time || undefined,
    totalSpots: Number.isNaN(values.totalSpots) ? undefined : String(values.totalSpots),
    lessonMinutes: `${values.lessonMinutes} minutes`,
    track: values.track ? trackLabel(values.track) : undefined,
    tutorId: tutors.find(({ id }) => id === values.tutorId)?.name,
    firstDate: dateOf(values.firstDate),
    lastDate: dateOf(values.lastDate),
    meetingLink: values.meetingLink || undefined,
    feeNote: values.feeNote || undefined,
  });
}
