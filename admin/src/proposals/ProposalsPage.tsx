import type { Approval, ProposalView, ProposalsQuery } from '@contract/proposals.ts';
import { Alert, Box, Button, Card, Link as TextLink, Tab, Tabs } from '@mui/material';
import { Hourglass, Lightbulb, Sparkles, Users } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { Link } from 'react-router';
import { api, call } from '../api/client.ts';
import { plural, useSchoolTime } from '../ui/format.ts';
import { PageHeader, Row, StatCard, StatGrid } from '../ui/page.tsx';
import { ClassTypePicker } from '../ui/pickers.tsx';
import { EmptyState } from '../ui/states.tsx';
import { ApproveDialog, DismissDialog } from './DecisionDialogs.tsx';
import { EditDialog } from './EditDialog.tsx';
import { MatchingProgress, Pages } from './parts.tsx';
import { ProposalCard, type Decision } from './ProposalCard.tsx';
import { useMatching, usePoolList } from './usePoolList.ts';

function PoolStats(): ReactElement {
  const matching = useMatching();
  const linkTo = (path: string, text: string): ReactElement => (
    <TextLink component={Link} to={path} underline="always">
      {text}
    </TextLink>
  );
  const isBest = matching?.isOptimal && matching.proposed > 0;
  return (
    <StatGrid>
      <StatCard
        label="To approve"
        icon={Sparkles}
        value={matching?.proposals}
        hint={matching?.autoApprove && 'Automatic approval is on'}
      />
      <StatCard
        label="Proposed"
        icon={Users}
        value={matching?.proposed}
        hint={isBest ? 'learners, the most possible' : 'learners'}
      />
      <StatCard
        label="Still waiting"
        icon={Hourglass}
        value={matching && matching.waiting - matching.proposed}
        hint={linkTo('/waiting', 'See why')}
      />
      <StatCard
        label="Near misses"
        icon={Lightbulb}
        value={matching?.nearMisses}
        hint={linkTo('/near-misses', 'See what would help')}
      />
    </StatGrid>
  );
}

function NoProposals({ status }: Pick<ProposalsQuery, 'status'>): ReactElement {
  const nearMisses = (
    <Button variant="outlined" component={Link} to="/near-misses">
      See Near Misses
    </Button>
  );
  return (
    <Card>
      {status === 'open' ? (
        <EmptyState title="No proposals right now" icon={Sparkles} action={nearMisses}>
          One appears here by itself as soon as enough learners at one level share a free hour, or a waiting learner
          fits a free seat.
        </EmptyState>
      ) : (
        <EmptyState title="Nothing is dismissed">
          A dismissed proposal is listed here until something about it changes.
        </EmptyState>
      )}
    </Card>
  );
}

function Approved({ approval, onClose }: { approval: Approval; onClose: () => void }): ReactElement {
  const { classId, offered, leftOut } = approval;
  return (
    <Alert
      severity={leftOut.length > 0 ? 'warning' : 'success'}
      onClose={onClose}
      sx={{ position: 'sticky', top: { xs: 68, md: 12 }, zIndex: 1, mb: 2 }}
    >
      Approved: {plural(offered, 'offer')} sent. {leftOut.map((sentence) => `${sentence}, and got no offer. `)}
      <TextLink component={Link} to={`/class/${classId}`} underline="always">
        View the class
      </TextLink>
    </Alert>
  );
}

export default function ProposalsPage(): ReactElement {
  const [status, setStatus] = useState<ProposalsQuery['status']>('open');
  const [classTypeId, setClassTypeId] = useState('');
  const [deciding, setDeciding] = useState<{ decision: Decision; proposal: ProposalView }>();
  const [approval, setApproval] = useState<Approval>();
  const filters = { status, classTypeId: classTypeId || undefined };
  const list = usePoolList(['proposals', filters], (paging) =>
    call(api.GET('/api/admin/proposals', { params: { query: { ...filters, ...paging } } })),
  );

  // A dialog follows its proposal, and outlives it in order to say why it was refused.
  const dialog = deciding && {
    proposal: list.query.data?.items.find(({ id }) => id === deciding.proposal.id) ?? deciding.proposal,
    onClose: () => setDeciding(undefined),
  };
  function finishApproval(result: Approval): void {
    setApproval(result);
    setDeciding(undefined);
  }

  return (
    <>
      <PageHeader
        title="Proposals"
        subtitle={`Classes that the waiting learners could form, in ${useSchoolTime().zoneName}. Nobody is offered a seat until a proposal is approved.`}
        badge={<MatchingProgress />}
      />
      <PoolStats />
      <Row sx={{ justifyContent: 'space-between', gap: 2, mb: 2 }}>
        <Tabs value={status} onChange={(_, value) => setStatus(value)} aria-label="Proposals">
          <Tab value="open" label="To Approve" />
          <Tab value="dismissed" label="Dismissed" />
        </Tabs>
        <ClassTypePicker value={classTypeId} onChange={setClassTypeId} empty="All" sx={{ width: { sm: 240 } }} />
      </Row>
      {approval && <Approved approval={approval} onClose={() => setApproval(undefined)} />}
      <Pages list={list} failure="Failed to load proposals" empty={<NoProposals status={status} />}>
        {(proposals) => (
          <Box
            sx={{ display: 'grid', gap: 2, gridTemplateColumns: 'repeat(auto-fill, minmax(min(380px, 100%), 1fr))' }}
          >
            {proposals.map((proposal) => (
              <ProposalCard
                key={proposal.id}
                proposal={proposal}
                onDecide={(decision) => setDeciding({ decision, proposal })}
              />
            ))}
          </Box>
        )}
      </Pages>
      {dialog && deciding.decision === 'approve' && <ApproveDialog {...dialog} onApproved={finishApproval} />}
      {dialog && deciding.decision === 'edit' && <EditDialog {...dialog} />}
      {dialog && deciding.decision === 'dismiss' && <DismissDialog {...dialog} />}
    </>
  );
}
