import type { AdminClassDetails } from '@contract/classes.ts';
import { Button } from '@mui/material';
import { Ban, Copy, QrCode, RotateCcw, Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { can } from '../../api/auth-provider.ts';
import { ContactAllButton } from '../../mail/ContactAllButton.tsx';
import { DialogButton } from '../../ui/DialogButton.tsx';
import { DownloadButton } from '../../ui/DownloadButton.tsx';
import { Row } from '../../ui/page.tsx';
import { isLive } from '../class-details.ts';
import { CancelClassDialog, DeleteClassDialog, ReactivateClassDialog } from '../ClassDialogs.tsx';
import { t as classTexts } from '../texts.ts';
import { t } from './texts.ts';

const REACTIVATE = {
  label: classTexts.reactivateTitle,
  Icon: RotateCcw,
  Dialog: ReactivateClassDialog,
  color: 'primary',
} as const;
const CANCEL = { label: classTexts.cancel, Icon: Ban, Dialog: CancelClassDialog, color: 'error' } as const;
const DELETE = { label: classTexts.delete, Icon: Trash2, Dialog: DeleteClassDialog, color: 'error' } as const;

export function ClassActions({ details }: { details: AdminClassDetails }): ReactElement {
  const { id, status, canDelete } = details;
  const changes = [status === 'cancelled' && REACTIVATE, isLive(details) && CANCEL, canDelete && DELETE].filter(
    (change) => change !== false,
  );
  return (
    <Row sx={{ mb: 2.5, displayPrint: 'none' }}>
      <ContactAllButton details={details} />
      {details.visibility !== 'private' && isLive(details) && (
        <Button variant="outlined" startIcon={<QrCode size={16} />} component={Link} to={`/class/${id}/share`}>
          {t.share}
        </Button>
      )}
      {can('create', 'classes') && (
        <Button variant="outlined" startIcon={<Copy size={16} />} component={Link} to={`/create-class?duplicate=${id}`}>
          {t.duplicate}
        </Button>
      )}
      {can('list', 'exports') && (
        <DownloadButton path={`/api/admin/classes/${id}/members.csv`}>{t.exportMembers}</DownloadButton>
      )}
      {can('edit', 'classes') &&
        changes.map(({ label, Icon, Dialog, color }) => (
          <DialogButton
            key={label}
            variant="outlined"
            color={color}
            startIcon={<Icon size={16} />}
            dialog={(close) => <Dialog weekly={details} onClose={close} />}
          >
            {label}
          </DialogButton>
        ))}
    </Row>
  );
}
