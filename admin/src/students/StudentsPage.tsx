import type { Student } from '@contract/students.ts';
import { Button, ToggleButton, ToggleButtonGroup, Typography } from '@mui/material';
import { UserPlus, Users } from 'lucide-react';
import type { ReactElement } from 'react';
import { useListContext } from 'react-admin';
import { Link, useLocation, useNavigate } from 'react-router';
import { can } from '../api/auth-provider.ts';
import { common } from '../i18n/common.ts';
import { DialogButton } from '../ui/DialogButton.tsx';
import { DownloadButton } from '../ui/DownloadButton.tsx';
import { optionsFrom, useSchoolTime } from '../ui/format.ts';
import { ClassTypeInput, SelectInput } from '../ui/inputs.tsx';
import { FilterBar, ListResults } from '../ui/ListResults.tsx';
import { PageHeader } from '../ui/page.tsx';
import { Picker } from '../ui/pickers.tsx';
import { List } from '../ui/records.tsx';
import { EmptyState } from '../ui/states.tsx';
import { Figures, useFigures } from './Figures.tsx';
import { StudentCards } from './StudentCards.tsx';
import { StudentTable } from './StudentTable.tsx';
import { SORT_NAMES, STATUS_NAMES, t } from './texts.ts';
import { WalkInDialog } from './WalkInDialog.tsx';

const TABLE_PATH = '/students/table';

function SortPicker(): ReactElement {
  const { sort, setSort } = useListContext();
  return (
    <Picker<string>
      label={t.sortBy}
      options={optionsFrom(SORT_NAMES)}
      value={sort.field}
      onChange={(field) => setSort({ field, order: field === 'name' ? 'ASC' : 'DESC' })}
    />
  );
}

function Showing({ shown }: { shown: number }): ReactElement {
  const { total = 0 } = useListContext();
  // A search may also find parents and staff, who are not counted as students.
  const outOf = Math.max(useFigures().data?.totalStudents ?? 0, total);
  return (
    <Typography role="status" variant="body2" sx={{ py: 2, textAlign: 'center', color: 'text.secondary' }}>
      {t.showing(shown, outOf)}
      {shown < total && total < outOf && t.matching(total)}
    </Typography>
  );
}

export default function StudentsPage(): ReactElement {
  const { pathname, search } = useLocation();
  const navigate = useNavigate();
  const isTable = pathname === TABLE_PATH;
  const View = isTable ? StudentTable : StudentCards;
  const actions = (
    <>
      <ToggleButtonGroup
        exclusive
        size="small"
        color="primary"
        sx={{ bgcolor: 'background.paper', '& :not(.Mui-selected)': { color: 'text.secondary' } }}
        value={isTable ? TABLE_PATH : '/students'}
        onChange={(_event, path) => path && void navigate(path + search)}
      >
        <ToggleButton value="/students">{t.cards}</ToggleButton>
        <ToggleButton value={TABLE_PATH}>{t.table}</ToggleButton>
      </ToggleButtonGroup>
      {can('list', 'exports') && <DownloadButton path="/api/admin/students.csv">{t.export}</DownloadButton>}
      <DialogButton
        variant="contained"
        startIcon={<UserPlus size={16} />}
        dialog={(close) => <WalkInDialog onClose={close} />}
      >
        {t.addStudent}
      </DialogButton>
    </>
  );
  const importList = can('list', 'imports') && (
    <Button variant="outlined" component={Link} to="/import">
      {t.import}
    </Button>
  );
  const empty = (
    <EmptyState title={t.none} icon={Users} action={importList}>
      {t.noneYet}
    </EmptyState>
  );

  return (
    <List resource="students" perPage={isTable ? 100 : 24} sort={{ field: 'createdAt', order: 'DESC' }}>
      <PageHeader title={t.title} subtitle={t.subtitle(useSchoolTime().zoneName)} actions={actions} />
      <Figures />
      <FilterBar searches={t.searches}>
        <ClassTypeInput source="classTypeId" empty={common.all} />
        <SelectInput source="status" label={common.status} empty={common.all} options={optionsFrom(STATUS_NAMES)} />
        <SortPicker />
      </FilterBar>
      <ListResults<Student> failure={t.loadFailed} noMatch={t.none} empty={empty}>
        {(students) => (
          <>
            <View students={students} />
            <Showing shown={students.length} />
          </>
        )}
      </ListResults>
    </List>
  );
}
