import type { AdminClass } from '@contract/classes.ts';
import type { Member, SeatOutcome } from '@contract/enrollments.ts';
import type { ReactElement } from 'react';
import { api, byId, call } from '../../api/client.ts';
import { common } from '../../i18n/common.ts';
import { DialogButton } from '../../ui/DialogButton.tsx';
import { showEffects } from '../../ui/Effects.tsx';
import { classLabel } from '../../ui/format.ts';
import { ClassInput } from '../../ui/inputs.tsx';
import { PreviewDialog } from '../../ui/Preview.tsx';
import { t } from './texts.ts';

interface StepProps {
  member: Pick<Member, 'id' | 'classId' | 'status' | 'name'>;
  onClose: () => void;
}

function AcceptDialog({ member: { id, name }, onClose }: StepProps): ReactElement {
  return (
    <PreviewDialog
      title={t.yesTitle}
      confirmLabel={t.yes}
      send={(_values, query) => call(api.POST('/api/admin/enrollments/{id}/accept', byId(id, query)))}
      success={t.isInClass(name)}
      preview={showEffects}
      onClose={onClose}
    >
      {t.takesSeat(name)}
    </PreviewDialog>
  );
}

/** Not a removal: the offer may have been accepted since the page was drawn. */
function DeclineDialog({ member: { id, name }, onClose }: StepProps): ReactElement {
  return (
    <PreviewDialog
      title={t.noTitle}
      confirmLabel={t.no}
      danger
      send={(_values, query) => call(api.POST('/api/admin/enrollments/{id}/decline', byId(id, query)))}
      success={t.declined(name)}
      preview={showEffects}
      onClose={onClose}
    />
  );
}

function RemoveDialog({ member: { id, name, status }, onClose }: StepProps): ReactElement {
  const isWaiting = status === 'waitlisted';
  return (
    <PreviewDialog
      title={isWaiting ? t.removeFromWaitlist : t.removeFromClass}
      confirmLabel={common.remove}
      danger
      send={(_values, query) => call(api.DELETE('/api/admin/enrollments/{id}', byId(id, query)))}
      success={isWaiting ? t.leftWaitlist(name) : t.leftClass(name)}
      preview={showEffects}
      onClose={onClose}
    />
  );
}

function MoveDialog({ member: { id, classId, name }, onClose }: StepProps): ReactElement {
  return (
    <PreviewDialog<{ target: AdminClass }, SeatOutcome>
      title={t.moveTitle(name)}
      confirmLabel={t.move}
      isReady={({ target }) => Boolean(target)}
      send={({ target }, query) =>
        call(api.POST('/api/admin/enrollments/{id}/move', { ...byId(id, query), body: { classId: target.id } }))
      }
      success={(_moved, { target }) => t.wasMoved(name, classLabel(target))}
      preview={showEffects}
      onClose={onClose}
    >
      <div>{t.keepsPlace}</div>
      <ClassInput source="target" label={t.toClass} exceptId={classId} />
    </PreviewDialog>
  );
}

const STEPS = {
  accept: { label: t.yes, Dialog: AcceptDialog, color: 'primary' },
  decline: { label: t.no, Dialog: DeclineDialog, color: 'error' },
  move: { label: t.move, Dialog: MoveDialog, color: 'primary' },
  remove: { label: common.remove, Dialog: RemoveDialog, color: 'error' },
} as const;

/** What staff can do with one learner's seat, offer or waitlist place. */
export function MemberButtons({ member }: Pick<StepProps, 'member'>): ReactElement[] {
  const steps = member.status === 'offered' ? [STEPS.accept, STEPS.decline] : [STEPS.move, STEPS.remove];
  return steps.map(({ label, Dialog, color }) => (
    <DialogButton key={label} size="small" color={color} dialog={(close) => <Dialog member={member} onClose={close} />}>
      {label}
    </DialogButton>
  ));
}
