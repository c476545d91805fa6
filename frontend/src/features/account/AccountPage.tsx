import type { ReactNode } from 'react';
import { useAccount, useSchool } from '../../api/session.ts';
import { useText } from '../../locales/LocaleProvider.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { Page } from '../../ui/Page.tsx';
import { AuthenticatorSection } from './AuthenticatorSection.tsx';
import { ChannelsSection, GuardianSection } from './ContactSections.tsx';
import { DataSection } from './DataSection.tsx';
import { LearnersSection } from './LearnersSection.tsx';
import { LoginsSection } from './LoginsSection.tsx';
import { MailSection, ProfileSection } from './ProfileSections.tsx';
import { EmailSection, PasswordSection } from './SignInSections.tsx';

export function AccountPage(): ReactNode {
  const t = useText();
  const { role, hasSecondFactor } = useAccount();
  const isRequired = useSchool().requireSecondFactor && role !== 'student';
  return (
    <Page title={t.account.title} lead={t.account.lead}>
      <Notice tone="warning">{isRequired && !hasSecondFactor && t.messages.second_factor_setup_required}</Notice>
      {isRequired && <AuthenticatorSection />}
      <ProfileSection />
      <LearnersSection />
      <ChannelsSection />
      <MailSection />
      <GuardianSection />
      <EmailSection />
      <PasswordSection />
      {!isRequired && <AuthenticatorSection />}
      <LoginsSection />
      <DataSection />
    </Page>
  );
}
