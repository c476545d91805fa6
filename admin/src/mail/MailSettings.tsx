import { Alert, Button, FormControlLabel, Stack, Switch } from '@mui/material';
import { Send } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { api, call } from '../api/client.ts';
import { useAction } from '../api/useAction.ts';
import { ConfirmDialog } from '../ui/ConfirmDialog.tsx';
import { plural } from '../ui/format.ts';
import { Row } from '../ui/page.tsx';
import { hasProblem, useEmail, useMailOverview } from './mail-queries.ts';

function TestOutcome({ id }: { id: string }): ReactElement {
  const { data: mail, isError } = useEmail('log', id);
  if (isError) return <Alert severity="error">Failed to check on the test mail. The mail log has its status.</Alert>;
  if (mail && hasProblem(mail)) {
    return (
      <Alert severity="error" sx={{ whiteSpace: 'pre-line', overflowWrap: 'anywhere' }}>
        {mail.lastError}
      </Alert>
    );
  }
  if (mail?.status === 'held') return <Alert severity="warning">The test mail is held with the rest.</Alert>;
  if (mail?.status !== 'sent') return <Alert severity="info">Sending the test mail...</Alert>;
  return (
    <Alert severity="success">
      {mail.isInInbox
        ? 'The test mail is in the built-in inbox.'
        : `The mail server accepted the test mail to ${mail.toAddress}.`}
    </Alert>
  );
}

function HoldSwitch(): ReactElement {
  const { data: overview, refetch } = useMailOverview();
  const [isReleasing, setReleasing] = useState(false);
  const hold = useAction((holdMail: boolean) => call(api.PATCH('/api/admin/settings', { body: { holdMail } })), {
    success: (_, holdMail) => (holdMail ? 'Outgoing mail is on hold' : 'Mail is going out again'),
    failure: 'Failed to save settings',
    onSuccess: () => setReleasing(false),
  });

  async function toggle(holdMail: boolean): Promise<void> {
    // Counted afresh, since mail has been piling up while the page was open.
    if (holdMail || (await refetch()).data?.held === 0) hold.run(holdMail);
    else setReleasing(true);
  }

  return (
    <>
      <FormControlLabel
        label="Hold all outgoing mail"
        disabled={!overview}
        control={<Switch checked={overview?.isHeld ?? false} onChange={(_, checked) => toggle(checked)} />}
      />
      {isReleasing && (
        <ConfirmDialog
          title="Release held mail?"
          confirmLabel="Release"
          disabled={hold.isPending}
          onConfirm={() => hold.run(false)}
          onClose={() => setReleasing(false)}
        >
          {`This sends up to ${plural(overview?.held ?? 0, 'mail')}. Any that are no longer true are left out.`}
        </ConfirmDialog>
      )}
    </>
  );
}

/** The hold switch and the test mail. Both act at once. */
export function MailSettings(): ReactElement {
  const [testId, setTestId] = useState<string>();
  const test = useAction(() => call(api.POST('/api/admin/mail/test')), {
    failure: 'Failed to send the test mail',
    onSuccess: ({ id }) => setTestId(id),
  });
  return (
    <Stack spacing={1.5}>
      <Row sx={{ justifyContent: 'space-between' }}>
        <HoldSwitch />
        <Button variant="outlined" startIcon={<Send size={16} />} disabled={test.isPending} onClick={() => test.run()}>
          Send test mail
        </Button>
      </Row>
      {testId && <TestOutcome id={testId} />}
    </Stack>
  );
}
