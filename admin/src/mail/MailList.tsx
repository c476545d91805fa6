import { MAIL_LABELS } from '@contract/mail-kinds.ts';
import type { EmailView } from '@contract/mail.ts';
import { Box, Button, Card, Link } from '@mui/material';
import { Mail, SearchX } from 'lucide-react';
import { useEffect, useState, type ReactElement } from 'react';
import { api, call } from '../api/client.ts';
import { useSchoolTime } from '../ui/format.ts';
import { Detail, Line, Lines } from '../ui/page.tsx';
import { Pager, usePagedQuery } from '../ui/paging.tsx';
import { EmptyState, Loaded } from '../ui/states.tsx';
import { useDebounced } from '../ui/useDebounced.ts';
import { hasProblem, refreshMs, type Shelf } from './mail-queries.ts';
import { MailDialog } from './MailDialog.tsx';
import { MailFilters, useMailAddress } from './MailFilters.tsx';
import { MailBadge, RetryButton } from './MailParts.tsx';

const PER_PAGE = 25;

function MailLine({ mail, shelf, onOpen }: { mail: EmailView; shelf: Shelf; onOpen: () => void }): ReactElement {
  const { dateTime } = useSchoolTime();
  const { subject, kind, audience, toName, toAddress, lastError } = mail;
  const actions = shelf === 'log' && (
    <>
      <RetryButton mail={mail} />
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
          {subject ?? MAIL_LABELS[kind]}
        </Link>
        <Detail
          parts={[
            audience === 'school' ? 'Notification address' : toName,
            toAddress,
            dateTime(mail.sentAt ?? mail.createdAt),
          ]}
        />
        {hasProblem(mail) && <Box sx={{ typography: 'caption', color: 'error.main' }}>{lastError?.split('\n')[0]}</Box>}
      </Box>
    </Line>
  );
}

export function MailList({ shelf }: { shelf: Shelf }): ReactElement {
  const address = useMailAddress();
  const { filters, open, set } = address;
  // The field keeps its own text: the router updates too late for a cursor or for Chinese input.
  const [search, setSearch] = useState(filters.q ?? '');
  const q = useDebounced(search);
  const { query, pager } = usePagedQuery(['mail', shelf, { ...filters, q }], PER_PAGE, (page) =>
    call(
      api.GET(shelf === 'inbox' ? '/api/admin/inbox' : '/api/admin/emails', {
        params: { query: { ...filters, q, ...page } },
      }),
    ),
  );

  const { refetch } = query;
  const everyMs = refreshMs(query.data?.items);
  useEffect(() => {
    const timer = setInterval(() => document.hidden || refetch({ cancelRefetch: false }), everyMs);
    return () => clearInterval(timer);
  }, [refetch, everyMs]);

  function onSearch(text: string): void {
    setSearch(text);
    set('q', text);
  }

  function clear(): void {
    setSearch('');
    address.clear();
  }

  const nothing =
    Object.keys(filters).length > 0 ? (
      <EmptyState
        title="No mail found"
        icon={SearchX}
        action={
          <Button variant="outlined" onClick={clear}>
            Clear Filters
          </Button>
        }
      >
        Try adjusting your filters. An imported family gets no mail until it is invited.
      </EmptyState>
    ) : (
      <EmptyState title="No mail yet" icon={Mail}>
        Confirmations, offers and reminders appear here as they are sent.
      </EmptyState>
    );

  return (
    <Card>
      <MailFilters {...address} shelf={shelf} search={search} onSearch={onSearch} />
      <Loaded query={query} failure="Failed to load mail">
        {({ items }) =>
          items.length === 0 ? (
            nothing
          ) : (
            <Lines>
              {items.map((mail) => (
                <MailLine key={mail.id} mail={mail} shelf={shelf} onOpen={() => set('open', mail.id)} />
              ))}
            </Lines>
          )
        }
      </Loaded>
      <Pager {...pager} />
      {open && <MailDialog shelf={shelf} id={open} onClose={() => set('open', '')} />}
    </Card>
  );
}
