import type { GuestView } from '@contract/guests.ts';
import { Card } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { DoorOpen } from 'lucide-react';
import type { ReactElement } from 'react';
import { api, call } from '../api/client.ts';
import { common } from '../i18n/common.ts';
import { SelectInput } from '../ui/inputs.tsx';
import { FilterBar, ListResults } from '../ui/ListResults.tsx';
import { Lines, LINES_CARD, PageHeader, StatCard, StatGrid } from '../ui/page.tsx';
import { List } from '../ui/records.tsx';
import { EmptyState } from '../ui/states.tsx';
import { GuestLine } from './GuestLine.tsx';
import { t } from './texts.ts';

export default function TrialsPage(): ReactElement {
  const { data } = useQuery({
    queryKey: ['trial-counts'],
    queryFn: () => call(api.GET('/api/admin/guests/trial-counts')),
  });
  const outcomes = [
    { value: 'false', label: t.notJoined },
    { value: 'true', label: t.joined },
  ];
  const empty = (
    <EmptyState icon={DoorOpen} title={t.noTrials}>
      {t.noTrialsHint}
    </EmptyState>
  );
  return (
    <>
      <PageHeader title={t.trials} subtitle={t.trialsLead} />
      <StatGrid>
        <StatCard label={t.booked} value={data?.booked} />
        <StatCard label={t.came} value={data?.came} />
        <StatCard label={t.joined} value={data?.joined} />
      </StatGrid>
      <List<GuestView> resource="guests" filter={{ kind: 'trial' }}>
        <FilterBar>
          <SelectInput source="hasJoined" label={common.status} empty={common.all} options={outcomes} />
        </FilterBar>
        <Card sx={LINES_CARD}>
          <ListResults<GuestView> failure={t.loadFailed} empty={empty}>
            {(guests) => (
              <Lines>
                {guests.map((guest) => (
                  <GuestLine key={guest.id} guest={guest} />
                ))}
              </Lines>
            )}
          </ListResults>
        </Card>
      </List>
    </>
  );
}
