/** What stands between a borrowed browser and an account: its password or, without one, a fresh login link. */
import type { ComponentProps, ReactNode } from 'react';
import { Link } from 'react-router';
import { useAccount } from '../../api/session.ts';
import { PasswordField } from '../../forms/fields.tsx';
import { useText } from '../../locales/LocaleProvider.tsx';

export function useProofDefault(): { currentPassword?: string } {
  return useAccount().hasPassword ? { currentPassword: '' } : {};
}

export function Proof({
  field,
}: {
  field: (name: 'currentPassword') => ComponentProps<typeof PasswordField>;
}): ReactNode {
  const t = useText();
  if (useAccount().hasPassword)
    return <PasswordField label={t.account.currentPassword} {...field('currentPassword')} />;
  return (
    <p className="small muted">
      {t.account.needsFreshLink} <Link to="/phone-login">{t.auth.askForNewLink}</Link>
    </p>
  );
}
