import { LOCALES, LOCALE_NAMES } from '@contract/choices.ts';
import { TRACKS, type Language } from '@contract/tracks.ts';
import { TIMES, type Day } from '@contract/week.ts';
import { TextField, type SxProps } from '@mui/material';
import type { ReactElement, ReactNode, Ref } from 'react';
import { useClassTypes, useTutors } from '../api/queries.ts';
import { common } from '../i18n/common.ts';
import { classTypeName, DAY_NAMES, trackName } from '../i18n/names.ts';
import { timeName } from '../i18n/time.ts';
import type { Bound } from './fields.tsx';
import { optionsFrom, useSchoolTime } from './format.ts';
import { t } from './texts.ts';

export const LOCALE_OPTIONS = LOCALES.map((value) => ({ value, label: LOCALE_NAMES[value] }));

/** `''` stands for no choice. */
export interface PickerProps<Value extends string = string> {
  value: Value | '' | null | undefined;
  onChange: (value: Value) => void;
  label?: string;
  /** The words for no choice, like "All". Without them there is no such option once a choice is made. */
  empty?: string;
  error?: string;
  helperText?: ReactNode;
  required?: boolean;
  disabled?: boolean;
  inputRef?: Ref<HTMLElement>;
  sx?: SxProps;
}

interface ChoiceProps<Value extends string> extends PickerProps<Value> {
  options: readonly (Value | { value: Value; label: string })[];
}

/** The browser's own select, which is the best one on a phone. */
export function Picker<Value extends string>(props: ChoiceProps<Value>): ReactElement {
  const { options, value, onChange, empty, error, helperText, ...field } = props;
  return (
    <TextField
      {...field}
      select
      value={value ?? ''}
      onChange={(event) => onChange(event.target.value as Value)}
      error={Boolean(error)}
      helperText={error ?? helperText}
      slotProps={{ select: { native: true }, inputLabel: { shrink: true } }}
    >
      {(empty !== undefined || !value) && <option value="">{empty ?? t.select}</option>}
      {options
        .map((option) => (typeof option === 'string' ? { value: option, label: option } : option))
        .map((option) => (
          <option key={option.value} value={option.value}>
            {option.label}
          </option>
        ))}
    </TextField>
  );
}

export function DayPicker(props: PickerProps<Day>): ReactElement {
  return <Picker label={common.day} options={optionsFrom(DAY_NAMES)} {...props} />;
}

export function TimePicker(props: PickerProps): ReactElement {
  return (
    <Picker
      label={common.time}
      options={TIMES.map((value) => ({ value, label: timeName(value) }))}
      helperText={useSchoolTime().zoneName}
      {...props}
    />
  );
}

export function LevelPicker({ language, ...props }: PickerProps & { language?: Language }): ReactElement {
  const options = TRACKS.filter((entry) => !language || entry.language === language).map(({ track }) => ({
    value: track,
    label: trackName(track),
  }));
  return <Picker label={common.level} empty={common.anyLevel} options={options} {...props} />;
}

/** Active tutors who teach the language, and the chosen one in any case. */
export function TutorPicker({ language, ...props }: PickerProps & { language?: Language }): ReactElement {
  const { data = [], isError } = useTutors();
  const options = data
    .filter(
      ({ id, isActive, languages }) => id === props.value || (isActive && (!language || languages.includes(language))),
    )
    .map(({ id, name }) => ({ value: id, label: name }));
  const error = props.error ?? (isError ? t.tutorsFailed : undefined);
  return <Picker label={common.tutor} empty={common.noTutor} options={options} {...props} error={error} />;
}

/** Active class types, and the chosen one in any case. */
export function ClassTypePicker(props: PickerProps): ReactElement {
  const { data = [], isError } = useClassTypes();
  const options = data
    .filter(({ id, isActive }) => isActive || id === props.value)
    .map(({ id, name }) => ({ value: id, label: classTypeName(name) }));
  const error = props.error ?? (isError ? t.classTypesFailed : undefined);
  return <Picker label={common.classType} options={options} {...props} error={error} />;
}

const LENGTHS = [30, 60, 90, 120, 150, 180].map((minutes) => ({
  value: String(minutes),
  label: common.minutes(minutes),
}));

export function LengthPicker({ value, onChange, error }: Bound<number>): ReactElement {
  return (
    <Picker
      label={t.lessonLength}
      options={LENGTHS}
      value={String(value)}
      onChange={(minutes) => onChange(Number(minutes))}
      error={error}
    />
  );
}
