import { Alert, Stack, Tab, Tabs } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import { Link } from 'react-router';
import { useSchoolTime } from '../ui/format.ts';
import { PageHeader } from '../ui/page.tsx';
import { useMailOverview } from './mail-queries.ts';
import { MailList } from './MailList.tsx';
import { MailSamples } from './MailSamples.tsx';
import { MailSettings } from './MailSettings.tsx';

function MailPage({ path, children }: { path: string; children: ReactNode }): ReactElement {
  const { data: overview } = useMailOverview();
  const hasInbox = overview?.transport === 'inbox';
  const tabs = {
    '/mail': 'Log',
    ...((hasInbox || path === '/mail/inbox') && { '/mail/inbox': 'Built-in inbox' }),
    '/mail/samples': 'Samples',
  };
  return (
    <>
      <PageHeader title="Mail" subtitle={`Who was told what, in ${useSchoolTime().zoneName}`} />
      <Stack spacing={2}>
        {hasInbox && (
          <Alert role="note" severity="warning">
            No mail server is set up, so nobody receives mail. It stays in the built-in inbox, which only admins can
            read. To send it, whoever runs the server sets SMTP_URL.
          </Alert>
        )}
        {overview?.isHeld && (
          <Alert role="note" severity="warning">
            Outgoing mail is on hold. Nothing is lost: it goes out when you switch the hold off.
          </Alert>
        )}
        <MailSettings />
        <Tabs value={path} aria-label="Mail">
          {Object.entries(tabs).map(([to, label]) => (
            <Tab key={to} value={to} label={label} component={Link} to={to} />
          ))}
        </Tabs>
        {children}
      </Stack>
    </>
  );
}

export function LogPage(): ReactElement {
  return (
    <MailPage path="/mail">
      <MailList shelf="log" />
    </MailPage>
  );
}

export function InboxPage(): ReactElement {
  return (
    <MailPage path="/mail/inbox">
      <MailList shelf="inbox" />
    </MailPage>
  );
}

export function SamplesPage(): ReactElement {
  return (
    <MailPage path="/mail/samples">
      <MailSamples />
    </MailPage>
  );
}
