import type { AdminClass, AdminClassDetails } from '@contract/classes.ts';
import type { Member } from '@contract/enrollments.ts';
import { Dialog } from '@mui/material';
import { useState, type ReactElement } from 'react';
import { api, ApiError, byId, call } from '../../api/client.ts';
import { useAction } from '../../api/useAction.ts';
import { ClassPicker } from '../../ui/ClassPicker.tsx';
import { ConfirmDialog } from '../../ui/ConfirmDialog.tsx';
import { classLabel } from '../../ui/format.ts';
import { Loaded } from '../../ui/states.tsx';
import { useClassDetails } from '../class-details.ts';
import { seatMail } from './seat-mail.ts';

type Place = Pick<Member, 'id' | 'classId' | 'learnerId' | 'status' | 'name' | 'isContactable'>;

interface StepProps {
  details: AdminClassDetails;
  member: Place;
  onClose: () => void;
}

function AcceptDialog({ details, member, onClose }: StepProps): ReactElement {
  const accept = useAction(() => call(api.POST('/api/admin/enrollments/{id}/accept', byId(member.id))), {
    inline: true,
    success: `${member.name} is in the class`,
    onSuccess: onClose,
  });
  return (
    <ConfirmDialog
      title="Record a yes"
      confirmLabel="Record Yes"
      mailTo={seatMail(details, { tellsFamily: member.isContactable, fills: details })}
      action={accept}
      onConfirm={accept.run}
      onClose={onClose}
    >
      {`${member.name} takes the offered seat, just as if they had accepted on the site.`}
    </ConfirmDialog>
  );
}

/** Ends a seat or a waitlist place, or declines an offer. */
function RemoveDialog({ details, member, onClose }: StepProps): ReactElement {
  const { id, name, status, isContactable } = member;
  const isOffer = status === 'offered';
  const place = status === 'waitlisted' ? 'the waitlist' : 'the class';
  // An offer is declined by name: it may have been accepted since this page was drawn.
  const remove = useAction(
    () =>
      call(
        isOffer
          ? api.POST('/api/admin/enrollments/{id}/decline', byId(id))
          : api.DELETE('/api/admin/enrollments/{id}', byId(id)),
      ),
    {
      inline: true,
      success: isOffer ? `${name} declined the offer` : `${name} was removed from ${place}`,
      onSuccess: onClose,
    },
  );
  return (
    <ConfirmDialog
      title={isOffer ? 'Record a no' : `Remove from ${place}`}
      confirmLabel={isOffer ? 'Record No' : 'Remove'}
      danger
      mailTo={seatMail(details, { tellsFamily: isContactable && !isOffer, freesSeat: status !== 'waitlisted' })}
      action={remove}
      onConfirm={remove.run}
      onClose={onClose}
    >
      {`${name} gives up their ${status === 'waitlisted' ? 'place in line' : 'seat'} for ${classLabel(details)}.`}
    </ConfirmDialog>
  );
}

/** Someone on the waitlist has no seat to move. They get the new one first, so that a refusal costs them nothing. */
async function moveTo(target: AdminClass, { id, learnerId, status }: Place): Promise<unknown> {
  if (status === 'enrolled') {
    return call(api.POST('/api/admin/enrollments/{id}/move', { ...byId(id), body: { classId: target.id } }));
  }
  const place = await call(
    api.POST('/api/admin/classes/{id}/enrollments', { ...byId(target.id), body: { learnerId } }),
  );
  if (place.status !== 'enrolled')
    throw new ApiError(409, { detail: 'This learner is already waiting for that class' });
  return call(api.DELETE('/api/admin/enrollments/{id}', byId(id)));
}

function MoveDialog({ details, member, onClose }: StepProps): ReactElement {
  const [target, setTarget] = useState<AdminClass | null>(null);
  const move = useAction((chosen: AdminClass) => moveTo(chosen, member), {
    inline: true,
    success: (_moved, chosen) => `${member.name} was moved to ${classLabel(chosen)}`,
    onSuccess: onClose,
  });
  const effects = {
    tellsFamily: member.isContactable,
    freesSeat: member.status === 'enrolled',
    fills: target ?? undefined,
  };
  return (
    <ConfirmDialog
      title={`Move ${member.name}`}
      confirmLabel="Move"
      disabled={!target}
      mailTo={seatMail(details, effects)}
      action={move}
      onConfirm={() => target && move.run(target)}
      onClose={onClose}
    >
      <div>They keep their place here unless the other class has a seat for them.</div>
      <ClassPicker
        label="To Class"
        exceptId={details.id}
        value={target}
        onChange={(chosen) => {
          setTarget(chosen);
          move.reset();
        }}
      />
    </ConfirmDialog>
  );
}

const DIALOGS = { accept: AcceptDialog, move: MoveDialog, remove: RemoveDialog };

export interface MemberStep {
  /** `remove` on an offer records a no. */
  step: keyof typeof DIALOGS;
  member: Place;
}

/** Asks before one learner's place in a class is changed, and says who will be mailed. */
export function MemberDialog({ step, member, onClose }: MemberStep & { onClose: () => void }): ReactElement {
  const query = useClassDetails(member.classId);
  const Step = DIALOGS[step];
  if (query.data) return <Step details={query.data} member={member} onClose={onClose} />;
  return (
    <Dialog open fullWidth maxWidth="xs" onClose={onClose}>
      <Loaded query={query} failure="Failed to load class details">
        {() => null}
      </Loaded>
    </Dialog>
  );
}
