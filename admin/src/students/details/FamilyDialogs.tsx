import type { LearnerBody } from '@contract/accounts.ts';
import type { StudentDetails } from '@contract/students.ts';
import { AGE_BANDS } from '@contract/tracks.ts';
import { useState, type ReactElement } from 'react';
import { useNavigate } from 'react-router';
import { api, byId, call } from '../../api/client.ts';
import { useAction } from '../../api/useAction.ts';
import { ConfirmDialog } from '../../ui/ConfirmDialog.tsx';
import { TextEntry, Tick, useFields } from '../../ui/fields.tsx';
import { listed, optionsOf } from '../../ui/format.ts';
import { Picker } from '../../ui/pickers.tsx';

export interface StudentDialogProps {
  student: StudentDetails;
  onClose: () => void;
}

const AGES = optionsOf(AGE_BANDS);

type Editable = Pick<StudentDetails, 'name' | 'ageBand' | 'phone' | 'email'>;

async function saveDetails(
  { id, userId }: StudentDetails,
  { name, ageBand, ...account }: Partial<Editable>,
): Promise<void> {
  if (Object.keys(account).length > 0) {
    await call(api.PATCH('/api/admin/accounts/{id}', { ...byId(userId), body: account }));
  }
  await call(api.PATCH('/api/admin/students/{id}', { ...byId(id), body: { name, ageBand } }));
}

export function EditDialog({ student, onClose }: StudentDialogProps): ReactElement {
  const save = useAction((changes: Partial<Editable>) => saveDetails(student, changes), {
    inline: true,
    success: 'Details saved',
    onSuccess: onClose,
  });
  const { changes, bind } = useFields<Editable>(student, save);
  return (
    <ConfirmDialog
      title="Edit Details"
      confirmLabel="Save Changes"
      disabled={Object.keys(changes).length === 0}
      action={save}
      onConfirm={() => save.run(changes)}
      onClose={onClose}
    >
      <TextEntry label="Full Name" required autoFocus {...bind('name')} />
      <Picker label="Age Group" options={AGES} helperText="New classes keep age groups apart" {...bind('ageBand')} />
      <TextEntry label="Phone Number" helperText="Shared by the whole family" {...bind('phone')} />
      {!student.hasPassword && (
        <TextEntry
          label="Email Address"
          type="email"
          required
          helperText="After a change they get no mail until you invite them again"
          {...bind('email')}
        />
      )}
    </ConfirmDialog>
  );
}

export function AddChildDialog({ student, onClose }: StudentDialogProps): ReactElement {
  const navigate = useNavigate();
  const add = useAction(
    (body: LearnerBody) => call(api.POST('/api/admin/accounts/{id}/learners', { ...byId(student.userId), body })),
    {
      inline: true,
      success: ({ name }) => `${name} was added`,
      onSuccess: ({ id }) => void navigate(`/students/${id}`),
    },
  );
  const { values, bind } = useFields<LearnerBody>({ name: '', ageBand: 'primary' }, add);
  return (
    <ConfirmDialog
      title="Add Child"
      confirmLabel="Add Child"
      action={add}
      onConfirm={() => add.run(values)}
      onClose={onClose}
    >
      <div>Mail about this child goes to {student.email}.</div>
      <TextEntry label="Full Name" required autoFocus {...bind('name')} />
      <Picker label="Age Group" options={AGES} {...bind('ageBand')} />
    </ConfirmDialog>
  );
}

export function CloseAccountDialog({ student, onClose }: StudentDialogProps): ReactElement {
  const [isSure, setSure] = useState(false);
  const close = useAction(() => call(api.POST('/api/admin/accounts/{id}/close', byId(student.userId))), {
    inline: true,
    success: 'The account is closed',
    onSuccess: onClose,
  });
  return (
    <ConfirmDialog
      title={`Close the account of ${student.accountName}`}
      confirmLabel="Close Account"
      danger
      disabled={!isSure}
      action={close}
      onConfirm={close.run}
      onClose={onClose}
    >
      <div>
        This ends every seat, waitlist place and request of {listed(student.family.map(({ name }) => name))}, and erases
        their names, email address and phone number. The family gets no mail. Each freed seat is offered by mail to
        whoever is next in line.
      </div>
      <Tick label="I understand that this cannot be undone" value={isSure} onChange={setSure} />
    </ConfirmDialog>
  );
}
