import type { RegisterBody } from '@contract/accounts.ts';
import type { Locale } from '@contract/choices.ts';
import type { ReactNode } from 'react';
import { api, call } from '../api/client.ts';
import { switchAccount } from '../api/session.ts';
import { viewerZone } from '../time/zones.ts';
import { EmailField, NameField, NEW_PASSWORD, NewPasswordFields } from './fields.tsx';
import { signUp } from './log-in.ts';
import type { SiteForm } from './useSiteForm.ts';

export const NEW_ACCOUNT = { name: '', email: '', phone: '', ...NEW_PASSWORD };

/** The language and zone of this browser become those of the account's mail. */
export async function register(details: RegisterBody, language: Locale): Promise<void> {
  const body = { ...details, prefs: { language, timeZone: viewerZone() } };
  switchAccount(await signUp(details, () => call(api.POST('/api/auth/register', { body }))));
}

interface Props {
  field: SiteForm<typeof NEW_ACCOUNT>['field'];
  phone: ReactNode;
}

export function RegistrationFields({ field, phone }: Props): ReactNode {
  return (
    <>
      <NameField {...field('name')} />
      <EmailField {...field('email')} />
      {phone}
      <NewPasswordFields field={field} />
    </>
  );
}
