import { Button, Stack } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { CalendarCheck, Gauge, LayoutGrid, Plus, Settings, Users } from 'lucide-react';
import { lazy, Suspense, type ReactElement } from 'react';
import { Link, useSearchParams } from 'react-router';
import { api, call } from '../api/client.ts';
import { PageHeader, StatCard, StatGrid } from '../ui/page.tsx';
import { ErrorState } from '../ui/states.tsx';
import { ClassList } from './ClassList.tsx';
import { NeedsAttention } from './NeedsAttention.tsx';

const SettingsDialog = lazy(() => import('../settings/SettingsDialog.tsx'));

function Statistics(): ReactElement {
  const { data, isError, refetch } = useQuery({
    queryKey: ['statistics'],
    queryFn: () => call(api.GET('/api/admin/statistics')),
  });
  if (isError && !data) return <ErrorState title="Failed to load dashboard data" onRetry={refetch} />;
  return (
    <StatGrid>
      <StatCard label="Total Classes" icon={LayoutGrid} value={data?.totalClasses.toLocaleString('en')} />
      <StatCard label="Active Classes" icon={CalendarCheck} value={data?.activeClasses.toLocaleString('en')} />
      <StatCard label="Enrolled Students" icon={Users} value={data?.enrolledStudents.toLocaleString('en')} />
      <StatCard label="Fill Rate" icon={Gauge} value={data && `${data.fillRate}%`} />
    </StatGrid>
  );
}

export default function Dashboard(): ReactElement {
  // The open tab is in the address, so that other pages can link to a setting.
  const [search, setSearch] = useSearchParams();
  const tab = search.get('settings');
  function showSettings(next: string | null): void {
    const others = [...search].filter(([name]) => name !== 'settings');
    setSearch(next ? [...others, ['settings', next]] : others, { replace: true });
  }

  return (
    <>
      <PageHeader
        title="Admin Dashboard"
        actions={
          <>
            <Button variant="outlined" startIcon={<Settings size={17} />} onClick={() => showSettings('notifications')}>
              Settings
            </Button>
            <Button variant="contained" startIcon={<Plus size={17} />} component={Link} to="/create-class">
              Create Class
            </Button>
          </>
        }
      />
      <Statistics />
      <Stack spacing={3}>
        <NeedsAttention />
        <ClassList />
      </Stack>
      <Suspense>{tab && <SettingsDialog tab={tab} onTab={showSettings} onClose={() => showSettings(null)} />}</Suspense>
    </>
  );
}
