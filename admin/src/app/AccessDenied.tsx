import { Button, Card } from '@mui/material';
import { Lock } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { PageHeader } from '../ui/page.tsx';
import { EmptyState } from '../ui/states.tsx';
import { t } from './texts.ts';

export function AccessDenied(): ReactElement {
  const leave = (
    <Button variant="contained" component={Link} to="/today">
      {t.toToday}
    </Button>
  );
  return (
    <>
      <PageHeader title={t.adminsOnly} />
      <Card>
        <EmptyState title={t.askAnAdmin} icon={Lock} action={leave} />
      </Card>
    </>
  );
}
