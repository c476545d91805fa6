import type { AdminClassDetails } from '@contract/classes.ts';
import type { Student } from '@contract/students.ts';
import { useState, type ReactElement } from 'react';
import { api, byId, call } from '../../api/client.ts';
import { useAction } from '../../api/useAction.ts';
import { ConfirmDialog } from '../../ui/ConfirmDialog.tsx';
import { LearnerPicker } from '../../ui/LearnerPicker.tsx';
import { seatMail } from './seat-mail.ts';

const OUTCOMES: Record<string, string> = {
  enrolled: 'is in the class',
  waitlisted: 'is on the waitlist',
  offered: 'already has an offer for this class',
};

export function AddStudentDialog({
  details,
  onClose,
}: {
  details: AdminClassDetails;
  onClose: () => void;
}): ReactElement {
  const [learner, setLearner] = useState<Student | null>(null);
  const waitlist = details.status === 'full';
  const add = useAction(
    ({ id }: Student) =>
      call(api.POST('/api/admin/classes/{id}/enrollments', { ...byId(details.id), body: { learnerId: id, waitlist } })),
    { inline: true, success: ({ status }, { name }) => `${name} ${OUTCOMES[status]}`, onSuccess: onClose },
  );
  return (
    <ConfirmDialog
      title="Add Student"
      confirmLabel={waitlist ? 'Add to Waitlist' : 'Add to Class'}
      disabled={!learner}
      mailTo={learner ? seatMail(details, { tellsFamily: learner.isContactable, fills: details }) : undefined}
      action={add}
      onConfirm={() => learner && add.run(learner)}
      onClose={onClose}
    >
      {waitlist && <div>This class is full, so the student joins its waitlist.</div>}
      <LearnerPicker
        value={learner}
        onChange={(chosen) => {
          setLearner(chosen);
          add.reset();
        }}
        helperText="Someone new is first entered on the Students page"
      />
    </ConfirmDialog>
  );
}
