import type { ApplicationView } from '@contract/applications.ts';
import { APPLICATION_STATUSES } from '@contract/choices.ts';
import { Button, Card } from '@mui/material';
import { ExternalLink, FileUser } from 'lucide-react';
import type { ReactElement } from 'react';
import { DataTable, ListBase } from 'react-admin';
import { optionsOf, useSchoolTime } from '../ui/format.ts';
import { FilterBar, ListResults, NameCell, QUIET_FAILURE, TABLE, WIDE_ONLY, useFilter } from '../ui/ListResults.tsx';
import { PageHeader } from '../ui/page.tsx';
import { Picker } from '../ui/pickers.tsx';
import { EmptyState } from '../ui/states.tsx';
import { ApplicationBadge } from './ApplicationBadge.tsx';

const Column = DataTable.Col<ApplicationView>;

function Filters(): ReactElement {
  return (
    <FilterBar searches="Name, email or phone">
      <Picker label="Status" empty="All" options={optionsOf(APPLICATION_STATUSES)} {...useFilter()('status')} />
    </FilterBar>
  );
}

function Table(): ReactElement {
  const { date } = useSchoolTime();
  return (
    <DataTable<ApplicationView> rowClick={(id) => `/applications/${id}`} sx={TABLE}>
      <Column
        source="lastName"
        label="Applicant"
        render={({ id, firstName, lastName, email }) => (
          <NameCell to={`/applications/${id}`} name={`${firstName} ${lastName}`} details={[email]} />
        )}
      />
      <Column label="Subjects" sx={WIDE_ONLY} render={({ subjects }) => subjects.join(', ')} />
      <Column source="createdAt" label="Received" sx={WIDE_ONLY} render={({ createdAt }) => date(createdAt)} />
      <Column source="status" label="Status" render={({ status }) => <ApplicationBadge status={status} />} />
    </DataTable>
  );
}

export default function ApplicationsPage(): ReactElement {
  const form = (
    <Button variant="outlined" startIcon={<ExternalLink size={16} />} href="/apply" target="_blank">
      Application Form
    </Button>
  );
  const empty = (
    <EmptyState title="No applications yet" icon={FileUser}>
      Share the application form with people who would like to teach. What they send arrives here.
    </EmptyState>
  );
  return (
    <ListBase
      resource="applications"
      perPage={25}
      sort={{ field: 'createdAt', order: 'DESC' }}
      queryOptions={QUIET_FAILURE}
    >
      <PageHeader
        title="Tutor Applications"
        subtitle="Applicants are promised an answer in 3-5 business days"
        actions={form}
      />
      <Filters />
      <Card>
        <ListResults failure="Failed to load applications" noMatch="No applications found" empty={empty}>
          {() => <Table />}
        </ListResults>
      </Card>
    </ListBase>
  );
}
