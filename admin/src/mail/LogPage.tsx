import { Alert, Button, Stack } from '@mui/material';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { can } from '../api/auth-provider.ts';
import { api, call } from '../api/client.ts';
import { useAction } from '../api/useAction.ts';
import { useSchoolTime } from '../ui/format.ts';
import { PageHeader } from '../ui/page.tsx';
import { useMailOverview } from './mail-queries.ts';
import { MailList } from './MailList.tsx';
import { MailSettings } from './MailSettings.tsx';
import { t } from './texts.ts';

function Undelivered({ count }: { count: number }): ReactElement {
  const retry = useAction(() => call(api.POST('/api/admin/emails/retry')), {
    success: ({ retried }) => t.wasRetried(retried),
    failure: t.retryFailed,
  });
  const button = (
    <Button
      size="small"
      variant="outlined"
      disabled={retry.isPending}
      onClick={() => retry.run()}
      sx={{ whiteSpace: 'nowrap' }}
    >
      {t.retryAll}
    </Button>
  );
  return (
    <Alert role="note" severity="error" action={button}>
      {t.undelivered(count)}
    </Alert>
  );
}

export default function LogPage(): ReactElement {
  const { data: overview } = useMailOverview();
  return (
    <>
      <PageHeader title={t.title} subtitle={t.lead(useSchoolTime().zoneName)} />
      <Stack spacing={2} sx={{ mb: 2.5, '&:empty': { mb: 0 } }}>
        {overview?.transport === 'inbox' && (
          <Alert role="note" severity="warning">
            {t.noServer} {can('list', 'inbox') && <Link to="/mail/inbox">{t.inbox}</Link>}
          </Alert>
        )}
        {overview?.isHeld && (
          <Alert role="note" severity="warning">
            {t.onHold}
          </Alert>
        )}
        {overview && overview.problems > 0 && <Undelivered count={overview.problems} />}
        {can('edit', 'settings') && <MailSettings />}
      </Stack>
      <MailList shelf="emails" />
    </>
  );
}
