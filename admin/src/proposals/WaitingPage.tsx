import type { AdminRequest } from '@contract/availability.ts';
import { rangeLabel, rangesOf } from '@contract/ranges.ts';
import { dayOf, timeLabel } from '@contract/week.ts';
import { Button, Card } from '@mui/material';
import { Hourglass } from 'lucide-react';
import type { ReactElement } from 'react';
import { useParams } from 'react-router';
import { api, byId, call } from '../api/client.ts';
import { useAction } from '../api/useAction.ts';
import { common } from '../i18n/common.ts';
import { classTypeName, REASON_NAMES, SHORT_DAY_NAMES, trackName } from '../i18n/names.ts';
import { timeName } from '../i18n/time.ts';
import { DialogButton } from '../ui/DialogButton.tsx';
import { optionsFrom, useSchoolTime } from '../ui/format.ts';
import { ClassTypeInput, SelectInput } from '../ui/inputs.tsx';
import { FilterBar, ListResults } from '../ui/ListResults.tsx';
import { Detail, Line, Lines, PageHeader, Row } from '../ui/page.tsx';
import { EmptyState } from '../ui/states.tsx';
import { LearnerLink, Wait } from './parts.tsx';
import { MatchingProgress, PoolList, StatusTabs, useMatching } from './pool.tsx';
import { t } from './texts.ts';
import { WithdrawDialog } from './WithdrawDialog.tsx';

function explanationOf({ status, reason }: AdminRequest): string {
  if (status !== 'waiting') return status === 'paused' ? t.pausedHint : t.offeredHint;
  return reason ? REASON_NAMES[reason] : t.beingMatched;
}

function RequestLine({ request }: { request: AdminRequest }): ReactElement {
  const { id, learnerName: name } = request;
  const resume = useAction(() => call(api.POST('/api/admin/availability/{id}/resume', byId(id))), {
    success: t.resumed(name),
  });
  const times = rangesOf(request.availabilities).map(
    (range) => `${SHORT_DAY_NAMES[dayOf(range.weekday)]} ${rangeLabel(range, (minute) => timeName(timeLabel(minute)))}`,
  );
  const actions = (
    <>
      {request.status === 'paused' && (
        <Button size="small" variant="outlined" disabled={resume.isPending} onClick={() => resume.run()}>
          {t.resume}
        </Button>
      )}
      <DialogButton
        size="small"
        color="secondary"
        dialog={(close) => <WithdrawDialog request={request} onClose={close} />}
      >
        {t.withdraw}
      </DialogButton>
    </>
  );
  return (
    <Line actions={actions}>
      <Row sx={{ columnGap: 1.5, rowGap: 0 }}>
        <LearnerLink {...request} name={name} />
        <Wait days={request.waitedDays} />
      </Row>
      {explanationOf(request)}
      <Detail parts={[classTypeName(request.classTypeName), trackName(request.track), t.free(times.join('; '))]} />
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
