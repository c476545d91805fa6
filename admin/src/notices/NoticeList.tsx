import type { DeliveryState, WhatsAppFailure } from '@contract/channels.ts';
import { MAIL_FAILURES, type MailFailure } from '@contract/mail-failures.ts';
import type { DeliveryView, NoticeView } from '@contract/notices.ts';
import { Box, Button, Link as Anchor } from '@mui/material';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { currentLocale } from '../i18n/texts.ts';
import { KIND_NAMES } from '../mail/texts.ts';
import { ListResults } from '../ui/ListResults.tsx';
import { StatusBadge } from '../ui/StatusBadge.tsx';
import { useSchoolTime } from '../ui/format.ts';
import { Item, Line, Lines, Panel } from '../ui/page.tsx';
import { List } from '../ui/records.tsx';
import { Quiet } from '../ui/states.tsx';
import type { Tone } from '../ui/tokens.ts';
import { KEPT_FRESH, PersonLink, PutBackButton } from './parts.tsx';
import { CHANNEL_NAMES, FAILURES, STATE_NAMES, t } from './texts.ts';

const STATE_TONES: Record<DeliveryState, Tone> = {
  told: 'good',
  in_inbox: 'info',
  to_tell: 'warning',
  on_its_way: 'info',
  skipped: 'neutral',
  failed: 'bad',
};

function outcomeOf({ channel, state, status, failure }: DeliveryView): string {
  if (failure)
    return channel === 'email'
      ? MAIL_FAILURES[failure as MailFailure][currentLocale()]
      : FAILURES[failure as WhatsAppFailure];
  const isSent = status === 'sent' && state === 'told';
  return isSent || status === 'delivered' || status === 'read' || status === 'held' ? t[status] : STATE_NAMES[state];
}

function Delivery({ delivery }: { delivery: DeliveryView }): ReactElement {
  const { id, channel, isCopy, state, sentTo, toldAt, toldBy } = delivery;
  const { dayTime } = useSchoolTime();
  const parts = [isCopy && t.copy, toldBy ?? sentTo, outcomeOf(delivery), toldAt && dayTime(toldAt)];
  return (
    <Box sx={{ typography: 'caption', color: 'text.secondary', overflowWrap: 'anywhere' }}>
      {channel === 'email' ? (
        <Anchor component={Link} to={`/mail?open=${id}`} underline="always">
          {CHANNEL_NAMES.email}
        </Anchor>
      ) : (
        <strong>{CHANNEL_NAMES[channel]}</strong>
      )}
      {` · ${parts.filter(Boolean).join(' · ')} `}
      {channel === 'staff' && state === 'told' && <PutBackButton id={id} />}
    </Box>
  );
}

function NoticeLine({ notice, isByPerson }: { notice: NoticeView; isByPerson: boolean }): ReactElement {
  const { kind, state, createdAt, deliveries } = notice;
  const { dayTime } = useSchoolTime();
  const summary = deliveries.findLast((delivery) => delivery.summary && !delivery.isCopy)?.summary;
  return (
    <Line actions={<StatusBadge tone={STATE_TONES[state]}>{STATE_NAMES[state]}</StatusBadge>}>
      {isByPerson ? (
        <PersonLink {...notice} />
      ) : (
        <>
          <Item title={KIND_NAMES[kind]} parts={[dayTime(createdAt)]} />
          <Box sx={{ typography: 'body2', whiteSpace: 'pre-line', overflowWrap: 'anywhere' }}>{summary}</Box>
        </>
      )}
      {deliveries.map((delivery) => (
        <Delivery key={delivery.id} delivery={delivery} />
      ))}
    </Line>
  );
}

interface ListProps {
  filter: Partial<Record<'learnerId' | 'tutorId' | 'announcementId' | 'isTold', string>>;
  empty: string;
}

export function NoticeList({ filter, empty }: ListProps): ReactElement {
  const isByPerson = 'announcementId' in filter;
  return (
    <List<NoticeView>
      resource="notices"
      filter={filter}
      perPage={isByPerson ? 25 : 5}
      queryOptions={KEPT_FRESH}
      disableSyncWithLocation
    >
      <ListResults<NoticeView> failure={t.loadFailed} empty={<Quiet>{empty}</Quiet>}>
        {(notices) => (
          <Lines>
            {notices.map((notice) => (
              <NoticeLine key={notice.id} notice={notice} isByPerson={isByPerson} />
            ))}
          </Lines>
        )}
      </ListResults>
    </List>
  );
}

/** Was this learner's family, or this tutor, told, and how? */
export function NoticesPanel(whose: { learnerId: string } | { tutorId: string }): ReactElement {
  const mailLog = (
    <Button size="small" component={Link} to={`/mail?${new URLSearchParams(whose)}`}>
      {t.mailLog}
    </Button>
  );
  return (
    <Panel title={t.notices} subtitle={t.noticesLead} actions={mailLog} flush>
      <NoticeList filter={whose} empty={t.noNotices} />
    </Panel>
  );
}
