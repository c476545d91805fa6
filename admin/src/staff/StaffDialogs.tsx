import type { StaffBody, StaffMember } from '@contract/accounts.ts';
import type { ReactElement } from 'react';
import { api, byId, call, leaveFor } from '../api/client.ts';
import { useAction } from '../api/useAction.ts';
import { ConfirmDialog } from '../ui/ConfirmDialog.tsx';
import { TextEntry, useFields } from '../ui/fields.tsx';
import { optionsOf } from '../ui/format.ts';
import { Picker } from '../ui/pickers.tsx';

export const POWERS = {
  admin: 'Admins can see and change everything in this console.',
  desk: 'The desk runs the day: students, seats, lessons and registers.',
  ops: "Ops see the queue dashboard, and nobody's records.",
};

/** With a `member`, their invitation is sent again. */
export function InviteStaffDialog({ member, onClose }: { member?: StaffMember; onClose: () => void }): ReactElement {
  const invite = useAction((body: StaffBody) => call(api.POST('/api/admin/staff', { body })), {
    inline: true,
    success: ({ email }) => `Invited ${email}`,
    onSuccess: onClose,
  });
  const { values, bind } = useFields<Required<StaffBody>>(
    { email: member?.email ?? '', name: member?.name ?? '', role: member?.role === 'ops' ? 'ops' : 'admin' },
    invite,
  );
  return (
    <ConfirmDialog
      title="Invite Staff"
      confirmLabel="Send Invitation"
      mailTo="1 person"
      action={invite}
      onConfirm={() => invite.run({ ...values, name: values.name.trim() || undefined })}
      onClose={onClose}
    >
      <TextEntry label="Email Address" type="email" required autoFocus {...bind('email')} />
      {!member && <TextEntry label="Full Name" {...bind('name')} />}
      <Picker
        label="Role"
        options={optionsOf(['admin', 'desk', 'ops'] as const)}
        helperText={POWERS[values.role]}
        {...bind('role')}
      />
    </ConfirmDialog>
  );
}

interface RemoveProps {
  member: StaffMember;
  isSelf: boolean;
  onClose: () => void;
}

export function RemoveStaffDialog({ member, isSelf, onClose }: RemoveProps): ReactElement {
  const remove = useAction(
    async () => {
      await call(api.DELETE('/api/admin/staff/{id}', byId(member.id)));
      if (isSelf) await leaveFor('/classes');
    },
    { inline: true, success: `${member.name} is no longer on the staff`, onSuccess: onClose },
  );
  return (
    <ConfirmDialog
      title={isSelf ? 'Remove yourself' : `Remove ${member.name}`}
      confirmLabel="Remove"
      danger
      action={remove}
      onConfirm={remove.run}
      onClose={onClose}
    >
      {`${isSelf ? 'You' : 'They'} lose staff access at once. The account stays, as a student's.`}
    </ConfirmDialog>
  );
}
