import type { AdminRequest, SubmittedRequest } from '@contract/availability.ts';
import { NO_GOAL, TRACKS, parseTrack } from '@contract/tracks.ts';
import type { ReactElement } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { api, call } from '../../api/client.ts';
import { useClassTypes } from '../../api/queries.ts';
import { goalName } from '../../i18n/names.ts';
import { DialogForm } from '../../ui/DialogForm.tsx';
import { MarksInput, SelectInput } from '../../ui/inputs.tsx';
import { ClassTypePicker } from '../../ui/pickers.tsx';
import type { DialogProps, PanelProps } from './panels.tsx';
import { t } from './texts.ts';

type Wish = Pick<AdminRequest, 'classTypeId' | 'track' | 'availabilities'>;

function WishInputs({ student, isNew }: PanelProps & { isNew: boolean }): ReactElement {
  const { setValue } = useFormContext<Wish>();
  const { classTypeId } = useWatch<Wish>();
  const language = useClassTypes().data?.find(({ id }) => id === classTypeId)?.language;
  const goals = TRACKS.filter(
    (entry) => entry.language === language && (entry.ageBand ?? student.ageBand) === student.ageBand,
  );

  /** A learner has one request per class type, so choosing one that they already wait for shows what is stored. */
  function chooseType(id: string): void {
    const open = student.requests.find((candidate) => candidate.classTypeId === id);
    setValue('classTypeId', id, { shouldDirty: true });
    setValue('track', open?.track ?? '', { shouldDirty: true });
    if (open) setValue('availabilities', open.availabilities, { shouldDirty: true });
  }

  return (
    <>
      <ClassTypePicker required disabled={!isNew} value={classTypeId} onChange={chooseType} />
      <SelectInput
        source="track"
        label={t.goal}
        required
        disabled={!language}
        options={goals.map((entry) => ({ value: entry.track, label: goalName(entry) }))}
      />
      <MarksInput source="availabilities" scrolls />
    </>
  );
}

/** Edits `request`, or makes a new one. */
export function FreeTimesDialog({ student, request, onClose }: DialogProps & { request?: AdminRequest }): ReactElement {
  function save({ classTypeId, track, availabilities }: Wish): Promise<SubmittedRequest> {
    const { goal, goalLevel, examType, examYearPhase, cantoneseLevel } = parseTrack(track) ?? NO_GOAL;
    const learningGoal = { goal, goalLevel, examType, examYearPhase, cantoneseLevel };
    return call(
      api.POST('/api/admin/availability', {
        body: { learnerId: student.id, classTypeId, availabilities, ...learningGoal },
      }),
    );
  }
  return (
    <DialogForm<Wish, SubmittedRequest>
      title={t.timesTitle(student.name)}
      confirmLabel={t.saveTimes}
      defaultValues={request ?? { classTypeId: '', track: '', availabilities: [] }}
      submit={save}
      success={({ isChanged }) => (isChanged ? t.timesSaved : t.timesUnchanged)}
      onClose={onClose}
    >
      <WishInputs student={student} isNew={!request} />
    </DialogForm>
  );
}
