import type { ChangeEvent, ReactNode } from 'react';
import { useText } from '../locales/LocaleProvider.tsx';
import { TextField } from '../ui/Field.tsx';
import { keepPrefix, PHONE_PREFIX } from './typing.ts';
import type { Controlled } from './useSiteForm.ts';

/** The prefix alone is no more an answer than an empty field. */
export function untouchedPhone(value: string): string | undefined {
  return value.trim() === PHONE_PREFIX ? 'phone_required' : undefined;
}

interface Props extends Controlled<string> {
  hint?: string;
  /** Puts +852 back when the plus sign is erased or typed over. */
  keepsPrefix?: boolean;
}

export function PhoneField({ keepsPrefix = false, onChange, ...rest }: Props): ReactNode {
  const t = useText();

  function onInput({ target: { value }, nativeEvent }: ChangeEvent<HTMLInputElement>): void {
    const inputType = nativeEvent instanceof InputEvent ? nativeEvent.inputType : '';
    onChange(keepsPrefix ? keepPrefix(rest.value, value, inputType) : value);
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
