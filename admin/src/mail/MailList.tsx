import type { EmailView } from '@contract/mail.ts';
import { Box, Card, Link } from '@mui/material';
import { Mail } from 'lucide-react';
import type { ReactElement } from 'react';
import { Navigate, useSearchParams } from 'react-router';
import { useSchoolTime } from '../ui/format.ts';
import { ListResults } from '../ui/ListResults.tsx';
import { Detail, Line, Lines } from '../ui/page.tsx';
import { List } from '../ui/records.tsx';
import { EmptyState } from '../ui/states.tsx';
import { refreshMs, type Shelf } from './mail-queries.ts';
import { MailDialog } from './MailDialog.tsx';
import { FILTER_NAMES, MailFilters } from './MailFilters.tsx';
import { hasProblem, MailBadge, problemOf, RetryButton } from './MailParts.tsx';
import { KIND_NAMES, t } from './texts.ts';

function MailLine({ mail, shelf, onOpen }: { mail: EmailView; shelf: Shelf; onOpen: () => void }): ReactElement {
  const { dateTime } = useSchoolTime();
  const { subject, kind, audience, toName, toAddress } = mail;
  const actions = shelf === 'emails' && (
    <>
      {hasProblem(mail) && <RetryButton mail={mail} />}
      <MailBadge mail={mail} />
    </>
  );
  return (
    <Line actions={actions}>
      <Box sx={{ overflowWrap: 'anywhere' }}>
        <Link
          component="button"
          underline="hover"
          onClick={onOpen}
          sx={{ font: 'inherit', fontWeight: 600, textAlign: 'left', minHeight: 24 }}
        >
          {subject ?? KIND_NAMES[kind]}
        </Link>
        <Detail
          parts={[
            audience === 'school' ? t.notificationAddress : toName,
            toAddress,
            dateTime(mail.sentAt ?? mail.createdAt),
          ]}
        />
        {hasProblem(mail) && <Box sx={{ typography: 'caption', color: 'error.main' }}>{problemOf(mail)[0]}</Box>}
      </Box>
    </Line>
  );
}

export function MailList({ shelf }: { shelf: Shelf }): ReactElement {
  const [params, setParams] = useSearchParams();
  // Other pages and bookmarks link here with plain parameters, such as `?status=problem`.
  const linked = [...params].filter(([name]) => FILTER_NAMES.includes(name));
  if (linked.length > 0) {
    return <Navigate replace to={`?${new URLSearchParams({ filter: JSON.stringify(Object.fromEntries(linked)) })}`} />;
  }

  const openId = params.get('open');
  function open(id?: string): void {
    const others = [...params].filter(([name]) => name !== 'open');
    setParams(id ? [...others, ['open', id]] : others, { replace: true });
  }
  const empty = (
    <EmptyState title={t.none} icon={Mail}>
      {t.noneHint}
    </EmptyState>
  );
  return (
    <List<EmailView> resource={shelf} queryOptions={{ refetchInterval: ({ state }) => refreshMs(state.data?.data) }}>
      <MailFilters shelf={shelf} />
      <Card sx={{ '& li:first-of-type': { borderTop: 0 } }}>
        <ListResults<EmailView> failure={t.loadFailed} noMatch={t.noMatch} empty={empty}>
          {(mails) => (
            <Lines>
              {mails.map((mail) => (
                <MailLine key={mail.id} mail={mail} shelf={shelf} onOpen={() => open(mail.id)} />
              ))}
            </Lines>
          )}
        </ListResults>
      </Card>
      {openId && <MailDialog shelf={shelf} id={openId} onClose={() => open()} />}
    </List>
  );
}
