import type { LongWaitlist, NearMissView } from '@contract/proposals.ts';
import { Card, Stack } from '@mui/material';
import { Lightbulb } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useListContext } from 'react-admin';
import { common } from '../i18n/common.ts';
import { MatchingProgress, PoolList, useMatching } from '../proposals/pool.tsx';
import { optionsFrom, useSchoolTime } from '../ui/format.ts';
import { ClassTypeInput, SelectInput } from '../ui/inputs.tsx';
import { FilterBar, ListResults } from '../ui/ListResults.tsx';
import { PageHeader } from '../ui/page.tsx';
import { EmptyState } from '../ui/states.tsx';
import { LongWaitlistCard } from './LongWaitlistCard.tsx';
import { NearMissCard, StepDialog, type Step } from './NearMissCard.tsx';
import { KIND_NAMES, t } from './texts.ts';

const FILTER = { maxWidth: { sm: 260 } };

function NearMisses(): ReactElement {
  const { data, filterValues } = useListContext<NearMissView>();
  // The dialog outlives its near miss, in order to say why it was refused.
  const [acting, setActing] = useState<{ step: Step; miss: NearMissView }>();
  const empty = useMatching()?.nearMisses ? (
    <></>
  ) : (
    <Card>
      <EmptyState title={t.none} icon={Lightbulb}>
        {t.noneHint}
      </EmptyState>
    </Card>
  );
  return (
    <Stack spacing={2}>
      {Object.keys(filterValues).length === 0 && (
        <PoolList resource="long-waitlists" disableSyncWithLocation>
          <ListResults<LongWaitlist> failure={t.loadFailed} empty={<></>}>
            {(waitlists) => waitlists.map((waitlist) => <LongWaitlistCard key={waitlist.id} waitlist={waitlist} />)}
          </ListResults>
        </PoolList>
      )}
      <ListResults<NearMissView> failure={t.loadFailed} noMatch={t.none} empty={empty}>
        {(misses) =>
          misses.map((miss) => <NearMissCard key={miss.id} miss={miss} onStep={(step) => setActing({ step, miss })} />)
        }
      </ListResults>
      {acting && (
        <StepDialog
          step={acting.step}
          miss={data?.find(({ id }) => id === acting.miss.id) ?? acting.miss}
          onClose={() => setActing(undefined)}
        />
      )}
    </Stack>
  );
}

export default function NearMissesPage(): ReactElement {
  return (
    <PoolList resource="near-misses">
      <PageHeader title={t.title} subtitle={t.lead(useSchoolTime().zoneName)} badge={<MatchingProgress />} />
      <FilterBar>
        <ClassTypeInput source="classTypeId" empty={common.all} sx={FILTER} />
        <SelectInput source="kind" label={t.kind} empty={common.all} options={optionsFrom(KIND_NAMES)} sx={FILTER} />
      </FilterBar>
      <NearMisses />
    </PoolList>
  );
}
