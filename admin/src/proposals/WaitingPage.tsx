import { writeFreeTimes } from '@contract/ranges.ts';
import type { AdminRequest } from '@contract/availability.ts';
import { REASON_LABELS, WAITING_REASONS, type WaitingReason } from '@contract/forming.ts';
import { trackLabel } from '@contract/tracks.ts';
import { Box, Button, Card, Tab, Tabs, TextField, Typography } from '@mui/material';
import { Hourglass } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useSearchParams } from 'react-router';
import { api, byId, call } from '../api/client.ts';
import { useAction } from '../api/useAction.ts';
import { ConfirmDialog } from '../ui/ConfirmDialog.tsx';
import { useSchoolTime } from '../ui/format.ts';
import { PageHeader, Row } from '../ui/page.tsx';
import { ClassTypePicker, Picker } from '../ui/pickers.tsx';
import { EmptyState } from '../ui/states.tsx';
import { useDebounced } from '../ui/useDebounced.ts';
import { LearnerLink, MatchingProgress, Pages, Wait } from './parts.tsx';
import { useMatching, usePoolList } from './usePoolList.ts';

const REASON_OPTIONS = WAITING_REASONS.map((value) => ({ value, label: REASON_LABELS[value] }));

function explanationOf({ status, reason }: AdminRequest): string {
  if (status === 'paused') return 'Paused: two offers went unanswered';
  return reason ? REASON_LABELS[reason] : 'Being matched…';
}

function RequestRow({ request }: { request: AdminRequest }): ReactElement {
  const { learnerName: name, classTypeName, isContactable } = request;
  const { params } = byId(request.id);
  const [isWithdrawing, setWithdrawing] = useState(false);
  const resume = useAction(() => call(api.POST('/api/admin/availability/{id}/resume', { params })), {
    success: `${name} is waiting again`,
  });
  const withdraw = useAction(() => call(api.DELETE('/api/admin/availability/{id}', { params })), {
    inline: true,
    success: 'Request withdrawn',
    onSuccess: () => setWithdrawing(false),
  });

  return (
    <Box
      component="li"
      sx={{
        display: 'grid',
        gridTemplateColumns: { xs: 'minmax(0, 1fr)', md: 'minmax(0, 2fr) minmax(0, 3fr) 130px auto' },
        alignItems: 'center',
        gap: { xs: 0.75, md: 2 },
        px: { xs: 2, sm: 2.5 },
        py: 1.5,
        '& + &': { borderTop: 1, borderColor: 'divider' },
      }}
    >
      <div>
        <LearnerLink learnerId={request.learnerId} name={name} isContactable={isContactable} />
        <Typography variant="body2" sx={{ color: 'text.secondary' }}>
          {classTypeName} · {trackLabel(request.track)}
        </Typography>
      </div>
      <div>
        <Typography>{explanationOf(request)}</Typography>
        <Typography variant="body2" sx={{ color: 'text.secondary' }}>
          Free {writeFreeTimes(request.availabilities, ' – ')}
        </Typography>
      </div>
      <Box sx={{ display: { xs: 'flex', md: 'contents' }, alignItems: 'center', justifyContent: 'space-between' }}>
        <div>
          <Wait days={request.waitedDays} />
        </div>
        <Row>
          {request.status === 'paused' && (
            <Button size="small" variant="outlined" disabled={resume.isPending} onClick={() => resume.run()}>
              Resume
            </Button>
          )}
          <Button size="small" color="secondary" onClick={() => setWithdrawing(true)}>
            Withdraw
          </Button>
        </Row>
      </Box>
      {isWithdrawing && (
        <ConfirmDialog
          title="Withdraw this request?"
          confirmLabel="Withdraw"
          danger
          action={withdraw}
          onConfirm={() => withdraw.run()}
          onClose={() => setWithdrawing(false)}
        >
          {`${name} stops waiting for ${classTypeName}. If they ask again later, their wait starts from that day.`}
        </ConfirmDialog>
      )}
    </Box>
  );
}

export default function WaitingPage(): ReactElement {
  const [search, setSearch] = useSearchParams();
  const status = search.get('status') === 'paused' ? ('paused' as const) : ('waiting' as const);
  const [name, setName] = useState('');
  const [classTypeId, setClassTypeId] = useState('');
  const [reason, setReason] = useState<WaitingReason | ''>('');
  const narrowing = {
    q: useDebounced(name) || undefined,
    classTypeId: classTypeId || undefined,
    reason: (status === 'waiting' && reason) || undefined,
  };
  const filters = { ...narrowing, status, isProposed: 'false' as const };
  const list = usePoolList(['availability', filters], (paging) =>
    call(api.GET('/api/admin/availability', { params: { query: { ...filters, ...paging } } })),
  );
  const matching = useMatching();
  const labelOf = (text: string, count?: number): string => (count ? `${text} (${count})` : text);

  const empty = Object.values(narrowing).some(Boolean) ? (
    <EmptyState title="Nobody matches">Try adjusting your filters</EmptyState>
  ) : status === 'paused' ? (
    <EmptyState title="No request is paused">A request is paused when two of its offers expire unanswered.</EmptyState>
  ) : (
    <EmptyState title="Nobody is left waiting" icon={Hourglass}>
      Learners who have given their times but fit no class yet are listed here, each with the reason.
    </EmptyState>
  );

  return (
    <>
      <PageHeader
        title="Still Waiting"
        subtitle={`Learners who are in no proposal, and why, longest wait first. Times are in ${useSchoolTime().zoneName}.`}
        badge={<MatchingProgress />}
      />
      <Tabs value={status} onChange={(_, value) => setSearch({ status: value })} aria-label="Requests" sx={{ mb: 2.5 }}>
        <Tab value="waiting" label={labelOf('Waiting', matching && matching.waiting - matching.proposed)} />
        <Tab value="paused" label={labelOf('Paused', matching?.paused)} />
      </Tabs>
      <Box
        sx={{
          display: 'grid',
          gap: 2,
          mb: 2,
          gridTemplateColumns: { xs: 'minmax(0, 1fr)', sm: 'repeat(3, minmax(0, 1fr))' },
        }}
      >
        <TextField type="search" label="Search by name" value={name} onChange={({ target }) => setName(target.value)} />
        <ClassTypePicker value={classTypeId} onChange={setClassTypeId} empty="All" />
        {status === 'waiting' && (
          <Picker label="Reason" value={reason} onChange={setReason} empty="All" options={REASON_OPTIONS} />
        )}
      </Box>
      <Pages list={list} failure="Failed to load requests" empty={<Card>{empty}</Card>}>
        {(requests) => (
          <Card component="ul" aria-label="Requests" sx={{ m: 0, p: 0 }}>
            {requests.map((request) => (
              <RequestRow key={request.id} request={request} />
            ))}
          </Card>
        )}
      </Pages>
    </>
  );
}
