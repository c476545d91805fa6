/** Inputs for react-admin's forms and filters, beside its own `TextInput`, `NumberInput` and `DateInput`. */
import { Box, Checkbox, FormControl, FormControlLabel, FormHelperText, FormLabel, type SxProps } from '@mui/material';
import type { ComponentType, ReactElement } from 'react';
import { useInput } from 'react-admin';
import { ClassPicker } from './ClassPicker.tsx';
import { WIDE, type Bound } from './fields.tsx';
import { LearnerPicker } from './LearnerPicker.tsx';
import { MarkGridEntry } from './MarkGrid.tsx';
import {
  ClassTypePicker,
  DayPicker,
  LengthPicker,
  LevelPicker,
  Picker,
  RoomPicker,
  TermPicker,
  TimePicker,
  TutorPicker,
} from './pickers.tsx';

const AS_IT_IS = (value: unknown): unknown => value ?? null;

/** Ties a control with `value`, `onChange` and `error` to a field. No choice is null. */
export function useBound<Value>(source: string): Bound<Value> {
  const { field, fieldState } = useInput({ source, format: AS_IT_IS });
  function onChange(value: Value): void {
    field.onChange(value);
    // A choice is finished as soon as it is made, so it counts as touched.
    field.onBlur();
  }
  return { value: field.value, onChange, error: fieldState.error?.message };
}

type InputProps<Props> = Omit<Props, keyof Bound<unknown>> & { source: string };

export function inputOf<Props>(Control: ComponentType<Props>): (props: InputProps<Props>) => ReactElement {
  return function Input({ source, ...props }) {
    return <Control {...(props as Props)} {...useBound(source)} />;
  };
}

/** The browser's own select. Its options' labels are never read as keys. */
export const SelectInput = inputOf(Picker<string>);
export const DayInput = inputOf(DayPicker);
export const TimeInput = inputOf(TimePicker);
export const LevelInput = inputOf(LevelPicker);
export const LengthInput = inputOf(LengthPicker);
export const TutorInput = inputOf(TutorPicker);
export const RoomInput = inputOf(RoomPicker);
export const TermInput = inputOf(TermPicker);
export const ClassTypeInput = inputOf(ClassTypePicker);
export const MarksInput = inputOf(MarkGridEntry);
/** These two hold the whole record that was found. */
export const ClassInput = inputOf(ClassPicker);
export const LearnerInput = inputOf(LearnerPicker);

interface TickProps {
  label: string;
  hint?: string;
  sx?: SxProps;
}

function Tick({ value, onChange, error, label, hint, sx = WIDE }: Bound<boolean | null> & TickProps): ReactElement {
  return (
    <Box sx={sx}>
      <FormControlLabel
        label={label}
        control={<Checkbox checked={Boolean(value)} onChange={(_event, on) => onChange(on)} sx={{ py: 0.5 }} />}
      />
      {(error ?? hint) && (
        <FormHelperText error={Boolean(error)} sx={{ mt: 0, ml: '31px' }}>
          {error ?? hint}
        </FormHelperText>
      )}
    </Box>
  );
}

export const CheckboxInput = inputOf(Tick);

interface ExceptionsProps {
  source: string;
  options: { value: string; label: string; hint: string }[];
}

/** A list that starts ticked throughout. It holds the values that are not, so one that arrives later is ticked too. */
export function UntickedInput({ source, options }: ExceptionsProps): ReactElement[] {
  const { value: unticked, onChange } = useBound<string[]>(source);
  return options.map(({ value, ...words }) => (
    <Tick
      key={value}
      {...words}
      sx={{}}
      value={!unticked.includes(value)}
      onChange={(on) => onChange(on ? unticked.filter((other) => other !== value) : [...unticked, value])}
    />
  ));
}

interface CheckboxesProps {
  source: string;
  label: string;
  options: readonly { value: string; label: string }[];
}

/** Holds the ticked values, in the options' order. */
export function CheckboxesInput({ source, label, options }: CheckboxesProps): ReactElement {
  const { value: ticked, onChange, error } = useBound<string[] | null>(source);
  const has = (value: string): boolean => ticked?.includes(value) ?? false;
  const toggle = (toggled: string): void =>
    onChange(options.map(({ value }) => value).filter((value) => has(value) !== (value === toggled)));
  return (
    <FormControl component="fieldset" error={Boolean(error)} sx={{ ...WIDE, display: 'block' }}>
      <FormLabel component="legend" sx={{ typography: 'body2' }}>
        {label}
      </FormLabel>
      {options.map((option) => (
        <FormControlLabel
          key={option.value}
          label={option.label}
          control={<Checkbox checked={has(option.value)} onChange={() => toggle(option.value)} />}
        />
      ))}
      {error && <FormHelperText>{error}</FormHelperText>}
    </FormControl>
  );
}
