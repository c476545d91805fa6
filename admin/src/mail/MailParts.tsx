import type { EmailView, MailBody } from '@contract/mail.ts';
import { Box, Button, Tab, Tabs } from '@mui/material';
import { RotateCw } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { StatusBadge } from '../ui/StatusBadge.tsx';
import { COLORS } from '../ui/tokens.ts';
import { hasProblem, standingOf, useRetry } from './mail-queries.ts';

export function MailBadge({ mail }: { mail: EmailView }): ReactElement {
  const { tone, label } = standingOf(mail);
  return <StatusBadge tone={tone}>{label}</StatusBadge>;
}

export function RetryButton({ mail }: { mail: EmailView }): ReactElement | null {
  const retry = useRetry(mail);
  if (!hasProblem(mail)) return null;
  return (
    <Button
      size="small"
      variant="outlined"
      startIcon={<RotateCw size={15} />}
      disabled={retry.isPending}
      onClick={() => retry.run()}
    >
      Retry
    </Button>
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
        aria-label="Format"
        sx={{ mb: 1.5 }}
      >
        <Tab value="html" label="Formatted" />
        <Tab value="text" label="Plain text" />
      </Tabs>
      {format === 'html' ? (
        <Box
          component="iframe"
          title="Mail preview"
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
