import { Alert } from '@mui/material';
import { useMemo, type ReactElement } from 'react';
import { useSettings } from '../api/queries.ts';
import { NumberEntry, TextEntry, Tick, WIDE } from '../ui/fields.tsx';
import { LOCALE_OPTIONS, Picker } from '../ui/pickers.tsx';
import type { SettingFields } from './SettingsForm.tsx';

export function GeneralFields({ bind }: SettingFields): ReactElement {
  const { timeZone } = useSettings();
  const zones = useMemo(() => [...new Set([...Intl.supportedValuesOf('timeZone'), timeZone])].sort(), [timeZone]);
  return (
    <>
      <TextEntry label="Brand Name" required helperText="On the site and in mail" {...bind('brandName')} />
      <TextEntry
        label="Support Email"
        type="email"
        helperText="Where families ask for help"
        {...bind('supportEmail')}
      />
      <Picker label="Time Zone" options={zones} helperText="Of the whole timetable" {...bind('timeZone')} />
      <Picker
        label="Language"
        options={LOCALE_OPTIONS}
        helperText="Of mail to those who have not chosen one"
        {...bind('language')}
      />
      {bind('timeZone').value !== timeZone && (
        <Alert severity="warning" sx={WIDE}>
          Every class keeps its day and time on the clock, so its coming lessons move to the new zone.
        </Alert>
      )}
      <TextEntry
        label="Private Tutor Link"
        type="url"
        placeholder="https://"
        helperText="Where Book a Private Tutor leads. Without a link there is no such button."
        sx={WIDE}
        {...bind('privateTutorUrl')}
      />
      <NumberEntry label="Offer Hours" required helperText="How long an offered seat is held" {...bind('offerHours')} />
      <NumberEntry label="Long Wait Days" required helperText="When a wait counts as long" {...bind('longWaitDays')} />
      <Tick
        label="Approve proposals automatically"
        hint="Offers are emailed as soon as a class can be formed, without a look from staff"
        {...bind('autoApprove')}
      />
      <TextEntry
        label="Collection Statement"
        rows={3}
        helperText="Linked from every form that collects personal data. Left empty, the site shows its own."
        sx={WIDE}
        {...bind('collectionStatement')}
      />
    </>
  );
}
