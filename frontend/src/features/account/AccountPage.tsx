import type { ReactNode } from 'react';
import { useAccount } from '../../api/session.ts';
import { useLocale } from '../../locales/LocaleProvider.tsx';
import { Page } from '../../ui/Page.tsx';
import { DataSection } from './DataSection.tsx';
import { LearnersSection } from './LearnersSection.tsx';
import { MailSection, ProfileSection } from './ProfileSections.tsx';
import { EmailSection, PasswordSection } from './SignInSections.tsx';

export function AccountPage(): ReactNode {
  const { locale, text: t } = useLocale();
  const { prefs } = useAccount();
  return (
    <Page title={t.account.title} lead={t.account.lead}>
      <ProfileSection />
      <LearnersSection />
      {/* The header can change the language too, and this form then starts again from it. */}
      <MailSection key={prefs.language ?? locale} />
      <EmailSection />
      <PasswordSection />
      <DataSection />
    </Page>
  );
}
