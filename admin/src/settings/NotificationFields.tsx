import { Box } from '@mui/material';
import type { ReactElement } from 'react';
import { MailSettings } from '../mail/MailSettings.tsx';
import { TextEntry, Tick, WIDE } from '../ui/fields.tsx';
import type { SettingFields } from './SettingsForm.tsx';

export function NotificationFields({ bind }: SettingFields): ReactElement {
  return (
    <>
      <TextEntry
        label="Notification Email"
        type="email"
        required
        helperText="Receives notifications when students join classes"
        sx={WIDE}
        {...bind('notificationEmail')}
      />
      <Tick label="Daily enrollment summaries" hint="Who joined and left, each morning" {...bind('dailyDigest')} />
      <Tick label="Weekly class reports" hint="How full each class is, on Monday morning" {...bind('weeklyDigest')} />
      <Box sx={{ ...WIDE, pt: 2, borderTop: 1, borderColor: 'divider' }}>
        <MailSettings />
      </Box>
    </>
  );
}
