import { halfHoursOf, WIDEST_GRID } from '@contract/marks.ts';
import type { SchoolSettings } from '@contract/settings.ts';
import { Alert, Box } from '@mui/material';
import { useMemo, type ReactElement } from 'react';
import { NumberInput, TextInput } from 'react-admin';
import { useWatch } from 'react-hook-form';
import { useSchool } from '../api/queries.ts';
import { common } from '../i18n/common.ts';
import { SHORT_DAY_NAMES } from '../i18n/names.ts';
import { MailSettings } from '../mail/MailSettings.tsx';
import { useChanges } from '../ui/ActionForm.tsx';
import { FieldGrid, WIDE } from '../ui/fields.tsx';
import { optionsFrom } from '../ui/format.ts';
import { CheckboxesInput, CheckboxInput, SelectInput } from '../ui/inputs.tsx';
import { LOCALE_OPTIONS, timeOptions } from '../ui/pickers.tsx';
import { t } from './texts.ts';

export function GeneralInputs(): ReactElement {
  const { timeZone } = useSchool();
  const zones = useMemo(() => [...new Set([...Intl.supportedValuesOf('timeZone'), timeZone])].sort(), [timeZone]);
  const changes = useChanges<SchoolSettings>();
  const hasCredits = useWatch<SchoolSettings>().makeUpCredits;
  const halfHours = timeOptions(halfHoursOf(WIDEST_GRID));
  return (
    <FieldGrid>
      <TextInput source="brandName" label={t.brandName} helperText={t.brandNameHint} isRequired />
      <TextInput source="supportEmail" label={t.supportEmail} helperText={t.supportEmailHint} type="email" />
      <SelectInput source="timeZone" label={t.timeZone} helperText={t.timeZoneHint} options={zones} />
      <SelectInput source="language" label={common.language} helperText={t.languageHint} options={LOCALE_OPTIONS} />
      {changes.timeZone && (
        <Alert severity="warning" sx={WIDE}>
          {t.zoneWarning}
        </Alert>
      )}
      <TextInput
        source="privateTutorUrl"
        label={t.privateTutorUrl}
        helperText={t.privateTutorUrlHint}
        type="url"
        placeholder="https://"
        sx={WIDE}
      />
      <NumberInput source="offerHours" label={t.offerHours} helperText={t.offerHoursHint} isRequired />
      <NumberInput source="longWaitDays" label={t.longWaitDays} helperText={t.longWaitDaysHint} isRequired />
      <CheckboxInput source="autoApprove" label={t.autoApprove} hint={t.autoApproveHint} />
      <CheckboxInput source="makeUpCredits" label={t.makeUpCredits} hint={t.makeUpCreditsHint} />
      {hasCredits && (
        <>
          <NumberInput source="creditNoticeHours" label={t.creditNoticeHours} isRequired />
          <NumberInput source="creditDays" label={t.creditDays} helperText={t.creditDaysHint} isRequired />
          <NumberInput source="maxOpenCredits" label={t.maxOpenCredits} isRequired />
        </>
      )}
      <CheckboxesInput source="gridDays" label={t.gridDays} options={optionsFrom(SHORT_DAY_NAMES)} />
      <SelectInput source="gridFirstTime" label={t.gridFirstTime} options={halfHours} />
      <SelectInput source="gridLastTime" label={t.gridLastTime} helperText={t.gridHint} options={halfHours} />
      <TextInput
        source="collectionStatement"
        label={t.statement}
        helperText={t.statementHint}
        multiline
        minRows={3}
        maxRows={12}
        sx={WIDE}
      />
    </FieldGrid>
  );
}

export function NotificationInputs(): ReactElement {
  return (
    <FieldGrid>
      <TextInput
        source="notificationEmail"
        label={t.notificationEmail}
        helperText={t.notificationEmailHint}
        type="email"
        isRequired
        sx={WIDE}
      />
      <CheckboxInput source="dailyDigest" label={t.dailyDigest} hint={t.dailyDigestHint} />
      <CheckboxInput source="weeklyDigest" label={t.weeklyDigest} hint={t.weeklyDigestHint} />
      <Box sx={{ ...WIDE, pt: 2, borderTop: 1, borderColor: 'divider' }}>
        <MailSettings />
      </Box>
    </FieldGrid>
  );
}
