import { LANGUAGES, capitalise } from '@contract/tracks.ts';
import type { TutorView } from '@contract/tutors.ts';
import { MARK_DAYS } from '@contract/week.ts';
import { Button, Card } from '@mui/material';
import { Presentation, UserPlus } from 'lucide-react';
import type { ReactElement } from 'react';
import { DataTable, ListBase } from 'react-admin';
import { Link } from 'react-router';
import { optionsOf } from '../ui/format.ts';
import { FilterBar, ListResults, NameCell, QUIET_FAILURE, TABLE, WIDE_ONLY, useFilter } from '../ui/ListResults.tsx';
import { PageHeader } from '../ui/page.tsx';
import { Picker } from '../ui/pickers.tsx';
import { EmptyState } from '../ui/states.tsx';
import { StatusBadge } from '../ui/StatusBadge.tsx';

const Column = DataTable.Col<TutorView>;
const STATUSES = [
  { value: 'true', label: 'Active' },
  { value: 'false', label: 'Inactive' },
];

function freeDays({ availability }: TutorView): string {
  const days = MARK_DAYS.filter((day) => availability.some((mark) => mark.startsWith(day)));
  return days.map((day) => day.slice(0, 3)).join(', ') || 'None marked';
}

function Filters(): ReactElement {
  const filter = useFilter();
  return (
    <FilterBar searches="Name, email or phone">
      <Picker label="Language" empty="All" options={optionsOf(LANGUAGES)} {...filter('language')} />
      <Picker label="Status" empty="All" options={STATUSES} {...filter('isActive')} />
    </FilterBar>
  );
}

function Table(): ReactElement {
  return (
    <DataTable<TutorView> rowClick={(id) => `/tutors/${id}`} sx={TABLE}>
      <Column
        source="name"
        label="Tutor"
        render={({ id, name, email, phone }) => (
          <NameCell to={`/tutors/${id}`} name={name} details={[email ?? 'No email', phone]} />
        )}
      />
      <Column label="Teaches" sx={WIDE_ONLY} render={({ languages }) => languages.map(capitalise).join(', ')} />
      <Column label="Free On" sx={WIDE_ONLY} render={freeDays} />
      <Column source="maxClasses" label="Weekly Limit" sx={WIDE_ONLY} />
      <Column
        label="Status"
        render={({ isActive }) => (
          <StatusBadge tone={isActive ? 'good' : 'neutral'}>{isActive ? 'Active' : 'Inactive'}</StatusBadge>
        )}
      />
    </DataTable>
  );
}

export default function TutorsPage(): ReactElement {
  const add = (
    <Button variant="contained" startIcon={<UserPlus size={16} />} component={Link} to="/tutors/new">
      Add Tutor
    </Button>
  );
  const empty = (
    <EmptyState title="No tutors yet" icon={Presentation}>
      Add one here, or accept an application. New classes are then proposed with a tutor who is free.
    </EmptyState>
  );
  return (
    <ListBase resource="tutors" perPage={25} sort={{ field: 'name', order: 'ASC' }} queryOptions={QUIET_FAILURE}>
      <PageHeader title="Tutors" subtitle="Who teaches what, and when they are free" actions={add} />
      <Filters />
      <Card>
        <ListResults failure="Failed to load tutors" noMatch="No tutors found" empty={empty}>
          {() => <Table />}
        </ListResults>
      </Card>
    </ListBase>
  );
}
