import { Card } from '@mui/material';
import type { ReactElement } from 'react';
import { useParams } from 'react-router';
import { PageHeader } from '../ui/page.tsx';
import { FeeInputs } from './FeeInputs.tsx';
import { SecurityInputs } from './SecurityInputs.tsx';
import { SettingsForm } from './SettingsForm.tsx';
import { GeneralInputs, NotificationInputs } from './SettingsInputs.tsx';
import { t, TAB_NAMES } from './texts.ts';

const TABS = new Map([
  ['notifications', { title: TAB_NAMES.notifications, Inputs: NotificationInputs }],
  ['security', { title: t.security, Inputs: SecurityInputs }],
  ['fees', { title: t.fees, Inputs: FeeInputs }],
]);

export default function SettingsPage(): ReactElement {
  const { title, Inputs } = TABS.get(useParams().tab ?? '') ?? { title: t.title, Inputs: GeneralInputs };
  return (
    <>
      <PageHeader title={title} />
      <Card sx={{ maxWidth: 860 }}>
        <SettingsForm>
          <Inputs />
        </SettingsForm>
      </Card>
    </>
  );
}
