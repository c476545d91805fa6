import type { ProposalMember } from '@contract/proposals.ts';
import type { ReactElement } from 'react';
import { api, call } from '../api/client.ts';
import { useAction } from '../api/useAction.ts';
import { ConfirmDialog } from '../ui/ConfirmDialog.tsx';
import { plural } from '../ui/format.ts';
import { familiesOf, namesOf } from './parts.tsx';

interface Props {
  uninvited: ProposalMember[];
  onClose: () => void;
}

/** Stands in for a dialog that would mail these learners, until they can be mailed. */
export function InviteFirstDialog({ uninvited, onClose }: Props): ReactElement {
  const userIds = familiesOf(uninvited);
  const families = plural(userIds.length, 'family', 'families');
  const invite = useAction(() => call(api.POST('/api/admin/invitations', { body: { userIds } })), {
    inline: true,
    success: `Invited ${families}`,
  });
  return (
    <ConfirmDialog
      title="Invite them first"
      confirmLabel={`Invite ${families}`}
      mailTo={userIds.length}
      action={invite}
      onConfirm={() => invite.run()}
      onClose={onClose}
    >
      {`${namesOf(uninvited)} came from a spreadsheet, and cannot get an offer or any other mail until invited. The invitation is a link for claiming their account.`}
    </ConfirmDialog>
  );
}
