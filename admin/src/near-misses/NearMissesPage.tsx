import { NEAR_MISS_KINDS, type NearMissKind } from '@contract/forming.ts';
import type { NearMissView } from '@contract/proposals.ts';
import { Card, Stack } from '@mui/material';
import { Lightbulb } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { api, call } from '../api/client.ts';
import { MatchingProgress, Pages } from '../proposals/parts.tsx';
import { usePoolList } from '../proposals/usePoolList.ts';
import { useSchoolTime } from '../ui/format.ts';
import { PageHeader, Row } from '../ui/page.tsx';
import { ClassTypePicker, Picker } from '../ui/pickers.tsx';
import { EmptyState } from '../ui/states.tsx';
import { LongWaitlistCard } from './LongWaitlistCard.tsx';
import { NearMissCard, StepDialog, type Step } from './NearMissCard.tsx';
import { KIND_LABELS } from './wording.ts';

const KIND_OPTIONS = NEAR_MISS_KINDS.map((value) => ({ value, label: KIND_LABELS[value] }));

export default function NearMissesPage(): ReactElement {
  const [kind, setKind] = useState<NearMissKind | ''>('');
  const [classTypeId, setClassTypeId] = useState('');
  const [acting, setActing] = useState<{ step: Step; miss: NearMissView }>();
  const filters = { kind: kind || undefined, classTypeId: classTypeId || undefined };
  const isFiltered = Boolean(kind || classTypeId);
  const misses = usePoolList(['near-misses', filters], (paging) =>
    call(api.GET('/api/admin/near-misses', { params: { query: { ...filters, ...paging } } })),
  );
  const waitlists = usePoolList(['long-waitlists'], (query) =>
    call(api.GET('/api/admin/long-waitlists', { params: { query } })),
  );

  const empty = (isFiltered || !waitlists.query.data?.total) && (
    <Card>
      <EmptyState title="No near misses" icon={Lightbulb}>
        {isFiltered
          ? 'Try adjusting your filters'
          : 'When one small change would give waiting learners a class, it is listed here.'}
      </EmptyState>
    </Card>
  );

  return (
    <>
      <PageHeader
        title="Near Misses"
        subtitle={`One small change would give these learners a class. The most learners for the least trouble come first. Times are in ${useSchoolTime().zoneName}.`}
        badge={<MatchingProgress />}
      />
      <Row sx={{ gap: 2, mb: 2 }}>
        <ClassTypePicker value={classTypeId} onChange={setClassTypeId} empty="All" sx={{ width: { sm: 240 } }} />
        <Picker
          label="What is missing"
          value={kind}
          onChange={setKind}
          empty="Anything"
          options={KIND_OPTIONS}
          sx={{ width: { sm: 260 } }}
        />
      </Row>
      <Stack spacing={2}>
        {!isFiltered && (
          <Pages list={waitlists} failure="Failed to load waitlists" empty={null}>
            {(items) => items.map((waitlist) => <LongWaitlistCard key={waitlist.id} waitlist={waitlist} />)}
          </Pages>
        )}
        <Pages list={misses} failure="Failed to load near misses" empty={empty}>
          {(items) =>
            items.map((miss) => <NearMissCard key={miss.id} miss={miss} onStep={(step) => setActing({ step, miss })} />)
          }
        </Pages>
      </Stack>
      {acting && (
        <StepDialog
          step={acting.step}
          miss={misses.query.data?.items.find(({ id }) => id === acting.miss.id) ?? acting.miss}
          onClose={() => setActing(undefined)}
        />
      )}
    </>
  );
}
