import { MAIL_FAILURES } from '@contract/mail-failures.ts';
import type { MailStatus } from '@contract/mail-kinds.ts';
import type { EmailView, MailBody } from '@contract/mail.ts';
import { Alert, Box, Button, Tab, Tabs } from '@mui/material';
import { RotateCw } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { api, byId, call } from '../api/client.ts';
import { useAction } from '../api/useAction.ts';
import { currentLocale } from '../i18n/texts.ts';
import { StatusBadge } from '../ui/StatusBadge.tsx';
import { COLORS, type Tone } from '../ui/tokens.ts';
import { STATUS_NAMES, t } from './texts.ts';

const TONES: Record<MailStatus, Tone> = {
  sent: 'good',
  queued: 'info',
  held: 'warning',
  retrying: 'warning',
  failed: 'bad',
  skipped: 'neutral',
};

export function hasProblem({ status }: EmailView): boolean {
  return status === 'retrying' || status === 'failed';
}

/** The log stores a summary in English, and below it the mail server's own words. */
export function problemOf({ lastError, errorCode }: EmailView): [summary: string, ...detail: string[]] {
  const [summary = '', ...detail] = lastError?.split('\n') ?? [];
  const words = errorCode && MAIL_FAILURES[errorCode];
  return [words ? summary.replace(words.en, words[currentLocale()]) : summary, ...detail];
}

export function MailBadge({ mail: { status, isInInbox } }: { mail: EmailView }): ReactElement {
  return (
    <StatusBadge tone={isInInbox ? 'info' : TONES[status]}>{isInInbox ? t.inInbox : STATUS_NAMES[status]}</StatusBadge>
  );
}

export function RetryButton({ mail }: { mail: EmailView }): ReactElement {
  const retry = useAction(() => call(api.POST('/api/admin/emails/{id}/retry', byId(mail.id))), {
    failure: t.retryFailed,
  });
  return (
    <Button
      size="small"
      variant="outlined"
      startIcon={<RotateCw size={15} />}
      disabled={retry.isPending}
      onClick={() => retry.run()}
      sx={{ whiteSpace: 'nowrap' }}
    >
      {t.retry}
    </Button>
  );
}

export function MailProblem({ mail }: { mail: EmailView }): ReactElement {
  return (
    <Alert
      severity="error"
      action={<RetryButton mail={mail} />}
      sx={{ whiteSpace: 'pre-line', overflowWrap: 'anywhere' }}
    >
      {problemOf(mail).join('\n')}
    </Alert>
  );
}

const FRAME = {
  display: 'block',
  width: '100%',
  height: 620,
  m: 0,
  border: 1,
  borderColor: 'divider',
  borderRadius: 1,
  boxSizing: 'border-box',
};

/** The mail runs no script and shares no origin with the console. Its links open in a tab of their own. */
export function MailPreview({ html, text }: MailBody): ReactElement {
  const [format, setFormat] = useState<'html' | 'text'>('html');
  return (
    <div>
      <Tabs
        value={format}
        onChange={(_, chosen: typeof format) => setFormat(chosen)}
        aria-label={t.format}
        sx={{ mb: 1.5 }}
      >
        <Tab value="html" label={t.formatted} />
        <Tab value="text" label={t.plainText} />
      </Tabs>
      {format === 'html' ? (
        <Box
          component="iframe"
          title={t.preview}
          sandbox="allow-popups allow-popups-to-escape-sandbox"
          srcDoc={html}
          sx={FRAME}
        />
      ) : (
        <Box
          component="pre"
          sx={{
            ...FRAME,
            height: 'auto',
            p: 2,
            bgcolor: COLORS.paper,
            fontSize: 13,
            whiteSpace: 'pre-wrap',
            overflowWrap: 'anywhere',
          }}
        >
          {text}
        </Box>
      )}
    </div>
  );
}
