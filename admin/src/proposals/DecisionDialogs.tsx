import type { Approval, ProposalView } from '@contract/proposals.ts';
import type { ReactElement } from 'react';
import { DateInput, TextInput } from 'react-admin';
import { api, byId, call } from '../api/client.ts';
import { DialogForm } from '../ui/DialogForm.tsx';
import { classLabel } from '../ui/format.ts';
import { PreviewDialog } from '../ui/Preview.tsx';
import { InviteFirstDialog, Offers } from './parts.tsx';
import { t } from './texts.ts';

const NO_DETAILS = { name: '', firstDate: '', meetingLink: '', feeNote: '' };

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
  const uninvited = members.filter(({ isContactable }) => !isContactable);
  if (uninvited.length > 0) return <InviteFirstDialog uninvited={uninvited} onClose={onClose} />;
  return (
    <PreviewDialog<typeof NO_DETAILS & { version: number }, Approval>
      title={t.approveQuestion(classLabel(proposal))}
      confirmLabel={t.sendOffers}
      // As a value of the form, so that the preview is asked for again when the proposal changes.
      record={{ ...NO_DETAILS, version }}
      send={(body, query) => call(api.POST('/api/admin/proposals/{id}/approve', { ...byId(id, query), body }))}
      preview={(approval) => <Offers {...approval} />}
      onSuccess={onApproved}
      onClose={onClose}
    >
      {proposal.kind === 'new_class' && (
        <>
          <div>{t.startsAt(minSize)}</div>
          <TextInput source="name" label={t.className} />
          <DateInput source="firstDate" label={t.firstDate} />
          <TextInput source="meetingLink" type="url" label={t.meetingLink} />
          <TextInput source="feeNote" label={t.feeNote} />
        </>
      )}
    </PreviewDialog>
  );
}

export function DismissDialog({ proposal, onClose }: DecisionProps): ReactElement {
  return (
    <DialogForm
      title={t.dismissQuestion(classLabel(proposal))}
      confirmLabel={t.dismiss}
      submit={() => call(api.POST('/api/admin/proposals/{id}/dismiss', byId(proposal.id)))}
      success={t.wasDismissed}
      onClose={onClose}
    >
      {t.dismissEffect}
    </DialogForm>
  );
}
