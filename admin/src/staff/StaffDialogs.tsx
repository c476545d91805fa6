import type { StaffBody, StaffMember } from '@contract/accounts.ts';
import type { ReactElement } from 'react';
import { TextInput } from 'react-admin';
import { useWatch } from 'react-hook-form';
import { api, byId, call, leaveFor } from '../api/client.ts';
import { currentAccount } from '../api/session.ts';
import { common } from '../i18n/common.ts';
import { DialogForm } from '../ui/DialogForm.tsx';
import { optionsFrom } from '../ui/format.ts';
import { SelectInput } from '../ui/inputs.tsx';
import { POWERS, ROLE_NAMES, t } from './texts.ts';

function RoleInput(): ReactElement {
  const role = useWatch<StaffBody, 'role'>({ name: 'role' });
  return <SelectInput source="role" label={t.role} options={optionsFrom(ROLE_NAMES)} helperText={POWERS[role]} />;
}

/** With a `member`, they are invited again, to the same role or another. */
export function StaffInvite({ member, onClose }: { member?: StaffMember; onClose: () => void }): ReactElement {
  return (
    <DialogForm<StaffBody, StaffMember>
      title={member?.name ?? t.invite}
      confirmLabel={t.send}
      defaultValues={{ email: member?.email ?? '', role: member && member.role !== 'student' ? member.role : 'desk' }}
      submit={(body) => call(api.POST('/api/admin/staff', { body: { ...body, name: body.name?.trim() || undefined } }))}
      success={({ email }) => t.wasInvited(email)}
      onClose={onClose}
    >
      <TextInput
        source="email"
        label={t.email}
        helperText={t.emailHint}
        type="email"
        isRequired
        autoFocus
        readOnly={Boolean(member)}
      />
      {!member && <TextInput source="name" label={t.name} />}
      <RoleInput />
    </DialogForm>
  );
}

export function StaffRemove({ member, onClose }: { member: StaffMember; onClose: () => void }): ReactElement {
  const isSelf = member.id === currentAccount().id;
  async function remove(): Promise<void> {
    await call(api.DELETE('/api/admin/staff/{id}', byId(member.id)));
    if (isSelf) await leaveFor('/classes');
  }
  return (
    <DialogForm
      title={isSelf ? t.removeSelf : t.remove(member.name)}
      confirmLabel={common.remove}
      danger
      submit={remove}
      success={t.wasRemoved(member.name)}
      onClose={onClose}
    >
      {t.removeWarning}
    </DialogForm>
  );
}
