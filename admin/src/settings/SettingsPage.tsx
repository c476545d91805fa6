import { Card } from '@mui/material';
import type { ReactElement } from 'react';
import { useParams } from 'react-router';
import { PageHeader } from '../ui/page.tsx';
import { SettingsForm } from './SettingsForm.tsx';
import { GeneralInputs, NotificationInputs } from './SettingsInputs.tsx';
import { t, TAB_NAMES } from './texts.ts';

export default function SettingsPage(): ReactElement {
  const isNotifications = useParams().tab === 'notifications';
  return (
    <>
      <PageHeader title={isNotifications ? TAB_NAMES.notifications : t.title} />
      <Card sx={{ maxWidth: 860 }}>
        <SettingsForm>{isNotifications ? <NotificationInputs /> : <GeneralInputs />}</SettingsForm>
      </Card>
    </>
  );
}
