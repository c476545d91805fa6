import type { StudentStatistics } from '@contract/students.ts';
import { Alert, Box, Button } from '@mui/material';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useListContext } from 'react-admin';
import { api, call } from '../api/client.ts';
import { common } from '../i18n/common.ts';
import { DAY_NAMES } from '../i18n/names.ts';
import { DialogButton } from '../ui/DialogButton.tsx';
import { Row, StatCard, StatGrid } from '../ui/page.tsx';
import { InviteDialog } from './InviteDialog.tsx';
import { t } from './texts.ts';

export function useFigures(): UseQueryResult<StudentStatistics> {
  return useQuery({
    queryKey: ['students', 'statistics'],
    queryFn: () => call(api.GET('/api/admin/students/statistics')),
  });
}

function Uninvited({ families }: { families: number }): ReactElement | null {
  const { filterValues, setFilters } = useListContext();
  const { uninvited, ...others } = filterValues;
  if (families === 0 && !uninvited) return null;
  return (
    <Alert role="note" severity="warning" sx={{ mb: 3, alignItems: 'center', '& .MuiAlert-message': { flex: 1 } }}>
      <Row>
        <Box sx={{ flex: '1 1 240px' }}>{families === 0 ? t.allInvited : t.uninvited(families)}</Box>
        <Button size="small" onClick={() => setFilters(uninvited ? others : { ...others, uninvited: 'true' })}>
          {uninvited ? t.showEveryone : t.showThem}
        </Button>
        {families > 0 && (
          <DialogButton size="small" variant="contained" dialog={(close) => <InviteDialog onClose={close} />}>
            {t.inviteAll}
          </DialogButton>
        )}
      </Row>
    </Alert>
  );
}

export function Figures(): ReactElement {
  const { data: figures, isError, refetch } = useFigures();
  const retry = (
    <Button size="small" color="inherit" onClick={() => void refetch()}>
      {common.tryAgain}
    </Button>
  );
  return (
    <>
      {isError && (
        <Alert severity="error" action={retry} sx={{ mb: 2 }}>
          {t.figuresFailed}
        </Alert>
      )}
      <StatGrid>
        <StatCard label={t.total} value={figures?.totalStudents.toLocaleString('en')} />
        <StatCard label={t.enrolled} value={figures?.enrolledStudents.toLocaleString('en')} />
        <StatCard label={t.seeking} value={figures?.seekingStudents.toLocaleString('en')} />
        <StatCard
          label={t.popularDay}
          value={figures && (figures.mostPopularDay ? DAY_NAMES[figures.mostPopularDay] : t.notApplicable)}
        />
      </StatGrid>
      <Uninvited families={figures?.uninvitedFamilies ?? 0} />
    </>
  );
}
