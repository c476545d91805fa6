import type { ComponentProps, ReactNode } from 'react';
import { useText } from '../locales/LocaleProvider.tsx';
import { TextField } from '../ui/Field.tsx';
import type { Faults } from './useSiteForm.ts';

type Props = Partial<ComponentProps<typeof TextField>>;

export function NameField(props: Props): ReactNode {
  return <TextField label={useText().fields.name} autoComplete="name" required {...props} />;
}

export function EmailField(props: Props): ReactNode {
  return <TextField label={useText().fields.email} type="email" autoComplete="email" required {...props} />;
}

export function PasswordField(props: Props): ReactNode {
  const t = useText();
  return <TextField label={t.fields.password} type="password" autoComplete="current-password" required {...props} />;
}

export const NEW_PASSWORD = { password: '', confirmPassword: '' };

export function checkConfirmation({ password, confirmPassword }: typeof NEW_PASSWORD): Faults {
  return password === confirmPassword ? {} : { confirmPassword: 'password_mismatch' };
}

interface NewPasswordProps {
  field: (name: keyof typeof NEW_PASSWORD) => Props;
  label?: string;
}

export function NewPasswordFields({ field, label }: NewPasswordProps): ReactNode {
  const t = useText();
  return (
    <div className="columns">
      <PasswordField
        label={label ?? t.fields.password}
        hint={t.fields.passwordHint}
        autoComplete="new-password"
        {...field('password')}
      />
      <PasswordField label={t.fields.confirmPassword} autoComplete="new-password" {...field('confirmPassword')} />
    </div>
  );
}
