import type { SchoolSettings } from '@contract/settings.ts';
import { Link as Anchor, Box } from '@mui/material';
import type { ReactElement } from 'react';
import { NumberInput } from 'react-admin';
import { useWatch } from 'react-hook-form';
import { FieldGrid, WIDE } from '../ui/fields.tsx';
import { CheckboxInput } from '../ui/inputs.tsx';
import { t } from './texts.ts';

export function SecurityInputs(): ReactElement {
  return (
    <FieldGrid>
      <CheckboxInput source="requireSecondFactor" label={t.requireSecondFactor} hint={t.requireSecondFactorHint} />
      <Box sx={{ ...WIDE, mt: -1.5, ml: '31px', typography: 'body2' }}>
        <Anchor href="/account" underline="always">
          {t.ownSecurity}
        </Anchor>
      </Box>
      <NumberInput source="staffIdleMinutes" label={t.idleMinutes} helperText={t.idleMinutesHint} min={5} />
      <CheckboxInput source="nightlyBackups" label={t.nightlyBackups} hint={t.nightlyBackupsHint} />
      {useWatch<SchoolSettings>().nightlyBackups && (
        <NumberInput source="backupsKept" label={t.backupsKept} isRequired />
      )}
    </FieldGrid>
  );
}
