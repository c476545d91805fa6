import { MAIL_LABELS } from '@contract/mail-kinds.ts';
import type { EmailDetails } from '@contract/mail.ts';
import {
  Alert,
  Button,
  Dialog,
  DialogActions,
  DialogContent,
  DialogTitle,
  Stack,
  Typography,
  useMediaQuery,
} from '@mui/material';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { useSchoolTime } from '../ui/format.ts';
import { Facts, Row } from '../ui/page.tsx';
import { Loaded } from '../ui/states.tsx';
import { standingOf, useEmail, type Shelf } from './mail-queries.ts';
import { MailBadge, MailPreview, RetryButton } from './MailParts.tsx';

function Details({ mail, shelf }: { mail: EmailDetails; shelf: Shelf }): ReactElement {
  const { dateTime, zoneName } = useSchoolTime();
  const { toName, toAddress, status, attempts, sentAt, lastError, body } = mail;
  return (
    <Stack spacing={2} sx={{ overflowWrap: 'anywhere' }}>
      <Facts
        facts={{
          To: toName ? `${toName} <${toAddress}>` : toAddress,
          Kind: MAIL_LABELS[mail.kind],
          Status: (
            <Row sx={{ rowGap: 0 }}>
              <MailBadge mail={mail} />
              {standingOf(mail).meaning}
            </Row>
          ),
          [sentAt ? 'Sent' : 'Due since']: `${dateTime(sentAt ?? mail.createdAt)} (${zoneName})`,
          Attempts: attempts > 1 && attempts,
          'Message-ID': shelf === 'log' && mail.messageId,
        }}
      />
      {lastError && status !== 'queued' && (
        <Alert severity="error" action={<RetryButton mail={mail} />} sx={{ whiteSpace: 'pre-line' }}>
          {lastError}
        </Alert>
      )}
      {shelf === 'log' && body?.text.includes('token=removed') && (
        <Alert role="note" severity="info">
          Personal links are blanked in the log.{' '}
          {mail.isInInbox && <Link to={`/mail/inbox?open=${mail.id}`}>They work in the built-in inbox.</Link>}
        </Alert>
      )}
      {body ? (
        <MailPreview {...body} />
      ) : (
        <Typography variant="body2" sx={{ color: 'text.secondary' }}>
          {attempts > 0
            ? 'The text of a mail is kept for 90 days.'
            : 'A mail is written when it is sent, so there is nothing to show.'}
        </Typography>
      )}
    </Stack>
  );
}

export function MailDialog({ shelf, id, onClose }: { shelf: Shelf; id: string; onClose: () => void }): ReactElement {
  const query = useEmail(shelf, id);
  const mail = query.data;
  const isPhone = useMediaQuery('(max-width: 599px)', { noSsr: true });
  return (
    <Dialog open fullWidth fullScreen={isPhone} onClose={onClose} slotProps={{ paper: { sx: { maxWidth: 700 } } }}>
      <DialogTitle sx={{ overflowWrap: 'anywhere' }}>
        {mail ? (mail.subject ?? MAIL_LABELS[mail.kind]) : 'Mail'}
      </DialogTitle>
      <DialogContent tabIndex={0}>
        <Loaded query={query} failure="Failed to load the mail">
          {(loaded) => <Details mail={loaded} shelf={shelf} />}
        </Loaded>
      </DialogContent>
      <DialogActions>
        {mail?.learnerId && (
          <Button component={Link} to={`/students/${mail.learnerId}`}>
            View student
          </Button>
        )}
        {mail?.classId && (
          <Button component={Link} to={`/class/${mail.classId}`}>
            View class
          </Button>
        )}
        <Button color="secondary" onClick={onClose}>
          Close
        </Button>
      </DialogActions>
    </Dialog>
  );
}
