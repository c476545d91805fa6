import type { ChangeEvent, ReactNode } from 'react';
import { useText } from '../locales/LocaleProvider.tsx';
import { TextField } from '../ui/Field.tsx';
import type { Controlled } from './useSiteForm.ts';

export const PHONE_PREFIX = '+852';

/** The prefix alone is no more an answer than an empty field. */
export function untouchedPhone(value: string): string | undefined {
  return value.trim() === PHONE_PREFIX ? 'phone_required' : undefined;
}

interface Props extends Controlled<string> {
  hint?: string;
  /** Puts +852 back when the plus sign is erased. */
  keepsPrefix?: boolean;
}

export function PhoneField({ keepsPrefix = false, onChange, ...rest }: Props): ReactNode {
  const t = useText();

  // A number that autofill or a paste puts in stays as it is: adding a plus to 9123 4567 would make it Indian.
  function onInput({ target: { value }, nativeEvent }: ChangeEvent<HTMLInputElement>): void {
    const erased = nativeEvent instanceof InputEvent && nativeEvent.inputType.startsWith('delete');
    const lostPlus = !value || (erased && rest.value.includes('+') && !value.includes('+'));
    onChange(keepsPrefix && lostPlus ? PHONE_PREFIX : value);
  }

  return (
    <TextField
      label={t.fields.phone}
      type="tel"
      autoComplete="tel"
      placeholder="+852 9123 4567"
      required
      onChange={onInput}
      {...rest}
    />
  );
}
