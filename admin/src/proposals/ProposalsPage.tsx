import type { Approval, ProposalView } from '@contract/proposals.ts';
import { Alert, Box, Card, Link as TextLink } from '@mui/material';
import { Hourglass, Lightbulb, Sparkles, Users } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useListContext } from 'react-admin';
import { Link, useParams } from 'react-router';
import { common } from '../i18n/common.ts';
import { useSchoolTime } from '../ui/format.ts';
import { ClassTypeInput } from '../ui/inputs.tsx';
import { FilterBar, ListResults } from '../ui/ListResults.tsx';
import { PageHeader, StatCard, StatGrid } from '../ui/page.tsx';
import { EmptyState } from '../ui/states.tsx';
import { ApproveDialog, DismissDialog } from './DecisionDialogs.tsx';
import { EditDialog } from './EditDialog.tsx';
import { MatchingProgress, PoolList, StatusTabs, useMatching } from './pool.tsx';
import { ProposalCard, type Decision } from './ProposalCard.tsx';
import { t } from './texts.ts';

const CARDS = { display: 'grid', gap: 2, gridTemplateColumns: 'repeat(auto-fill, minmax(min(380px, 100%), 1fr))' };

function linkTo(path: string, text: string): ReactElement {
  return (
    <TextLink component={Link} to={path} underline="always">
      {text}
    </TextLink>
  );
}

function PoolStats(): ReactElement {
  const matching = useMatching();
  const isBest = matching?.isOptimal && matching.proposed > 0;
  return (
    <StatGrid>
      <StatCard
        label={t.toApprove}
        icon={Sparkles}
        value={matching?.proposals}
        hint={matching?.autoApprove && t.automatic}
      />
      <StatCard
        label={t.proposed}
        icon={Users}
        value={matching?.proposed}
        hint={isBest ? t.mostPossible : t.learners}
      />
      <StatCard
        label={t.stillWaiting}
        icon={Hourglass}
        value={matching && matching.waiting - matching.proposed}
        hint={linkTo('/waiting', t.seeWhy)}
      />
      <StatCard
        label={t.nearMisses}
        icon={Lightbulb}
        value={matching?.nearMisses}
        hint={linkTo('/near-misses', t.seeHelp)}
      />
    </StatGrid>
  );
}

function Proposals({ isDismissed }: { isDismissed: boolean }): ReactElement {
  const { data } = useListContext<ProposalView>();
  const [deciding, setDeciding] = useState<{ decision: Decision; proposal: ProposalView }>();
  const [approval, setApproval] = useState<Approval>();
  // A dialog follows its proposal, and outlives it in order to say why it was refused.
  const dialog = deciding && {
    proposal: data?.find(({ id }) => id === deciding.proposal.id) ?? deciding.proposal,
    onClose: () => setDeciding(undefined),
  };
  const none = isDismissed ? t.noneDismissed : t.none;
  const empty = (
    <Card>
      <EmptyState title={none} icon={Sparkles}>
        {isDismissed ? t.noneDismissedHint : t.noneHint}
      </EmptyState>
    </Card>
  );
  return (
    <>
      {approval && (
        <Alert onClose={() => setApproval(undefined)} sx={{ position: 'sticky', top: 68, zIndex: 1, mb: 2 }}>
          {t.approved(approval.offered)} {approval.leftOut.map(t.leftOut).join(' ')}{' '}
          {linkTo(`/class/${approval.classId}`, t.viewClass)}
        </Alert>
      )}
      <ListResults<ProposalView> failure={t.loadFailed} noMatch={none} empty={empty}>
        {(proposals) => (
          <Box sx={CARDS}>
            {proposals.map((proposal) => (
              <ProposalCard
                key={proposal.id}
                proposal={proposal}
                onDecide={(decision) => setDeciding({ decision, proposal })}
              />
            ))}
          </Box>
        )}
      </ListResults>
      {dialog && deciding.decision === 'approve' && <ApproveDialog {...dialog} onApproved={setApproval} />}
      {dialog && deciding.decision === 'edit' && <EditDialog {...dialog} />}
      {dialog && deciding.decision === 'dismiss' && <DismissDialog {...dialog} />}
    </>
  );
}

export default function ProposalsPage(): ReactElement {
  const status = useParams().status === 'dismissed' ? 'dismissed' : 'open';
  return (
    <PoolList resource="proposals" filter={{ status }}>
      <PageHeader title={t.title} subtitle={t.lead(useSchoolTime().zoneName)} badge={<MatchingProgress />} />
      <PoolStats />
      <StatusTabs path="/proposals" status={status} labels={{ open: t.toApprove, dismissed: t.dismissed }} />
      <FilterBar>
        <ClassTypeInput source="classTypeId" empty={common.all} sx={{ maxWidth: { sm: 240 } }} />
      </FilterBar>
      <Proposals isDismissed={status === 'dismissed'} />
    </PoolList>
  );
}
