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
import { can } from '../api/auth-provider.ts';
import { common } from '../i18n/common.ts';
import { useSchoolTime } from '../ui/format.ts';
import { Facts, Row } from '../ui/page.tsx';
import { Loaded } from '../ui/states.tsx';
import { useEmail, type Shelf } from './mail-queries.ts';
import { hasProblem, MailBadge, MailPreview, MailProblem } from './MailParts.tsx';
import { KIND_NAMES, STATUS_MEANINGS, t } from './texts.ts';

function Details({ mail, shelf }: { mail: EmailDetails; shelf: Shelf }): ReactElement {
  const { dateTime, zoneName } = useSchoolTime();
  const { toName, toAddress, status, attempts, sentAt, isInInbox, body } = mail;
  return (
    <Stack spacing={2} sx={{ overflowWrap: 'anywhere' }}>
      <Facts
        facts={{
          [t.to]: toName ? `${toName} <${toAddress}>` : toAddress,
          [t.kind]: KIND_NAMES[mail.kind],
          [common.status]: (
            <Row sx={{ rowGap: 0 }}>
              <MailBadge mail={mail} />
              {isInInbox ? t.inInboxMeaning : STATUS_MEANINGS[status]}
            </Row>
          ),
          [sentAt ? t.sentAt : t.dueSince]: `${dateTime(sentAt ?? mail.createdAt)} (${zoneName})`,
          [t.attempts]: attempts > 1 && attempts,
          'Message-ID': shelf === 'emails' && mail.messageId,
        }}
      />
      {hasProblem(mail) && <MailProblem mail={mail} />}
      {shelf === 'emails' && body?.text.includes('token=removed') && (
        <Alert role="note" severity="info">
          {t.blanked}{' '}
          {isInInbox && can('list', 'inbox') && <Link to={`/mail/inbox?open=${mail.id}`}>{t.worksInInbox}</Link>}
        </Alert>
      )}
      {body ? (
        <MailPreview {...body} />
      ) : (
        <Typography variant="body2" sx={{ color: 'text.secondary' }}>
          {attempts > 0 ? t.purged : t.unwritten}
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
        {mail ? (mail.subject ?? KIND_NAMES[mail.kind]) : t.title}
      </DialogTitle>
      <DialogContent tabIndex={0}>
        <Loaded query={query} failure={t.loadFailed}>
          {(loaded) => <Details mail={loaded} shelf={shelf} />}
        </Loaded>
      </DialogContent>
      <DialogActions>
        {mail?.learnerId && (
          <Button component={Link} to={`/students/${mail.learnerId}`}>
            {t.viewStudent}
          </Button>
        )}
        {mail?.classId && (
          <Button component={Link} to={`/class/${mail.classId}`}>
            {t.viewClass}
          </Button>
        )}
        <Button color="secondary" onClick={onClose}>
          {common.close}
        </Button>
      </DialogActions>
    </Dialog>
  );
}
