import type { Invitations } from '@contract/families.ts';
import type { Student } from '@contract/students.ts';
import { Alert } from '@mui/material';
import type { ReactElement } from 'react';
import { api, call } from '../api/client.ts';
import { common } from '../i18n/common.ts';
import { PreviewDialog } from '../ui/Preview.tsx';
import { t } from './texts.ts';

/** Invites these students' families or, without any, all that are uninvited. */
export function InviteDialog({ students, onClose }: { students?: Student[]; onClose: () => void }): ReactElement {
  const userIds = students && [...new Set(students.map(({ userId }) => userId))];
  const only = userIds?.length === 1 ? students?.[0] : undefined;
  return (
    <PreviewDialog<object, Invitations>
      title={userIds ? t.inviteTitle(only?.accountName ?? common.families(userIds.length)) : t.inviteAllTitle}
      confirmLabel={only ? t.sendInvitation : t.sendInvitations}
      send={(_values, query) =>
        call(api.POST('/api/admin/invitations', { params: { query }, body: { userIds: userIds ?? 'uninvited' } }))
      }
      preview={({ invited, mailed = 0 }) => (
        <Alert severity="info">{invited > 0 ? t.invitationMail(mailed) : t.nobodyToInvite}</Alert>
      )}
      canConfirm={({ invited }) => invited > 0}
      success={({ invited }) => t.wereInvited(common.families(invited))}
      onClose={onClose}
    >
      {only && <strong>{only.email}</strong>}
      <div>{t.invitationLead}</div>
    </PreviewDialog>
  );
}
