import { Button, Stack } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { CalendarCheck, Gauge, LayoutGrid, Plus, Settings, Users } from 'lucide-react';
import { lazy, Suspense, type ReactElement } from 'react';
import { CanAccess } from 'react-admin';
import { Link, useSearchParams } from 'react-router';
import { can } from '../api/auth-provider.ts';
import { api, call } from '../api/client.ts';
import { PageHeader, StatCard, StatGrid } from '../ui/page.tsx';
import { ErrorState } from '../ui/states.tsx';
import { ClassList } from './ClassList.tsx';
import { NeedsAttention } from './NeedsAttention.tsx';
import { t } from './texts.ts';

const SettingsDialog = lazy(() => import('../settings/SettingsDialog.tsx'));

function Statistics(): ReactElement {
  const { data, isError, refetch } = useQuery({
    queryKey: ['statistics'],
    queryFn: () => call(api.GET('/api/admin/statistics')),
  });
  if (isError && !data) return <ErrorState title={t.statisticsFailed} onRetry={refetch} />;
  return (
    <StatGrid>
      <StatCard label={t.totalClasses} icon={LayoutGrid} value={data?.totalClasses.toLocaleString('en')} />
      <StatCard label={t.activeClasses} icon={CalendarCheck} value={data?.activeClasses.toLocaleString('en')} />
      <StatCard label={t.enrolledStudents} icon={Users} value={data?.enrolledStudents.toLocaleString('en')} />
      <StatCard label={t.fillRate} icon={Gauge} value={data && `${data.fillRate}%`} />
    </StatGrid>
  );
}

export default function Dashboard(): ReactElement {
  // The open tab is in the address, so that other pages can link to a setting.
  const [search, setSearch] = useSearchParams();
  const tab = can('edit', 'settings') && search.get('settings');
  function showSettings(next: string | null): void {
    const others = [...search].filter(([name]) => name !== 'settings');
    setSearch(next ? [...others, ['settings', next]] : others, { replace: true });
  }

  return (
    <>
      <PageHeader
        title={t.title}
        actions={
          <CanAccess action="create" resource="classes">
            <Button variant="outlined" startIcon={<Settings size={17} />} onClick={() => showSettings('notifications')}>
              {t.settings}
            </Button>
            <Button variant="contained" startIcon={<Plus size={17} />} component={Link} to="/create-class">
              {t.create}
            </Button>
          </CanAccess>
        }
      />
      <Statistics />
      <Stack spacing={3}>
        {can('list', 'attention') && <NeedsAttention />}
        <ClassList />
      </Stack>
      <Suspense>{tab && <SettingsDialog tab={tab} onTab={showSettings} onClose={() => showSettings(null)} />}</Suspense>
    </>
  );
}
