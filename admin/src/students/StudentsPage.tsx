import type { Student, StudentStatistics } from '@contract/students.ts';
import { Alert, Box, Button, Typography } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { Download, UserPlus, Users } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { ListBase, useListContext } from 'react-admin';
import { Link } from 'react-router';
import { api, call } from '../api/client.ts';
import { plural, useSchoolTime } from '../ui/format.ts';
import { FilterBar, ListResults, QUIET_FAILURE, useFilter } from '../ui/ListResults.tsx';
import { PageHeader, Row, StatCard, StatGrid } from '../ui/page.tsx';
import { ClassTypePicker, Picker } from '../ui/pickers.tsx';
import { EmptyState } from '../ui/states.tsx';
import { InviteDialog } from './InviteDialog.tsx';
import { NewStudentDialog } from './NewStudentDialog.tsx';
import { StudentCard } from './StudentCard.tsx';
import { STATUS_LABELS } from './wording.ts';

const FAILURE = 'Failed to load students data';
const STATUSES = Object.entries(STATUS_LABELS).map(([value, label]) => ({ value, label }));
const SORTS = [
  { value: 'createdAt', label: 'Newest first' },
  { value: 'wait', label: 'Longest wait' },
  { value: 'name', label: 'Name' },
];
const CARDS = { display: 'grid', gridTemplateColumns: 'repeat(auto-fill, minmax(min(100%, 305px), 1fr))', gap: 2 };

function Statistics({ figures }: { figures?: StudentStatistics }): ReactElement {
  return (
    <StatGrid>
      <StatCard label="Total Students" value={figures?.totalStudents.toLocaleString('en')} />
      <StatCard label="Enrolled in Classes" value={figures?.enrolledStudents.toLocaleString('en')} />
      <StatCard label="Seeking Classes" value={figures?.seekingStudents.toLocaleString('en')} />
      <StatCard label="Most Popular Day Seeking" value={figures && (figures.mostPopularDay ?? 'N/A')} />
    </StatGrid>
  );
}

function Uninvited({ families, onInvite }: { families: number; onInvite: () => void }): ReactElement | null {
  const { value, onChange } = useFilter()('uninvited');
  if (families === 0 && !value) return null;
  return (
    <Alert role="note" severity="warning" sx={{ mb: 3, alignItems: 'center', '& .MuiAlert-message': { flex: 1 } }}>
      <Row>
        <Box sx={{ flex: '1 1 240px' }}>
          {families === 0
            ? 'Every family has been invited.'
            : `${plural(families, 'imported family', 'imported families')} will get no mail, reminders or offers until invited.`}
        </Box>
        <Button size="small" onClick={() => onChange(value ? '' : 'true')}>
          {value ? 'Show Everyone' : 'Show Them'}
        </Button>
        {families > 0 && (
          <Button size="small" variant="contained" onClick={onInvite}>
            Invite All
          </Button>
        )}
      </Row>
    </Alert>
  );
}

function Filters(): ReactElement {
  const { sort, setSort } = useListContext();
  const filter = useFilter();
  return (
    <FilterBar searches="Name, email, phone or class type">
      <ClassTypePicker empty="All" {...filter('classTypeId')} />
      <Picker label="Status" empty="All" options={STATUSES} {...filter('status')} />
      <Picker
        label="Sort By"
        options={SORTS}
        value={sort.field}
        onChange={(field) => setSort({ field, order: field === 'name' ? 'ASC' : 'DESC' })}
      />
    </FilterBar>
  );
}

function Showing({ shown, everyone = 0 }: { shown: number; everyone?: number }): ReactElement {
  const { total = 0 } = useListContext();
  // A search may also find parents and staff, who are not counted as students.
  const outOf = Math.max(everyone, total);
  return (
    <Typography role="status" variant="body2" sx={{ py: 2, textAlign: 'center', color: 'text.secondary' }}>
      Showing {shown} of {plural(outOf, 'student')}
      {shown < total && total < outOf && ` (${total.toLocaleString('en')} match)`}
    </Typography>
  );
}

export default function StudentsPage(): ReactElement {
  const { zoneName } = useSchoolTime();
  const [isAdding, setAdding] = useState(false);
  const [inviting, setInviting] = useState<Student | number>();
  const statistics = useQuery({
    queryKey: ['students', 'statistics'],
    queryFn: () => call(api.GET('/api/admin/students/statistics')),
  });
  const uninvited = statistics.data?.uninvitedFamilies ?? 0;

  const actions = (
    <>
      <Button variant="outlined" startIcon={<Download size={16} />} href="/api/admin/students.csv" download>
        Export
      </Button>
      <Button variant="contained" startIcon={<UserPlus size={16} />} onClick={() => setAdding(true)}>
        Add Student
      </Button>
    </>
  );
  const retry = (
    <Button size="small" color="inherit" onClick={() => void statistics.refetch()}>
      Try Again
    </Button>
  );
  const importList = (
    <Button variant="outlined" component={Link} to="/import">
      Import a spreadsheet
    </Button>
  );
  const empty = (
    <EmptyState title="No students found" icon={Users} action={importList}>
      No students have submitted availability yet.
    </EmptyState>
  );

  return (
    <ListBase
      resource="students"
      perPage={24}
      sort={{ field: 'createdAt', order: 'DESC' }}
      queryOptions={QUIET_FAILURE}
    >
      <PageHeader
        title="Students"
        subtitle={`Who is in a class and who is waiting, in ${zoneName}`}
        actions={actions}
      />
      {statistics.isError && (
        <Alert severity="error" action={retry} sx={{ mb: 2 }}>
          Failed to load the statistics
        </Alert>
      )}
      <Statistics figures={statistics.data} />
      <Uninvited families={uninvited} onInvite={() => setInviting(uninvited)} />
      <Filters />
      <ListResults<Student> failure={FAILURE} noMatch="No students found" empty={empty}>
        {(students) => (
          <>
            <Box sx={CARDS}>
              {students.map((student) => (
                <StudentCard key={student.id} student={student} onInvite={() => setInviting(student)} />
              ))}
            </Box>
            <Showing shown={students.length} everyone={statistics.data?.totalStudents} />
          </>
        )}
      </ListResults>
      {isAdding && <NewStudentDialog onClose={() => setAdding(false)} />}
      {inviting !== undefined && <InviteDialog whom={inviting} onClose={() => setInviting(undefined)} />}
    </ListBase>
  );
}
