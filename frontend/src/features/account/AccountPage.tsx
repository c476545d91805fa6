import type { ReactNode } from 'react';
import { useText } from '../../locales/LocaleProvider.tsx';
import { Page } from '../../ui/Page.tsx';
import { ChannelsSection, GuardianSection } from './ContactSections.tsx';
import { DataSection } from './DataSection.tsx';
import { LearnersSection } from './LearnersSection.tsx';
import { MailSection, ProfileSection } from './ProfileSections.tsx';
import { EmailSection, PasswordSection } from './SignInSections.tsx';

export function AccountPage(): ReactNode {
  const t = useText();
  return (
    <Page title={t.account.title} lead={t.account.lead}>
      <ProfileSection />
      <LearnersSection />
      <ChannelsSection />
      <MailSection />
      <GuardianSection />
      <EmailSection />
      <PasswordSection />
      <DataSection />
    </Page>
  );
}
