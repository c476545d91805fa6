import type { AdminClass } from '@contract/classes.ts';
import type { Place } from '@contract/students.ts';
import { useState, type ReactElement } from 'react';
import { api, byId, call } from '../../api/client.ts';
import { useAction } from '../../api/useAction.ts';
import { MemberDialog } from '../../classes/details/MemberDialogs.tsx';
import { seatMail } from '../../classes/details/seat-mail.ts';
import { common } from '../../i18n/common.ts';
import { trackName } from '../../i18n/names.ts';
import { ClassPicker } from '../../ui/ClassPicker.tsx';
import { ConfirmDialog } from '../../ui/ConfirmDialog.tsx';
import { DialogButton } from '../../ui/DialogButton.tsx';
import { classLabel, useSchoolTime } from '../../ui/format.ts';
import { Detail, Line, Lines, Panel } from '../../ui/page.tsx';
import { Quiet } from '../../ui/states.tsx';
import { ClassLink, standingOf } from '../parts.tsx';
import { t as students } from '../texts.ts';
import { ADD, type DialogProps, type PanelProps } from './panels.tsx';
import { t } from './texts.ts';

const ANSWERS = [
  { label: t.recordYes, step: 'accept' },
  { label: t.recordNo, step: 'remove' },
] as const;
const CHANGES = [
  { label: t.move, step: 'move' },
  { label: common.remove, step: 'remove' },
] as const;

function AddToClassDialog({ student, onClose }: DialogProps): ReactElement {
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

export function Places({ student }: PanelProps): ReactElement {
  const { date, dateTime, zoneName } = useSchoolTime();
  const { name, isContactable } = student;
  const add = (
    <DialogButton {...ADD} dialog={(close) => <AddToClassDialog student={student} onClose={close} />}>
      {students.addToClass}
    </DialogButton>
  );
  const buttonsFor = (place: Place): ReactElement[] =>
    (place.status === 'offered' ? ANSWERS : CHANGES).map(({ label, step }) => (
      <DialogButton
        key={label}
        size="small"
        color={step === 'remove' ? 'error' : 'primary'}
        dialog={(close) => <MemberDialog step={step} member={{ ...place, name, isContactable }} onClose={close} />}
      >
        {label}
      </DialogButton>
    ));

  return (
    <Panel title={t.classes} subtitle={t.inZone(zoneName)} actions={add} flush>
      {student.places.length === 0 && <Quiet>{t.noClass}</Quiet>}
      <Lines>
        {student.places.map((place) => (
          <Line key={place.id} actions={buttonsFor(place)}>
            <ClassLink place={place} />
            <Detail parts={[trackName(place.track), place.tutorName]} />
            <Detail
              parts={[
                standingOf(place) ?? t.joined(date(place.enrolledAt ?? place.createdAt)),
                place.offerExpiresAt && t.heldUntil(dateTime(place.offerExpiresAt)),
              ]}
            />
          </Line>
        ))}
      </Lines>
    </Panel>
  );
}
