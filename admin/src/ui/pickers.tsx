import { LOCALES, LOCALE_NAMES } from '@contract/choices.ts';
import type { AdminClassType } from '@contract/class-types.ts';
import { LIMITS } from '@contract/limits.ts';
import { halfHoursOf, WIDEST_GRID } from '@contract/marks.ts';
import { TRACKS, type Language, type Track } from '@contract/tracks.ts';
import { EARLIEST_START, LATEST_START, minutesFrom, TIME_STEP, timeLabel, type Day } from '@contract/week.ts';
import { TextField, type SxProps } from '@mui/material';
import type { ReactElement, ReactNode, Ref } from 'react';
import { useClassTypes, useRooms, useTerms, useTutors } from '../api/queries.ts';
import { common } from '../i18n/common.ts';
import { classTypeName, DAY_NAMES, trackName } from '../i18n/names.ts';
import { minuteName } from '../i18n/time.ts';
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

type Options<Value extends string> = readonly (Value | { value: Value; label: string })[];

interface ChoiceProps<Value extends string> extends PickerProps<Value> {
  options: Options<Value>;
  /** Rarer choices, under a heading of their own after the usual ones. */
  more?: { label: string; options: Options<Value> };
}

function optionElements(options: Options<string>): ReactElement[] {
  return options
    .map((option) => (typeof option === 'string' ? { value: option, label: option } : option))
    .map(({ value, label }) => (
      <option key={value} value={value}>
        {label}
      </option>
    ));
}

/** The browser's own select, which is the best one on a phone. */
export function Picker<Value extends string>(props: ChoiceProps<Value>): ReactElement {
  const { options, more, value, onChange, empty, error, helperText, ...field } = props;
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
      {optionElements(options)}
      {more && <optgroup label={more.label}>{optionElements(more.options)}</optgroup>}
    </TextField>
  );
}

export function DayPicker(props: PickerProps<Day>): ReactElement {
  return <Picker label={common.day} options={optionsFrom(DAY_NAMES)} {...props} />;
}

export function timeOptions(minutes: number[]): Options<string> {
  return minutes.map((minute) => ({ value: timeLabel(minute), label: minuteName(minute) }));
}

const HALF_HOURS = halfHoursOf(WIDEST_GRID);
const OTHER_STARTS = minutesFrom(EARLIEST_START, LATEST_START, TIME_STEP).filter(
  (minute) => !HALF_HOURS.includes(minute),
);

export function TimePicker(props: PickerProps): ReactElement {
  return (
    <Picker
      label={common.time}
      options={timeOptions(HALF_HOURS)}
      more={{ label: t.otherTimes, options: timeOptions(OTHER_STARTS) }}
      helperText={useSchoolTime().zoneName}
      {...props}
    />
  );
}

/** A class type's own levels come first. */
export function LevelPicker({ type, ...props }: PickerProps & { type?: AdminClassType }): ReactElement {
  const optionOf = ({ track }: { track: Track }): { value: Track; label: string } => ({
    value: track,
    label: trackName(track),
  });
  const builtIn = TRACKS.filter(({ language }) => !type || language === type.language).map(optionOf);
  const choices = type?.levels.length
    ? { options: type.levels.map(optionOf), more: { label: t.builtInLevels, options: builtIn } }
    : { options: builtIn };
  return <Picker label={common.level} empty={common.anyLevel} {...choices} {...props} />;
}

/** Active rooms, and the chosen one in any case. A school without rooms is not asked. */
export function RoomPicker(props: PickerProps): ReactElement | null {
  const options = (useRooms().data ?? [])
    .filter(({ id, isActive }) => isActive || id === props.value)
    .map(({ id, name }) => ({ value: id, label: name }));
  return options.length > 0 ? <Picker label={common.room} empty={common.online} options={options} {...props} /> : null;
}

export function TermPicker(props: PickerProps): ReactElement | null {
  const options = (useTerms().data ?? []).map(({ id, name }) => ({ value: id, label: name }));
  return options.length > 0 ? <Picker label={common.term} empty={common.none} options={options} {...props} /> : null;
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

const USUAL_LENGTHS = [30, 45, 60, 75, 90, 120, 150, 180];
const OTHER_LENGTHS = minutesFrom(LIMITS.minLessonMinutes, LIMITS.maxLessonMinutes, TIME_STEP).filter(
  (minutes) => !USUAL_LENGTHS.includes(minutes),
);

function lengthOptions(lengths: number[]): Options<string> {
  return lengths.map((minutes) => ({ value: String(minutes), label: common.minutes(minutes) }));
}

export function LengthPicker({ value, onChange, error }: Bound<number>): ReactElement {
  return (
    <Picker
      label={t.lessonLength}
      options={lengthOptions(USUAL_LENGTHS)}
      more={{ label: t.otherLengths, options: lengthOptions(OTHER_LENGTHS) }}
      value={String(value)}
      onChange={(minutes) => onChange(Number(minutes))}
      error={error}
    />
  );
}
