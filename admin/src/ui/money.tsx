import { MOST_CENTS, moneyWords, parseAmount, priceWords, type Price, type PriceUnit } from '@contract/money.ts';
import { Box, InputAdornment, TextField } from '@mui/material';
import { useState, type ReactElement } from 'react';
import { useController } from 'react-hook-form';
import { useSchool } from '../api/queries.ts';
import { currentLocale } from '../i18n/texts.ts';
import type { Bound } from './fields.tsx';
import { optionsFrom } from './format.ts';
import { Picker } from './pickers.tsx';
import { PRICE_UNIT_NAMES, t } from './texts.ts';

/** Cents as "HK$1,280". */
export function useMoney(): (cents: number) => string {
  const { currency } = useSchool();
  return (cents) => moneyWords(cents, currency);
}

export function usePriceName(): (price: Price | null | undefined) => string | undefined {
  const { currency } = useSchool();
  return (price) => (price && !faultOf(price.amount, 0) ? priceWords(price, currency, currentLocale()) : undefined);
}

/** Cents; what was typed, if that is no amount; or null for nothing. */
type Amount = number | string | null;

function amountIn(typed: string): Amount {
  return typed.trim() ? (parseAmount(typed) ?? typed) : null;
}

/** The server's own sentence speaks of cents, which nobody types. */
function faultOf(amount: Amount, least: number): string | undefined {
  if (typeof amount !== 'number') return t.notAnAmount;
  if (Math.abs(amount) > MOST_CENTS) return t.amountTooLarge;
  return amount < least ? t.amountTooSmall : undefined;
}

interface Labels {
  label: string;
  helperText?: string;
  required?: boolean;
  autoFocus?: boolean;
}

function AmountField({ value, onChange, error, helperText, ...field }: Bound<Amount> & Labels): ReactElement {
  const [typed, setTyped] = useState('');
  const stored = typeof value === 'number' ? (value / 100).toFixed(value % 100 ? 2 : 0) : (value ?? '');
  const startAdornment = <InputAdornment position="start">{useMoney()(0).replace('0', '')}</InputAdornment>;
  return (
    <TextField
      {...field}
      value={amountIn(typed) === value ? typed : stored}
      onChange={({ target }) => {
        setTyped(target.value);
        onChange(amountIn(target.value));
      }}
      error={Boolean(error)}
      helperText={error ?? helperText}
      slotProps={{ input: { startAdornment }, htmlInput: { inputMode: 'decimal' } }}
    />
  );
}

/** Typed in dollars and held in cents. One that is required is at least a cent, unless `least` says otherwise. */
export function AmountInput({ source, least, ...labels }: Labels & { source: string; least?: number }): ReactElement {
  const validate = (amount: Amount = null): string | undefined =>
    amount === null && !labels.required ? undefined : faultOf(amount, least ?? (labels.required ? 1 : 0));
  const { field, fieldState } = useController({ name: source, rules: { validate } });
  return (
    <AmountField {...labels} value={field.value ?? null} onChange={field.onChange} error={fieldState.error?.message} />
  );
}

/** An amount and what it is for. Without an amount there is no price. */
export function PriceInput({ source, ...labels }: Labels & { source: string }): ReactElement {
  const validate = (price?: Price | null): string | undefined => (price ? faultOf(price.amount, 0) : undefined);
  const { field, fieldState } = useController({ name: source, rules: { validate } });
  const [lastUnit, setLastUnit] = useState<PriceUnit>('lesson');
  const { amount = null, per = lastUnit }: { amount?: Amount; per?: PriceUnit } = field.value ?? {};

  function change(price: { amount: Amount; per: PriceUnit }): void {
    setLastUnit(price.per);
    field.onChange(price.amount === null ? null : price);
  }

  return (
    <Box sx={{ display: 'grid', gridTemplateColumns: 'minmax(0, 3fr) minmax(0, 2fr)', gap: 1 }}>
      <AmountField
        {...labels}
        value={amount}
        onChange={(typed) => change({ amount: typed, per })}
        error={fieldState.error?.message}
      />
      <Picker
        label={t.per}
        options={optionsFrom(PRICE_UNIT_NAMES)}
        value={per}
        onChange={(unit) => change({ amount, per: unit })}
      />
    </Box>
  );
}
