import { Dialog, DialogTitle, Tab, Tabs } from '@mui/material';
import { useId, type ReactElement } from 'react';
import { ClassTypeManager } from '../class-types/ClassTypeManager.tsx';
import { GeneralFields } from './GeneralFields.tsx';
import { NotificationFields } from './NotificationFields.tsx';
import { SettingsForm } from './SettingsForm.tsx';

const TABS = { notifications: 'Notifications', 'class-types': 'Class Types', general: 'General' };

interface SettingsDialogProps {
  tab: string;
  onTab: (tab: string) => void;
  onClose: () => void;
}

export default function SettingsDialog({ tab, onTab, onClose }: SettingsDialogProps): ReactElement {
  const id = useId();
  const current = Object.hasOwn(TABS, tab) ? tab : 'notifications';
  // Hidden and not unmounted, so that a look at another tab loses nothing that was typed.
  const panel = (name: keyof typeof TABS, content: ReactElement): ReactElement => (
    <div
      role="tabpanel"
      id={id + name}
      aria-label={TABS[name]}
      style={{ display: name === current ? 'contents' : 'none' }}
    >
      {content}
    </div>
  );
  return (
    <Dialog open fullWidth onClose={onClose} slotProps={{ paper: { sx: { maxWidth: 680, alignSelf: 'start' } } }}>
      <DialogTitle sx={{ pb: 0.5 }}>Settings</DialogTitle>
      <Tabs value={current} onChange={(_event, name) => onTab(name)} sx={{ px: 1, flex: 'none' }}>
        {Object.entries(TABS).map(([name, label]) => (
          <Tab key={name} value={name} label={label} aria-controls={id + name} />
        ))}
      </Tabs>
      {panel('notifications', <SettingsForm fields={NotificationFields} closeLabel="Cancel" onClose={onClose} />)}
      {panel('class-types', <ClassTypeManager onClose={onClose} />)}
      {panel('general', <SettingsForm fields={GeneralFields} closeLabel="Close" onClose={onClose} />)}
    </Dialog>
  );
}
