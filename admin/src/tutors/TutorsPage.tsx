import type { TutorView } from '@contract/tutors.ts';
import { DAYS } from '@contract/week.ts';
import { Button, Card } from '@mui/material';
import { Presentation, UserPlus } from 'lucide-react';
import type { ReactElement } from 'react';
import { CanAccess, DataTable } from 'react-admin';
import { Link } from 'react-router';
import { common } from '../i18n/common.ts';
import { LANGUAGE_NAMES, SHORT_DAY_NAMES } from '../i18n/names.ts';
import { listed, optionsFrom } from '../ui/format.ts';
import { SelectInput } from '../ui/inputs.tsx';
import { FilterBar, ListResults, NameCell, TABLE, WIDE_ONLY } from '../ui/ListResults.tsx';
import { PageHeader } from '../ui/page.tsx';
import { List } from '../ui/records.tsx';
import { EmptyState } from '../ui/states.tsx';
import { StatusBadge } from '../ui/StatusBadge.tsx';
import { t } from './texts.ts';

const Column = DataTable.Col<TutorView>;

function freeDays({ availability }: TutorView): string {
  const days = DAYS.filter((day) => availability.some((mark) => mark.startsWith(day)));
  return listed(days.map((day) => SHORT_DAY_NAMES[day])) || t.noneMarked;
}

function Table(): ReactElement {
  return (
    <DataTable<TutorView> rowClick={(id) => `/tutors/${id}`} sx={TABLE}>
      <Column
        source="name"
        label={common.tutor}
        render={({ id, name, email, phone }) => (
          <NameCell to={`/tutors/${id}`} name={name} details={[email ?? t.noEmail, phone]} />
        )}
      />
      <Column
        label={t.teaches}
        sx={WIDE_ONLY}
        render={({ languages }) => listed(languages.map((one) => LANGUAGE_NAMES[one]))}
      />
      <Column label={t.freeOn} sx={WIDE_ONLY} render={freeDays} />
      <Column source="maxClasses" label={t.limit} sx={WIDE_ONLY} />
      <Column
        label={common.status}
        render={({ isActive }) => (
          <StatusBadge tone={isActive ? 'good' : 'neutral'}>{isActive ? t.active : t.inactive}</StatusBadge>
        )}
      />
    </DataTable>
  );
}

export default function TutorsPage(): ReactElement {
  const add = (
    <CanAccess action="create" resource="tutors">
      <Button variant="contained" startIcon={<UserPlus size={16} />} component={Link} to="/tutors/new">
        {t.add}
      </Button>
    </CanAccess>
  );
  const empty = (
    <EmptyState title={t.none} icon={Presentation}>
      {t.noneHint}
    </EmptyState>
  );
  return (
    <List resource="tutors" sort={{ field: 'name', order: 'ASC' }}>
      <PageHeader title={t.title} subtitle={t.lead} actions={add} />
      <FilterBar searches={t.searches}>
        <SelectInput
          source="language"
          label={common.language}
          empty={common.all}
          options={optionsFrom(LANGUAGE_NAMES)}
        />
        <SelectInput
          source="isActive"
          label={common.status}
          empty={common.all}
          options={optionsFrom({ true: t.active, false: t.inactive })}
        />
      </FilterBar>
      <Card>
        <ListResults failure={t.loadFailed} noMatch={t.noMatch} empty={empty}>
          {() => <Table />}
        </ListResults>
      </Card>
    </List>
  );
}
