import type { ApplicationView } from '@contract/applications.ts';
import { Button, Card } from '@mui/material';
import { ExternalLink, FileUser } from 'lucide-react';
import type { ReactElement } from 'react';
import { DataTable } from 'react-admin';
import { common } from '../i18n/common.ts';
import { optionsFrom, useSchoolTime } from '../ui/format.ts';
import { SelectInput } from '../ui/inputs.tsx';
import { FilterBar, ListResults, NameCell, TABLE, WIDE_ONLY } from '../ui/ListResults.tsx';
import { PageHeader } from '../ui/page.tsx';
import { List } from '../ui/records.tsx';
import { EmptyState } from '../ui/states.tsx';
import { ApplicationBadge } from './ApplicationBadge.tsx';
import { STATUS_NAMES, answerNames, t } from './texts.ts';

const Column = DataTable.Col<ApplicationView>;

function Table(): ReactElement {
  const { date } = useSchoolTime();
  return (
    <DataTable<ApplicationView> rowClick={(id) => `/applications/${id}`} sx={TABLE}>
      <Column
        source="lastName"
        label={t.applicant}
        render={({ id, firstName, lastName, email }) => (
          <NameCell to={`/applications/${id}`} name={`${firstName} ${lastName}`} details={[email]} />
        )}
      />
      <Column label={t.subjects} sx={WIDE_ONLY} render={({ subjects }) => answerNames(subjects)} />
      <Column source="createdAt" label={t.received} sx={WIDE_ONLY} render={({ createdAt }) => date(createdAt)} />
      <Column source="status" label={common.status} render={({ status }) => <ApplicationBadge status={status} />} />
    </DataTable>
  );
}

export default function ApplicationsPage(): ReactElement {
  const form = (
    <Button variant="outlined" startIcon={<ExternalLink size={16} />} href="/apply" target="_blank">
      {t.form}
    </Button>
  );
  const empty = (
    <EmptyState title={t.none} icon={FileUser}>
      {t.noneHint}
    </EmptyState>
  );
  return (
    <List resource="applications" sort={{ field: 'createdAt', order: 'DESC' }}>
      <PageHeader title={t.title} subtitle={t.lead} actions={form} />
      <FilterBar searches={t.searches}>
        <SelectInput source="status" label={common.status} empty={common.all} options={optionsFrom(STATUS_NAMES)} />
      </FilterBar>
      <Card>
        <ListResults failure={t.loadFailed} noMatch={t.noMatch} empty={empty}>
          {() => <Table />}
        </ListResults>
      </Card>
    </List>
  );
}
