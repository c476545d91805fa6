import type { NewFamilyBody } from '@contract/families.ts';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router';
import { api, call } from '../api/client.ts';
import { useAction } from '../api/useAction.ts';
import { ConfirmDialog } from '../ui/ConfirmDialog.tsx';
import { TextEntry, useFields } from '../ui/fields.tsx';

export function NewStudentDialog({ onClose }: { onClose: () => void }): ReactElement {
  const navigate = useNavigate();
  const add = useAction((body: NewFamilyBody) => call(api.POST('/api/admin/accounts', { body })), {
    inline: true,
    success: ({ name }) => `${name} was added and invited`,
    onSuccess: ({ learners }) => void navigate(`/students/${learners[0]?.id}`),
  });
  const { values, bind } = useFields({ name: '', email: '', phone: '' }, add);
  return (
    <ConfirmDialog
      title="Add Student"
      confirmLabel="Add and Invite"
      mailTo={1}
      action={add}
      onConfirm={() => add.run({ ...values, phone: values.phone.trim() || undefined })}
      onClose={onClose}
    >
      <div>For a child, enter the parent here. The next page has Add Child.</div>
      <TextEntry label="Full Name" required autoFocus {...bind('name')} />
      <TextEntry label="Email Address" type="email" required {...bind('email')} />
      <TextEntry label="Phone Number" placeholder="+852 9123 4567" {...bind('phone')} />
    </ConfirmDialog>
  );
}
