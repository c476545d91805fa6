import { TextField, type SxProps } from '@mui/material';
import type { ReactElement } from 'react';

interface DateFieldProps {
  label: string;
  type?: 'date' | 'time';
  value: string;
  onChange: (value: string) => void;
  onBlur?: () => void;
  min?: string;
  helperText?: string;
  sx?: SxProps;
}

/** The browser's own date or time field. */
export function DateField({ type = 'date', onChange, min, ...field }: DateFieldProps): ReactElement {
  return (
    <TextField
      {...field}
      type={type}
      onChange={(event) => onChange(event.target.value)}
      slotProps={{ inputLabel: { shrink: true }, htmlInput: { min } }}
    />
  );
}
