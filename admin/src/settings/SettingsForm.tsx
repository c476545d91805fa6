import type { SettingsChanges } from '@contract/settings.ts';
import { DialogActions, DialogContent } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import { api, call } from '../api/client.ts';
import { useSettings } from '../api/queries.ts';
import { ActionForm, FormError, SubmitButton } from '../ui/ActionForm.tsx';
import { t } from './texts.ts';

/** Sends only what was changed, so that two admins who change different settings keep both. */
export function SettingsForm({ cancel, children }: { cancel?: ReactNode; children: ReactNode }): ReactElement {
  return (
    <ActionForm
      record={useSettings()}
      submit={(_values, changes) => call(api.PATCH('/api/admin/settings', { body: changes as SettingsChanges }))}
      success={t.saved}
      failure={t.saveFailed}
    >
      <DialogContent>{children}</DialogContent>
      <FormError sx={{ mx: 3, mt: 1.5, flex: 'none' }} />
      <DialogActions>
        {cancel}
        <SubmitButton>{t.save}</SubmitButton>
      </DialogActions>
    </ActionForm>
  );
}
