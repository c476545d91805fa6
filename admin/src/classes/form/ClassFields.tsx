import { LIMITS } from '@contract/limits.ts';
import { parseTrack } from '@contract/tracks.ts';
import type { ReactElement } from 'react';
import { useClassTypes } from '../../api/queries.ts';
import { FieldGrid, NumberEntry, TextEntry, WIDE, type Bound, type Fields } from '../../ui/fields.tsx';
import { Panel } from '../../ui/page.tsx';
import { ClassTypePicker, DayPicker, LengthPicker, LevelPicker, TimePicker, TutorPicker } from '../../ui/pickers.tsx';
import { LABELS, type ClassValues } from './class-values.ts';

interface ClassFieldsProps {
  fields: Fields<ClassValues>;
  /** Of an existing class. A new one takes the lesson length of each class type that is chosen. */
  enrolled?: number;
}

export function ClassFields({ fields: { values, set, bind }, enrolled }: ClassFieldsProps): ReactElement {
  const { data: types = [] } = useClassTypes();
  const type = types.find(({ id }) => id === values.classTypeId);
  const fewest = Math.max(LIMITS.minSpots, enrolled ?? 0);

  function field<Name extends keyof ClassValues>(name: Name): Bound<ClassValues[Name]> & { label: string } {
    return { ...bind(name), label: LABELS[name] };
  }

  function chooseType(classTypeId: string): void {
    const chosen = types.find(({ id }) => id === classTypeId);
    set({
      classTypeId,
      ...(parseTrack(values.track)?.language !== chosen?.language && { track: '' }),
      ...(chosen && enrolled === undefined && { lessonMinutes: chosen.lessonMinutes }),
    });
  }

  return (
    <>
      <Panel title="Class">
        <FieldGrid>
          <ClassTypePicker required helperText={type?.description} {...field('classTypeId')} onChange={chooseType} />
          <NumberEntry
            required
            input={{ min: fewest, max: LIMITS.maxSpots }}
            helperText={`${fewest} to ${LIMITS.maxSpots}. Recommended: 3 to 8 students`}
            {...field('totalSpots')}
          />
          <DayPicker required {...field('day')} />
          <TimePicker required {...field('time')} />
        </FieldGrid>
      </Panel>
      <Panel title="Details" subtitle="All optional">
        <FieldGrid>
          <LevelPicker
            language={type?.language}
            helperText="Lets waiting students be matched to it"
            {...field('track')}
          />
          <TutorPicker language={type?.language} {...field('tutorId')} />
          <TextEntry type="date" helperText="Empty: it starts at once" {...field('firstDate')} />
          <TextEntry type="date" helperText="Empty: it runs until it is cancelled" {...field('lastDate')} />
          <LengthPicker {...field('lessonMinutes')} />
          <TextEntry placeholder="HK$280 a lesson" {...field('feeNote')} />
          <TextEntry
            type="url"
            placeholder="https://"
            helperText="Shown to members only"
            sx={WIDE}
            {...field('meetingLink')}
          />
        </FieldGrid>
      </Panel>
    </>
  );
}
