import type { AdminClass } from '@contract/classes.ts';
import type { Place, StudentDetails } from '@contract/students.ts';
import { trackLabel } from '@contract/tracks.ts';
import { Button } from '@mui/material';
import { Plus } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { api, byId, call } from '../../api/client.ts';
import { useAction } from '../../api/useAction.ts';
import { MemberDialog, type MemberStep } from '../../classes/details/MemberDialogs.tsx';
import { seatMail } from '../../classes/details/seat-mail.ts';
import { ClassPicker } from '../../ui/ClassPicker.tsx';
import { ConfirmDialog } from '../../ui/ConfirmDialog.tsx';
import { classLabel, useSchoolTime } from '../../ui/format.ts';
import { Detail, Line, Lines, Panel } from '../../ui/page.tsx';
import { Quiet } from '../../ui/states.tsx';
import { ClassLink, standingOf } from '../parts.tsx';
import type { StudentDialogProps } from './FamilyDialogs.tsx';

const ANSWERS = [
  { label: 'Record Yes', step: 'accept' },
  { label: 'Record No', step: 'remove' },
] as const;
const CHANGES = [
  { label: 'Move', step: 'move' },
  { label: 'Remove', step: 'remove' },
] as const;

function AddToClassDialog({ student, onClose }: StudentDialogProps): ReactElement {
  const [target, setTarget] = useState<AdminClass | null>(null);
  const waitlist = target?.status === 'full';
  const isTaken = student.places.some(({ classId }) => classId === target?.id);
  const add = useAction(
    ({ id }: AdminClass) =>
      call(api.POST('/api/admin/classes/{id}/enrollments', { ...byId(id), body: { learnerId: student.id, waitlist } })),
    {
      inline: true,
      success: ({ status }, chosen) =>
        `${student.name} is ${status === 'waitlisted' ? 'on the waitlist for' : 'in'} ${classLabel(chosen)}`,
      onSuccess: onClose,
    },
  );
  const chosen = isTaken ? null : target;
  return (
    <ConfirmDialog
      title={`Add ${student.name} to a class`}
      confirmLabel={waitlist ? 'Add to Waitlist' : 'Add to Class'}
      disabled={!chosen}
      mailTo={chosen ? seatMail(chosen, { tellsFamily: student.isContactable, fills: chosen }) : undefined}
      action={add}
      onConfirm={() => chosen && add.run(chosen)}
      onClose={onClose}
    >
      <ClassPicker
        value={target}
        error={isTaken ? 'They already have a place in this class' : undefined}
        helperText={waitlist ? 'This class is full, so they join its waitlist' : undefined}
        onChange={(next) => {
          setTarget(next);
          add.reset();
        }}
      />
    </ConfirmDialog>
  );
}

export function Places({ student }: { student: StudentDetails }): ReactElement {
  const { date, dateTime, zoneName } = useSchoolTime();
  const [isAdding, setAdding] = useState(false);
  const [opened, setOpened] = useState<MemberStep>();
  const add = (
    <Button size="small" variant="outlined" startIcon={<Plus size={16} />} onClick={() => setAdding(true)}>
      Add to Class
    </Button>
  );
  const buttonsFor = (place: Place): ReactElement[] =>
    (place.status === 'offered' ? ANSWERS : CHANGES).map(({ label, step }) => (
      <Button
        key={label}
        size="small"
        color={step === 'remove' ? 'error' : 'primary'}
        onClick={() =>
          setOpened({ step, member: { ...place, name: student.name, isContactable: student.isContactable } })
        }
      >
        {label}
      </Button>
    ));

  return (
    <Panel title="Classes" subtitle={`In ${zoneName}`} actions={add} flush>
      {student.places.length === 0 && <Quiet>Not in a class.</Quiet>}
      <Lines>
        {student.places.map((place) => (
          <Line key={place.id} actions={buttonsFor(place)}>
            <ClassLink place={place} />
            <Detail parts={[trackLabel(place.track), place.tutorName]} />
            <Detail
              parts={[
                standingOf(place) ?? `Joined ${date(place.enrolledAt ?? place.createdAt)}`,
                place.offerExpiresAt && `Held until ${dateTime(place.offerExpiresAt)}`,
              ]}
            />
          </Line>
        ))}
      </Lines>
      {isAdding && <AddToClassDialog student={student} onClose={() => setAdding(false)} />}
      {opened && <MemberDialog {...opened} onClose={() => setOpened(undefined)} />}
    </Panel>
  );
}
