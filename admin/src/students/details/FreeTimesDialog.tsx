import { sortMarks, type Mark } from '@contract/marks.ts';
import { useState } from 'react';
import { ToggleButton, ToggleButtonGroup } from '@mui/material';
import type { AdminRequest, SubmittedRequest } from '@contract/availability.ts';
import { TRACKS } from '@contract/tracks.ts';
import type { ReactElement } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { api, call } from '../../api/client.ts';
import { useClassTypes } from '../../api/queries.ts';
import { common } from '../../i18n/common.ts';
import { goalOfTrack } from '../../i18n/names.ts';
import { DialogForm } from '../../ui/DialogForm.tsx';
import { CheckboxInput, SelectInput, useBound } from '../../ui/inputs.tsx';
import { MarkGridEntry } from '../../ui/MarkGrid.tsx';
import { ClassTypePicker } from '../../ui/pickers.tsx';
import type { DialogProps, PanelProps } from './panels.tsx';
import { t } from './texts.ts';

type Wish = Pick<AdminRequest, 'classTypeId' | 'track' | 'availabilities' | 'ifNeeded' | 'withSiblings'>;
type Kind = 'availabilities' | 'ifNeeded';

const BLANK: Wish = { classTypeId: '', track: '', availabilities: [], ifNeeded: [], withSiblings: false };

/** One grid for both kinds of mark. `availabilities` holds them all, and `ifNeeded` those that are second best. */
function MarkInputs(): ReactElement {
  const [kind, setKind] = useState<Kind>('availabilities');
  const [all, second] = [useBound<Mark[]>('availabilities'), useBound<Mark[]>('ifNeeded')];
  const free = all.value.filter((mark) => !second.value.includes(mark));
  const [painted, others] = kind === 'ifNeeded' ? [second.value, free] : [free, second.value];

  function paint(marks: Mark[]): void {
    const kept = others.filter((mark) => !marks.includes(mark));
    all.onChange(sortMarks([...marks, ...kept]));
    second.onChange(kind === 'ifNeeded' ? marks : kept);
  }

  const signs = Object.fromEntries(all.value.map((mark) => [mark, free.includes(mark) ? '✓' : '?']));
  return (
    <>
      <ToggleButtonGroup
        exclusive
        size="small"
        color="primary"
        aria-label={t.markAs}
        value={kind}
        onChange={(_event, chosen) => chosen && setKind(chosen)}
      >
        <ToggleButton value="availabilities">✓ {t.free}</ToggleButton>
        <ToggleButton value="ifNeeded">? {common.ifNeeded}</ToggleButton>
      </ToggleButtonGroup>
      <MarkGridEntry value={painted} onChange={paint} error={all.error ?? second.error} signs={signs} scrolls />
    </>
  );
}

function WishInputs({ student, isNew }: PanelProps & { isNew: boolean }): ReactElement {
  const { setValue } = useFormContext<Wish>();
  const { classTypeId } = useWatch<Wish>();
  const { language, levels = [] } = useClassTypes().data?.find(({ id }) => id === classTypeId) ?? {};
  const goals = TRACKS.filter(
    (entry) => entry.language === language && (entry.ageBand ?? student.ageBand) === student.ageBand,
  );

  /** A learner has one request per class type, so choosing one that they already wait for shows what is stored. */
  function chooseType(id: string): void {
    const open = student.requests.find((candidate) => candidate.classTypeId === id);
    setValue('classTypeId', id, { shouldDirty: true });
    setValue('track', open?.track ?? '', { shouldDirty: true });
    if (!open) return;
    for (const field of ['availabilities', 'ifNeeded', 'withSiblings'] as const)
      setValue(field, open[field], { shouldDirty: true });
  }

  return (
    <>
      <ClassTypePicker required disabled={!isNew} value={classTypeId} onChange={chooseType} />
      <SelectInput
        source="track"
        label={t.goal}
        required
        disabled={!language}
        options={[...levels, ...goals].map(({ track }) => ({ value: track, label: goalOfTrack(track) }))}
      />
      <MarkInputs />
      {!student.isHolder && <CheckboxInput source="withSiblings" label={t.withSiblings} />}
    </>
  );
}

/** Edits `request`, or makes a new one. */
export function FreeTimesDialog({ student, request, onClose }: DialogProps & { request?: AdminRequest }): ReactElement {
  function save({ classTypeId, track, availabilities, ifNeeded, withSiblings }: Wish): Promise<SubmittedRequest> {
    const body = {
      learnerId: student.id,
      classTypeId,
      track: track || undefined,
      availabilities,
      ifNeeded,
      withSiblings,
    };
    return call(api.POST('/api/admin/availability', { body }));
  }

  return (
    <DialogForm<Wish, SubmittedRequest>
      title={t.timesTitle(student.name)}
      confirmLabel={t.saveTimes}
      defaultValues={request ?? BLANK}
      submit={save}
      success={({ isChanged }) => (isChanged ? t.timesSaved : t.timesUnchanged)}
      onClose={onClose}
    >
      <WishInputs student={student} isNew={!request} />
    </DialogForm>
  );
}
