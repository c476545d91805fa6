import { CANCEL_REASONS, type CancelReason } from '@contract/choices.ts';
import type { AdminClassDetails } from '@contract/classes.ts';
import type { ReactElement } from 'react';
import { api, byId, call } from '../api/client.ts';
import { useAction } from '../api/useAction.ts';
import { ConfirmDialog } from '../ui/ConfirmDialog.tsx';
import { useFields } from '../ui/fields.tsx';
import { classLabel, families, listed } from '../ui/format.ts';
import { Picker } from '../ui/pickers.tsx';
import { useShowClass } from './class-details.ts';

export function CancelClassDialog({
  details,
  onClose,
}: {
  details: AdminClassDetails;
  onClose: () => void;
}): ReactElement {
  const showClass = useShowClass();
  const cancel = useAction(
    (reason: CancelReason) =>
      call(api.POST('/api/admin/classes/{id}/cancel', { ...byId(details.id), body: { reason } })),
    {
      inline: true,
      failure: 'Failed to cancel class. Please try again.',
      onSuccess(cancelled) {
        onClose();
        showClass(cancelled, 'Class cancelled successfully');
      },
    },
  );
  const { values, bind } = useFields({ reason: '' }, cancel);
  return (
    <ConfirmDialog
      title="Cancel Class"
      confirmLabel="Cancel Class"
      cancelLabel="Keep Class"
      danger
      mailTo={listed([families(details.familiesToldOfCancellation), details.tutorId !== null && 'the tutor']) || 0}
      action={{ isPending: cancel.isPending, error: cancel.fieldErrors.reason ? undefined : cancel.error }}
      onConfirm={() => cancel.run(values.reason as CancelReason)}
      onClose={onClose}
    >
      <div>
        Every seat, offer and waitlist place in <strong>{classLabel(details)}</strong> ends for good. Reactivating the
        class later reopens it empty.
      </div>
      <Picker label="Reason" required options={CANCEL_REASONS} {...bind('reason')} />
    </ConfirmDialog>
  );
}
