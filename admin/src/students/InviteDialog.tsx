import type { Student } from '@contract/students.ts';
import type { ReactElement } from 'react';
import { api, call } from '../api/client.ts';
import { useAction } from '../api/useAction.ts';
import { ConfirmDialog } from '../ui/ConfirmDialog.tsx';
import { plural } from '../ui/format.ts';

interface InviteDialogProps {
  /** One student's family, or all uninvited families, given by their number. */
  whom: Student | number;
  onClose: () => void;
}

export function InviteDialog({ whom, onClose }: InviteDialogProps): ReactElement {
  const isAll = typeof whom === 'number';
  const invite = useAction(
    () => call(api.POST('/api/admin/invitations', { body: { userIds: isAll ? 'uninvited' : [whom.userId] } })),
    { inline: true, success: ({ invited }) => `Invited ${plural(invited, 'family', 'families')}`, onSuccess: onClose },
  );
  return (
    <ConfirmDialog
      title={isAll ? 'Invite all families' : `Invite ${whom.accountName}`}
      confirmLabel={isAll ? 'Send Invitations' : 'Send Invitation'}
      mailTo={isAll ? whom : 1}
      action={invite}
      onConfirm={invite.run}
      onClose={onClose}
    >
      {`${isAll ? 'Each family' : whom.email} gets a link for choosing a password. From then on they also get reminders, offers and notices of changes.`}
    </ConfirmDialog>
  );
}
