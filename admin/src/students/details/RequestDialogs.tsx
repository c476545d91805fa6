import type { AdminRequest, StaffAvailabilityBody } from '@contract/availability.ts';
import { NO_GOAL, TRACKS, goalLabel, parseTrack } from '@contract/tracks.ts';
import type { Mark } from '@contract/week.ts';
import type { ReactElement } from 'react';
import { api, byId, call } from '../../api/client.ts';
import { useClassTypes } from '../../api/queries.ts';
import { useAction } from '../../api/useAction.ts';
import { ConfirmDialog } from '../../ui/ConfirmDialog.tsx';
import { useFields } from '../../ui/fields.tsx';
import { MarkGridEntry } from '../../ui/MarkGrid.tsx';
import { ClassTypePicker, Picker } from '../../ui/pickers.tsx';
import type { StudentDialogProps } from './FamilyDialogs.tsx';

/** Edits `request`, or makes a new one. */
export function FreeTimesDialog({
  student,
  request,
  onClose,
}: StudentDialogProps & { request?: AdminRequest }): ReactElement {
  const save = useAction((body: StaffAvailabilityBody) => call(api.POST('/api/admin/availability', { body })), {
    inline: true,
    success: 'Free times saved',
    onSuccess: onClose,
  });
  const blank = { classTypeId: '', track: '', availabilities: [] as Mark[] };
  const { values, set, bind } = useFields<typeof blank>(request ?? blank, save);
  const { classTypeId, track, availabilities } = values;
  const language = useClassTypes().data?.find(({ id }) => id === classTypeId)?.language;
  const goals = TRACKS.filter(
    (entry) => entry.language === language && (entry.ageBand === null || entry.ageBand === student.ageBand),
  );

  /** A learner has one request per class type, so choosing one that they already wait for shows what is stored. */
  function chooseType(id: string): void {
    const open = student.requests.find((candidate) => candidate.classTypeId === id);
    set({ classTypeId: id, track: open?.track ?? '', availabilities: open?.availabilities ?? availabilities });
  }

  function submit(): void {
    const { goal, goalLevel, examType, examYearPhase, cantoneseLevel } = parseTrack(track) ?? NO_GOAL;
    const learningGoal = { goal, goalLevel, examType, examYearPhase, cantoneseLevel };
    save.run({ learnerId: student.id, classTypeId, availabilities, ...learningGoal });
  }

  return (
    <ConfirmDialog
      title={`Free times of ${student.name}`}
      confirmLabel="Save Free Times"
      disabled={!classTypeId}
      mailTo={Number(student.isContactable)}
      action={save}
      onConfirm={submit}
      onClose={onClose}
    >
      <ClassTypePicker required disabled={Boolean(request)} {...bind('classTypeId')} onChange={chooseType} />
      <Picker
        label="Learning Goal"
        required
        disabled={!language}
        options={goals.map((entry) => ({ value: entry.track, label: goalLabel(entry) }))}
        {...bind('track')}
        error={save.fieldErrors.goal ?? save.fieldErrors.cantoneseLevel}
      />
      <MarkGridEntry scrolls {...bind('availabilities')} />
    </ConfirmDialog>
  );
}

export function WithdrawDialog({
  student,
  request,
  onClose,
}: StudentDialogProps & { request: AdminRequest }): ReactElement {
  const withdraw = useAction(() => call(api.DELETE('/api/admin/availability/{id}', byId(request.id))), {
    inline: true,
    success: 'The request was withdrawn',
    onSuccess: onClose,
  });
  return (
    <ConfirmDialog
      title="Withdraw this request"
      confirmLabel="Withdraw"
      danger
      mailTo={0}
      action={withdraw}
      onConfirm={withdraw.run}
      onClose={onClose}
    >
      {`${student.name} stops waiting for a ${request.classTypeName} class. If they ask again, their wait starts afresh.`}
    </ConfirmDialog>
  );
}
