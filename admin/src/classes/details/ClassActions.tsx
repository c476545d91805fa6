import type { AdminClassDetails } from '@contract/classes.ts';
import { Button } from '@mui/material';
import { Ban, Copy, Download, RotateCcw, Trash2 } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { Link, useNavigate } from 'react-router';
import { api, byId, call } from '../../api/client.ts';
import { useAction } from '../../api/useAction.ts';
import { ContactAllButton } from '../../mail/ContactAllButton.tsx';
import { ConfirmDialog } from '../../ui/ConfirmDialog.tsx';
import { classLabel } from '../../ui/format.ts';
import { Row } from '../../ui/page.tsx';
import { CancelClassDialog } from '../CancelClassDialog.tsx';
import { isLive, useShowClass } from '../class-details.ts';

interface DialogProps {
  details: AdminClassDetails;
  onClose: () => void;
}

function ReactivateDialog({ details, onClose }: DialogProps): ReactElement {
  const showClass = useShowClass();
  const reactivate = useAction(() => call(api.POST('/api/admin/classes/{id}/reactivate', byId(details.id))), {
    inline: true,
    onSuccess(reopened) {
      onClose();
      showClass(reopened, 'Class reactivated successfully');
    },
  });
  return (
    <ConfirmDialog
      title="Reactivate Class"
      confirmLabel="Reactivate"
      mailTo={details.tutorId ? 'the tutor' : 0}
      action={reactivate}
      onConfirm={reactivate.run}
      onClose={onClose}
    >
      {`${classLabel(details)} reopens for joining, with nobody in it.`}
    </ConfirmDialog>
  );
}

function DeleteDialog({ details, onClose }: DialogProps): ReactElement {
  const navigate = useNavigate();
  const remove = useAction(() => call(api.DELETE('/api/admin/classes/{id}', byId(details.id))), {
    inline: true,
    success: 'Class deleted successfully',
    leavesPage: true,
    onSuccess: () => navigate('/', { replace: true }),
  });
  return (
    <ConfirmDialog
      title="Delete Class"
      confirmLabel="Delete"
      danger
      action={remove}
      onConfirm={remove.run}
      onClose={onClose}
    >
      {`Nobody ever joined ${classLabel(details)}. Deleting it cannot be undone.`}
    </ConfirmDialog>
  );
}

const DIALOGS = { cancel: CancelClassDialog, reactivate: ReactivateDialog, delete: DeleteDialog };

export function ClassActions({ details }: { details: AdminClassDetails }): ReactElement {
  const [opened, setOpened] = useState<keyof typeof DIALOGS>();
  const Opened = opened && DIALOGS[opened];
  const { id } = details;
  return (
    <Row sx={{ mb: 2.5 }}>
      <ContactAllButton details={details} />
      <Button variant="outlined" startIcon={<Copy size={16} />} component={Link} to={`/create-class?duplicate=${id}`}>
        Duplicate Class
      </Button>
      <Button
        variant="outlined"
        startIcon={<Download size={16} />}
        href={`/api/admin/classes/${id}/members.csv`}
        download
      >
        Export Members
      </Button>
      {details.status === 'cancelled' && (
        <Button variant="outlined" startIcon={<RotateCcw size={16} />} onClick={() => setOpened('reactivate')}>
          Reactivate Class
        </Button>
      )}
      {isLive(details) && (
        <Button variant="outlined" color="error" startIcon={<Ban size={16} />} onClick={() => setOpened('cancel')}>
          Cancel Class
        </Button>
      )}
      {details.canDelete && (
        <Button variant="outlined" color="error" startIcon={<Trash2 size={16} />} onClick={() => setOpened('delete')}>
          Delete Class
        </Button>
      )}
      {Opened && <Opened details={details} onClose={() => setOpened(undefined)} />}
    </Row>
  );
}
