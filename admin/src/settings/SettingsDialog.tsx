import { Button, Dialog, DialogActions, DialogContent, DialogTitle, Tab, Tabs } from '@mui/material';
import { useId, type ReactElement } from 'react';
import { ClassTypeList } from '../class-types/ClassTypeList.tsx';
import { common } from '../i18n/common.ts';
import { SettingsForm } from './SettingsForm.tsx';
import { GeneralInputs, NotificationInputs } from './SettingsInputs.tsx';
import { t, TAB_NAMES } from './texts.ts';

interface SettingsDialogProps {
  tab: string;
  onTab: (tab: string) => void;
  onClose: () => void;
}

/** The dashboard's short way to the first three tabs of Settings. */
export default function SettingsDialog({ tab, onTab, onClose }: SettingsDialogProps): ReactElement {
  const id = useId();
  const current = tab in TAB_NAMES ? tab : 'notifications';
  const closeButton = (label: string): ReactElement => (
    <Button color="secondary" onClick={onClose}>
      {label}
    </Button>
  );
  // Hidden and not unmounted, so that a look at another tab loses nothing that was typed.
  const panel = (name: keyof typeof TAB_NAMES): object => ({
    role: 'tabpanel',
    id: id + name,
    'aria-label': TAB_NAMES[name],
    style: { display: name === current ? 'contents' : 'none' },
  });
  return (
    <Dialog open fullWidth onClose={onClose} slotProps={{ paper: { sx: { maxWidth: 680, alignSelf: 'start' } } }}>
      <DialogTitle sx={{ pb: 0.5 }}>{t.title}</DialogTitle>
      <Tabs value={current} onChange={(_event, name) => onTab(name)} sx={{ px: 1, flex: 'none' }}>
        {Object.entries(TAB_NAMES).map(([name, label]) => (
          <Tab key={name} value={name} label={label} aria-controls={id + name} />
        ))}
      </Tabs>
      <div {...panel('notifications')}>
        <SettingsForm cancel={closeButton(common.cancel)}>
          <NotificationInputs />
        </SettingsForm>
      </div>
      <div {...panel('class-types')}>
        <DialogContent sx={{ p: 0 }}>
          <ClassTypeList />
        </DialogContent>
        <DialogActions>{closeButton(common.close)}</DialogActions>
      </div>
      <div {...panel('general')}>
        <SettingsForm cancel={closeButton(common.close)}>
          <GeneralInputs />
        </SettingsForm>
      </div>
    </Dialog>
  );
}
