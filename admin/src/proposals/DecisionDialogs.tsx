import type { Approval, ProposalView } from '@contract/proposals.ts';
import { Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { api, byId, call } from '../api/client.ts';
import { useSettings } from '../api/queries.ts';
import { useAction } from '../api/useAction.ts';
import { ConfirmDialog } from '../ui/ConfirmDialog.tsx';
import { TextEntry, useFields } from '../ui/fields.tsx';
import { classLabel, plural } from '../ui/format.ts';
import { InviteFirstDialog } from './InviteFirstDialog.tsx';
import { familiesOf, namesOf } from './parts.tsx';

const NO_DETAILS = { firstDate: '', meetingLink: '', feeNote: '' };

export interface DecisionProps {
  proposal: ProposalView;
  onClose: () => void;
}

export function ApproveDialog({
  proposal,
  onClose,
  onApproved,
}: DecisionProps & { onApproved: (approval: Approval) => void }): ReactElement {
  const { id, members, minSize, version } = proposal;
  const { offerHours } = useSettings();
  const approve = useAction(
    (details: typeof NO_DETAILS) =>
      call(api.POST('/api/admin/proposals/{id}/approve', { ...byId(id), body: { ...details, version } })),
    { inline: true, onSuccess: onApproved },
  );

  const { values, bind } = useFields(NO_DETAILS, approve);

  const uninvited = members.filter(({ isContactable }) => !isContactable);
  if (uninvited.length > 0) return <InviteFirstDialog uninvited={uninvited} onClose={onClose} />;
  const isNew = proposal.kind === 'new_class';
  return (
    <ConfirmDialog
      title={`Approve ${classLabel(proposal)}?`}
      confirmLabel={`Send ${plural(members.length, 'offer')}`}
      mailTo={familiesOf(members).length}
      action={approve}
      onConfirm={() => approve.run(values)}
      onClose={onClose}
    >
      <Typography>
        {namesOf(members)} will be offered a seat, with {plural(offerHours, 'hour')} to answer.
        {isNew && ` The class starts once ${minSize} ${minSize === 1 ? 'has' : 'have'} accepted.`}
      </Typography>
      {isNew && (
        <>
          <TextEntry type="date" label="First date (optional)" {...bind('firstDate')} />
          <TextEntry type="url" label="Meeting link (optional)" {...bind('meetingLink')} />
          <TextEntry label="Fee note (optional)" {...bind('feeNote')} />
        </>
      )}
    </ConfirmDialog>
  );
}

export function DismissDialog({ proposal, onClose }: DecisionProps): ReactElement {
  const dismiss = useAction(() => call(api.POST('/api/admin/proposals/{id}/dismiss', byId(proposal.id))), {
    inline: true,
    success: 'Proposal dismissed',
    onSuccess: onClose,
  });
  return (
    <ConfirmDialog
      title={`Dismiss ${classLabel(proposal)}?`}
      confirmLabel="Dismiss"
      mailTo={0}
      action={dismiss}
      onConfirm={() => dismiss.run()}
      onClose={onClose}
    >
      The learners keep waiting, with their dates. They are proposed again when something changes, such as their times
      or a new classmate. You can also restore the proposal from the Dismissed tab.
    </ConfirmDialog>
  );
}
