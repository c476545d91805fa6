import type { AdminRequest } from '@contract/availability.ts';
import { Card } from '@mui/material';
import { Hourglass } from 'lucide-react';
import type { ReactElement } from 'react';
import { useParams } from 'react-router';
import { common } from '../i18n/common.ts';
import { REASON_NAMES } from '../i18n/names.ts';
import { courseLabel, freeTimesLabel, optionsFrom, useSchoolTime } from '../ui/format.ts';
import { ClassTypeInput, SelectInput } from '../ui/inputs.tsx';
import { FilterBar, ListResults } from '../ui/ListResults.tsx';
import { Detail, Line, Lines, PageHeader, Row } from '../ui/page.tsx';
import { EmptyState } from '../ui/states.tsx';
import { LearnerLink, Wait } from './parts.tsx';
import { MatchingProgress, PoolList, StatusTabs, useMatching } from './pool.tsx';
import { RequestButtons } from './RequestButtons.tsx';
import { t } from './texts.ts';

function explanationOf({ status, reason }: AdminRequest): string {
  if (status !== 'waiting') return status === 'paused' ? t.pausedHint : t.offeredHint;
  return reason ? REASON_NAMES[reason] : t.beingMatched;
}

function RequestLine({ request }: { request: AdminRequest }): ReactElement {
  return (
    <Line actions={<RequestButtons request={request} />}>
      <Row sx={{ columnGap: 1.5, rowGap: 0 }}>
        <LearnerLink {...request} name={request.learnerName} />
        <Wait days={request.waitedDays} />
      </Row>
      {explanationOf(request)}
      <Detail parts={[courseLabel(request), t.free(freeTimesLabel(request.availabilities))]} />
    </Line>
  );
}

export default function WaitingPage(): ReactElement {
  const { status: asked } = useParams();
  const status = asked === 'paused' || asked === 'offered' ? asked : 'waiting';
  const matching = useMatching();
  const counted = (label: string, count?: number): string => (count ? `${label} (${count})` : label);
  const labels = {
    waiting: counted(t.waiting, matching && matching.waiting - matching.proposed),
    offered: t.offered,
    paused: counted(t.paused, matching?.paused),
  };
  const empty = (
    <EmptyState title={t.nobodyHere} icon={Hourglass}>
      {status === 'waiting' && t.waitingHint}
    </EmptyState>
  );
  return (
    <PoolList
      resource="availability"
      filter={{ status, isProposed: 'false', ...(status !== 'waiting' && { reason: null }) }}
    >
      <PageHeader
        title={t.stillWaiting}
        subtitle={t.waitingLead(useSchoolTime().zoneName)}
        badge={<MatchingProgress />}
      />
      <StatusTabs path="/waiting" status={status} labels={labels} />
      <FilterBar searches={common.name}>
        <ClassTypeInput source="classTypeId" empty={common.all} />
        {status === 'waiting' && (
          <SelectInput source="reason" label={t.reason} empty={common.all} options={optionsFrom(REASON_NAMES)} />
        )}
      </FilterBar>
      <Card component="section" aria-label={t.requests}>
        <ListResults<AdminRequest> failure={t.requestsFailed} noMatch={t.nobodyMatches} empty={empty}>
          {(requests) => (
            <Lines>
              {requests.map((request) => (
                <RequestLine key={request.id} request={request} />
              ))}
            </Lines>
          )}
        </ListResults>
      </Card>
    </PoolList>
  );
}
