import { Alert, Button, FormControlLabel, Stack, Switch } from '@mui/material';
import { Send } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { api, call } from '../api/client.ts';
import { useSchool } from '../api/queries.ts';
import { useAction } from '../api/useAction.ts';
import { DialogForm } from '../ui/DialogForm.tsx';
import { Detail, Row } from '../ui/page.tsx';
import { MailProblem, hasProblem } from './MailParts.tsx';
import { useEmail, useMailOverview } from './mail-queries.ts';
import { t } from './texts.ts';

function TestOutcome({ id }: { id: string }): ReactElement {
  const { data: mail, isError } = useEmail('emails', id);
  if (isError) return <Alert severity="error">{t.testUnknown}</Alert>;
  if (mail && hasProblem(mail)) return <MailProblem mail={mail} />;
  if (mail?.status === 'held') return <Alert severity="warning">{t.testHeld}</Alert>;
  if (mail?.status !== 'sent') return <Alert severity="info">{t.testSending}</Alert>;
  return <Alert severity="success">{mail.isInInbox ? t.testInInbox : t.testAccepted(mail.toAddress)}</Alert>;
}

function setHold(holdMail: boolean): Promise<unknown> {
  return call(api.PATCH('/api/admin/settings', { body: { holdMail } }));
}

function HoldSwitch(): ReactElement {
  const { data: overview, refetch } = useMailOverview();
  const [isReleasing, setReleasing] = useState(false);
  const { hasWhatsApp } = useSchool();
  const hold = useAction(setHold, { success: (_, holdMail) => (holdMail ? t.wasHeld : t.wasReleased) });

  async function toggle(holdMail: boolean): Promise<void> {
    // Counted afresh, since mail has been piling up while the page was open.
    if (holdMail || (await refetch()).data?.held === 0) hold.run(holdMail);
    else setReleasing(true);
  }

  return (
    <>
      <FormControlLabel
        label={
          <>
            {t.hold}
            <Detail parts={[hasWhatsApp && t.holdHint]} />
          </>
        }
        disabled={!overview}
        control={<Switch checked={overview?.isHeld ?? false} onChange={(_, checked) => toggle(checked)} />}
      />
      {isReleasing && (
        <DialogForm
          title={t.releaseQuestion}
          confirmLabel={t.release}
          submit={() => setHold(false)}
          success={t.wasReleased}
          onClose={() => setReleasing(false)}
        >
          {t.releaseWarning(overview?.held ?? 0)}
        </DialogForm>
      )}
    </>
  );
}

/** The hold switch and the test mail. Both act at once. */
export function MailSettings(): ReactElement {
  const { data: overview } = useMailOverview();
  const [testId, setTestId] = useState<string>();
  const test = useAction(() => call(api.POST('/api/admin/mail/test')), { onSuccess: ({ id }) => setTestId(id) });
  return (
    <Stack spacing={1.5}>
      {overview?.isLoginExposed && (
        <Alert role="note" severity="warning">
          {t.loginExposed}
        </Alert>
      )}
      <Row sx={{ justifyContent: 'space-between' }}>
        <HoldSwitch />
        <Button variant="outlined" startIcon={<Send size={16} />} disabled={test.isPending} onClick={() => test.run()}>
          {t.sendTest}
        </Button>
      </Row>
      {testId && <TestOutcome id={testId} />}
    </Stack>
  );
}
