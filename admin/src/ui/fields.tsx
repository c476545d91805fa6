import { Box, Checkbox, FormControlLabel, TextField, Typography, type TextFieldProps } from '@mui/material';
import { useState, type ReactElement, type ReactNode } from 'react';
import type { Action } from '../api/useAction.ts';

export interface Bound<Value> {
  value: Value;
  onChange: (value: Value) => void;
  error?: string;
}

export interface Fields<Values> {
  values: Values;
  /** Those that differ from the stored values. */
  changes: Partial<Values>;
  set: (edits: Partial<Values>) => void;
  /** The props of one field. */
  bind: <Name extends keyof Values & string>(name: Name) => Bound<Values[Name]>;
}

/** What has been typed over `stored`. The server judges it, and its refusal stays on a field until the next edit. */
export function useFields<Values extends object>(
  stored: Values,
  action: Pick<Action, 'fieldErrors' | 'error' | 'reset'>,
): Fields<Values> {
  const [edits, setEdits] = useState<Partial<Values>>({});
  const values = { ...stored, ...edits };
  const changed = Object.entries(edits).filter(
    ([name, value]) => String(value) !== String(stored[name as keyof Values]),
  );
  function set(next: Partial<Values>): void {
    setEdits((earlier) => ({ ...earlier, ...next }));
    if (action.error) action.reset();
  }
  return {
    values,
    changes: Object.fromEntries(changed) as Partial<Values>,
    set,
    bind: (name) => ({
      value: values[name],
      onChange: (value) => set({ [name]: value } as unknown as Partial<Values>),
      error: action.fieldErrors[name],
    }),
  };
}

/** Two fields across, or one on a phone. */
export function FieldGrid({ children }: { children: ReactNode }): ReactElement {
  const gridTemplateColumns = { xs: 'minmax(0, 1fr)', sm: 'repeat(2, minmax(0, 1fr))' };
  return <Box sx={{ display: 'grid', gridTemplateColumns, gap: 2.5, pt: 1 }}>{children}</Box>;
}

export const WIDE = { gridColumn: '1 / -1' };

type Looks = Pick<TextFieldProps, 'label' | 'helperText' | 'required' | 'placeholder' | 'sx' | 'autoFocus'>;

interface TextProps extends Looks, Bound<string> {
  type?: 'email' | 'url' | 'date' | 'number' | 'search';
  /** Makes it a text area of at least this height. */
  rows?: number;
  input?: { min?: number; max?: number };
}

export function TextEntry({ onChange, error, helperText, rows, input, ...field }: TextProps): ReactElement {
  return (
    <TextField
      {...field}
      {...(rows && { multiline: true, minRows: rows, maxRows: 12 })}
      onChange={(event) => onChange(event.target.value)}
      error={Boolean(error)}
      helperText={error ?? helperText}
      slotProps={{ inputLabel: { shrink: true }, htmlInput: input }}
    />
  );
}

/** An empty field is NaN, which JSON sends as null. */
export function NumberEntry({
  value,
  onChange,
  ...field
}: Looks & Bound<number> & Pick<TextProps, 'input'>): ReactElement {
  return (
    <TextEntry
      {...field}
      type="number"
      value={Number.isNaN(value) ? '' : String(value)}
      onChange={(text) => onChange(text === '' ? Number.NaN : Number(text))}
    />
  );
}

export function Tick({
  value,
  onChange,
  label,
  hint,
}: Bound<boolean> & { label: string; hint?: string }): ReactElement {
  return (
    <Box sx={WIDE}>
      <FormControlLabel
        label={label}
        control={<Checkbox checked={value} onChange={(_event, checked) => onChange(checked)} sx={{ py: 0.5 }} />}
      />
      {hint && (
        <Typography variant="caption" component="p" sx={{ ml: '31px', color: 'text.secondary' }}>
          {hint}
        </Typography>
      )}
    </Box>
  );
}

/** Calls `onSubmit` for the submit button and for Enter, and leaves all checking to the server. */
export function Form({ onSubmit, children }: { onSubmit: () => void; children: ReactNode }): ReactElement {
  return (
    <form
      noValidate
      style={{ display: 'contents' }}
      onSubmit={(event) => {
        event.preventDefault();
        // React passes the event on to a form around a dialog, portal or not.
        event.stopPropagation();
        onSubmit();
      }}
    >
      {children}
    </form>
  );
}
