import type { SchoolSettings } from '@contract/settings.ts';
import { Button, DialogActions, DialogContent } from '@mui/material';
import type { ComponentType, ReactElement } from 'react';
import { api, call } from '../api/client.ts';
import { useSettings } from '../api/queries.ts';
import { useAction } from '../api/useAction.ts';
import { FieldGrid, Form, useFields, type Fields } from '../ui/fields.tsx';
import { Outcome } from '../ui/Outcome.tsx';
import { useFlash } from '../ui/useFlash.ts';

type SettingValues = { [Name in keyof SchoolSettings]: NonNullable<SchoolSettings[Name]> };
export type SettingFields = Pick<Fields<SettingValues>, 'bind'>;

interface SettingsFormProps {
  fields: ComponentType<SettingFields>;
  closeLabel: string;
  onClose: () => void;
}

/** Sends only what was changed, so that two admins who change different settings keep both. */
export function SettingsForm({ fields: Entries, closeLabel, onClose }: SettingsFormProps): ReactElement {
  const settings = useSettings();
  const [saved, flash] = useFlash();
  const save = useAction((body: Partial<SettingValues>) => call(api.PATCH('/api/admin/settings', { body })), {
    inline: true,
    failure: 'Failed to save settings',
    onSuccess: () => flash('Settings saved successfully!'),
  });
  const { bind, changes } = useFields<SettingValues>(
    {
      ...settings,
      notificationEmail: settings.notificationEmail ?? '',
      supportEmail: settings.supportEmail ?? '',
      privateTutorUrl: settings.privateTutorUrl ?? '',
    },
    save,
  );
  return (
    <Form onSubmit={() => save.run(changes)}>
      <DialogContent>
        <FieldGrid>
          <Entries bind={bind} />
        </FieldGrid>
      </DialogContent>
      <Outcome error={save.error} success={saved} />
      <DialogActions>
        <Button color="secondary" onClick={onClose}>
          {closeLabel}
        </Button>
        <Button type="submit" variant="contained" disabled={save.isPending}>
          Save Settings
        </Button>
      </DialogActions>
    </Form>
  );
}
