import { DateInput } from 'react-admin';
import type { AdminClass } from '@contract/classes.ts';
import type { Member, SeatDatesBody, SeatOutcome } from '@contract/enrollments.ts';
import type { ReactElement } from 'react';
import { changedFields } from '../../api/changes.ts';
import { api, byId, call } from '../../api/client.ts';
import { common } from '../../i18n/common.ts';
import { DialogButton } from '../../ui/DialogButton.tsx';
import { showEffects } from '../../ui/Effects.tsx';
import { classLabel } from '../../ui/format.ts';
import { ClassInput } from '../../ui/inputs.tsx';
import { PreviewDialog } from '../../ui/Preview.tsx';
import { SeatDateInputs } from './SeatDateInputs.tsx';
import { t } from './texts.ts';

interface StepProps {
  member: Pick<Member, 'id' | 'classId' | 'status' | 'name'> & SeatDatesBody;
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

function DatesDialog({ member: { id, name, startsOn, endsOn }, onClose }: StepProps): ReactElement {
  const stored = { startsOn, endsOn };
  return (
    <PreviewDialog<SeatDatesBody, SeatOutcome>
      title={t.datesTitle(name)}
      confirmLabel={common.save}
      record={stored}
      isReady={(dates) => Object.keys(changedFields(stored, dates)).length > 0}
      send={(dates, query) =>
        call(api.PATCH('/api/admin/enrollments/{id}', { ...byId(id, query), body: changedFields(stored, dates) }))
      }
      success={t.datesSaved}
      preview={showEffects}
      onClose={onClose}
    >
      <div>{t.datesLead}</div>
      <SeatDateInputs />
    </PreviewDialog>
  );
}

function MoveDialog({ member: { id, classId, name, status }, onClose }: StepProps): ReactElement {
  return (
    <PreviewDialog<{ target: AdminClass; startsOn?: string }, SeatOutcome>
      title={t.moveTitle(name)}
      confirmLabel={t.move}
      isReady={({ target }) => Boolean(target)}
      send={({ target, startsOn }, query) =>
        call(
          api.POST('/api/admin/enrollments/{id}/move', { ...byId(id, query), body: { classId: target.id, startsOn } }),
        )
      }
      success={(_moved, { target }) => t.wasMoved(name, classLabel(target))}
      preview={showEffects}
      onClose={onClose}
    >
      <div>{t.keepsPlace}</div>
      <ClassInput source="target" label={t.toClass} exceptId={classId} />
      {status === 'enrolled' && <DateInput source="startsOn" label={t.startsOn} helperText={t.moveDateHint} />}
    </PreviewDialog>
  );
}

const STEPS = {
  accept: { label: t.yes, Dialog: AcceptDialog, color: 'primary' },
  decline: { label: t.no, Dialog: DeclineDialog, color: 'error' },
  dates: { label: t.dates, Dialog: DatesDialog, color: 'primary' },
  move: { label: t.move, Dialog: MoveDialog, color: 'primary' },
  remove: { label: common.remove, Dialog: RemoveDialog, color: 'error' },
} as const;

/** What staff can do with one learner's seat, offer or waitlist place. */
export function MemberButtons({ member }: Pick<StepProps, 'member'>): ReactElement[] {
  const dated = member.status === 'enrolled' ? [STEPS.dates] : [];
  const steps = member.status === 'offered' ? [STEPS.accept, STEPS.decline] : [...dated, STEPS.move, STEPS.remove];
  return steps.map(({ label, Dialog, color }) => (
    <DialogButton key={label} size="small" color={color} dialog={(close) => <Dialog member={member} onClose={close} />}>
      {label}
    </DialogButton>
  ));
}
