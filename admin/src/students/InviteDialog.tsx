import type { Invitations } from '@contract/families.ts';
import type { Student } from '@contract/students.ts';
import { Alert } from '@mui/material';
import type { ReactElement } from 'react';
import { api, call } from '../api/client.ts';
import { common } from '../i18n/common.ts';
import { DialogForm } from '../ui/DialogForm.tsx';
import { Rehearsal, useRehearsal } from './Rehearsal.tsx';
import { t } from './texts.ts';

/** Invites these students' families or, without any, all that are uninvited. */
export function InviteDialog({ students, onClose }: { students?: Student[]; onClose: () => void }): ReactElement {
  const userIds = students && [...new Set(students.map(({ userId }) => userId))];
  const only = userIds?.length === 1 ? students?.[0] : undefined;
  const send = (dryRun?: 'true'): Promise<Invitations> =>
    call(api.POST('/api/admin/invitations', { params: { query: { dryRun } }, body: { userIds: userIds ?? 'uninvited' } }));
  const preview = useRehearsal(['invitations', userIds], () => send('true'));
  return (
    <DialogForm
      title={userIds ? t.inviteTitle(only?.accountName ?? common.families(userIds.length)) : t.inviteAllTitle}
      confirmLabel={t.sendInvitations(userIds?.length ?? Infinity)}
      disabled={!preview.data?.invited}
      submit={() => send()}
      success={({ invited }) => t.wereInvited(common.families(invited))}
      onClose={onClose}
    >
      {only && <strong>{only.email}</strong>}
      <div>{t.invitationLead}</div>
      <Rehearsal of={preview}>
        {({ invited, mailed = 0 }) => <Alert severity="info">{invited > 0 ? t.invitationMail(mailed) : t.nobodyToInvite}</Alert>}
      </Rehearsal>
    </DialogForm>
  );
}
