import { LIMITS } from '@contract/limits.ts';
import { hasTrack } from '@contract/tracks.ts';
import type { ReactElement } from 'react';
import { DateInput, NumberInput, TextInput } from 'react-admin';
import { useFormContext, useWatch } from 'react-hook-form';
import { useClassTypes } from '../../api/queries.ts';
import { common } from '../../i18n/common.ts';
import { VISIBILITY_NAMES } from '../../i18n/names.ts';
import { FieldGrid, WIDE } from '../../ui/fields.tsx';
import { optionsFrom } from '../../ui/format.ts';
import {
  CheckboxInput,
  LengthInput,
  LevelInput,
  RoomInput,
  SelectInput,
  TermInput,
  TutorInput,
  useBound,
} from '../../ui/inputs.tsx';
import { PriceInput, usePriceName } from '../../ui/money.tsx';
import { Panel } from '../../ui/page.tsx';
import { ClassTypePicker } from '../../ui/pickers.tsx';
import type { ClassValues } from './class-values.ts';
import { MeetingInputs } from './MeetingInputs.tsx';
import { FIELD_NAMES, t, VISIBILITY_HINTS } from './texts.ts';

function named(source: keyof ClassValues): { source: string; label: string } {
  return { source, label: FIELD_NAMES[source] };
}

/** `enrolled` is an existing class's. A new one takes the lesson length of each class type that is chosen. */
export function ClassInputs({ enrolled }: { enrolled?: number }): ReactElement {
  const { data: types = [] } = useClassTypes();
  const { setValue } = useFormContext<ClassValues>();
  const { track, visibility = 'public' } = useWatch<ClassValues>();
  const typeField = useBound<string>('classTypeId');
  const type = types.find(({ id }) => id === typeField.value);
  const usualPrice = usePriceName()(type?.price);
  const [min, max] = [Math.max(LIMITS.minSpots, enrolled ?? 0), LIMITS.maxSpots];

  function chooseType(classTypeId: string): void {
    const chosen = types.find(({ id }) => id === classTypeId);
    typeField.onChange(classTypeId);
    if (track && !(chosen && hasTrack(chosen, track))) setValue('track', null, { shouldDirty: true });
    if (chosen && enrolled === undefined) setValue('lessonMinutes', chosen.lessonMinutes, { shouldDirty: true });
  }

  return (
    <>
      <Panel title={common.class}>
        <FieldGrid>
          <ClassTypePicker required helperText={type?.description} {...typeField} onChange={chooseType} />
          <NumberInput {...named('totalSpots')} min={min} max={max} helperText={t.spotsHint(min, max)} isRequired />
          <MeetingInputs />
          <RoomInput source="roomId" />
        </FieldGrid>
      </Panel>
      <Panel title={t.details} subtitle={t.allOptional}>
        <FieldGrid>
          <TextInput {...named('name')} helperText={t.nameHint} />
          <SelectInput
            {...named('visibility')}
            options={optionsFrom(VISIBILITY_NAMES)}
            helperText={VISIBILITY_HINTS[visibility]}
          />
          <LevelInput source="track" type={type} helperText={t.levelHint} />
          <TutorInput source="tutorId" language={type?.language} />
          <DateInput {...named('firstDate')} helperText={t.firstDateHint} />
          <DateInput {...named('lastDate')} helperText={t.lastDateHint} />
          <LengthInput source="lessonMinutes" />
          <PriceInput {...named('price')} helperText={usualPrice && t.usualPrice(usualPrice)} />
          <TextInput {...named('feeNote')} placeholder={t.feeExample} />
          <TermInput source="termId" />
          <TextInput {...named('meetingLink')} type="url" placeholder="https://" helperText={t.linkHint} sx={WIDE} />
          <CheckboxInput {...named('allowsTrials')} hint={t.trialsHint} />
        </FieldGrid>
      </Panel>
    </>
  );
}
