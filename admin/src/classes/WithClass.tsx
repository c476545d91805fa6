import type { AdminClassDetails } from '@contract/classes.ts';
import { Button, Card } from '@mui/material';
import { Fragment, type ReactElement } from 'react';
import { Link } from 'react-router';
import { isRefusal } from '../api/client.ts';
import { ErrorState, LoadingState } from '../ui/states.tsx';
import { useClassDetails } from './class-details.ts';

export const DASHBOARD = { to: '/', label: 'Back to Dashboard' };

export function BackToDashboard(): ReactElement {
  return (
    <Button variant="contained" component={Link} to={DASHBOARD.to}>
      {DASHBOARD.label}
    </Button>
  );
}

interface WithClassProps {
  classId: string;
  children: (details: AdminClassDetails) => ReactElement;
}

export function WithClass({ classId, children }: WithClassProps): ReactElement {
  const { data, error, refetch } = useClassDetails(classId);
  const isMissing = isRefusal(error) && error.status === 404;
  if (data && !isMissing) return <Fragment key={data.id}>{children(data)}</Fragment>;
  if (!error) return <LoadingState />;
  return (
    <Card>
      <ErrorState title="Error Loading Class" onRetry={isMissing ? undefined : refetch} action={<BackToDashboard />}>
        {isMissing ? 'Class not found' : 'Failed to load class details'}
      </ErrorState>
    </Card>
  );
}
