import { markOf, parseMark, sortMarks, type Mark } from '@contract/marks.ts';
import type { ProposalChoices, ProposalView } from '@contract/proposals.ts';
import { dayAndTime, slotOf } from '@contract/week.ts';
import { Box, Checkbox, FormControl, FormControlLabel, FormHelperText, FormLabel, Typography } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { NumberInput } from 'react-admin';
import { useWatch } from 'react-hook-form';
import { api, byId, call } from '../api/client.ts';
import { common } from '../i18n/common.ts';
import { slotName } from '../i18n/time.ts';
import { DialogForm } from '../ui/DialogForm.tsx';
import { useSchoolTime } from '../ui/format.ts';
import { SelectInput, useBound } from '../ui/inputs.tsx';
import { Row } from '../ui/page.tsx';
import { Loaded } from '../ui/states.tsx';
import type { DecisionProps } from './DecisionDialogs.tsx';
import { Wait } from './parts.tsx';
import { t } from './texts.ts';

interface Values extends Pick<ProposalView, 'tutorId' | 'roomId' | 'totalSpots'> {
  start: Mark;
  learnerIds: string[];
}

function ClassInputs({ learners, tutors, rooms, needsTutor }: ProposalChoices & { needsTutor: boolean }): ReactElement {
  const { start, learnerIds } = useWatch() as Values;
  const chosen = learners.filter(({ learnerId }) => learnerIds.includes(learnerId));
  const freeAt = (mark: Mark): number => chosen.filter(({ starts }) => starts.includes(mark)).length;
  const times = sortMarks([start, ...chosen.flatMap(({ starts }) => starts)])
    .sort((a, b) => freeAt(b) - freeAt(a))
    .flatMap((value) => {
      const slot = parseMark(value);
      return slot ? { value, label: t.suits(slotName(dayAndTime(slot)), freeAt(value), chosen.length) } : [];
    });
  const optionOf = ({ id, name, starts }: ProposalChoices['rooms'][number]): { value: string; label: string } => ({
    value: id,
    label: starts.includes(start) ? name : t.unavailable(name),
  });
  return (
    <>
      <SelectInput source="start" label={common.time} helperText={useSchoolTime().zoneName} options={times} />
      <SelectInput
        source="tutorId"
        label={common.tutor}
        empty={needsTutor ? undefined : common.noTutor}
        options={tutors.map(optionOf)}
      />
      {rooms.length > 0 && (
        <SelectInput source="roomId" label={common.room} empty={t.anyFreeRoom} options={rooms.map(optionOf)} />
      )}
      <NumberInput source="totalSpots" label={t.seats} />
    </>
  );
}

function LearnersInput({ learners }: ProposalChoices): ReactElement {
  const { start } = useWatch() as Values;
  const { value: chosen, onChange, error } = useBound<string[]>('learnerIds');
  const freeFirst = [...learners].sort((a, b) => Number(b.starts.includes(start)) - Number(a.starts.includes(start)));
  return (
    <FormControl component="fieldset" error={Boolean(error)}>
      <FormLabel component="legend" sx={{ typography: 'body2' }}>
        {t.chosen(chosen.length)}
      </FormLabel>
      <Box sx={{ maxHeight: 260, overflowY: 'auto' }}>
        {freeFirst.map(({ learnerId, name, waitedDays, isProposedElsewhere, starts }) => {
          const [isChosen, isFree] = [chosen.includes(learnerId), starts.includes(start)];
          const toggle = (): void =>
            onChange(isChosen ? chosen.filter((id) => id !== learnerId) : [...chosen, learnerId]);
          const note = (
            <Typography variant="caption" sx={{ display: 'block', color: isChosen ? 'error.main' : 'text.secondary' }}>
              {isFree ? isProposedElsewhere && t.wouldLeave : t.cannotMakeIt}
            </Typography>
          );
          return (
            <Row key={learnerId} sx={{ justifyContent: 'space-between', flexWrap: 'nowrap' }}>
              <FormControlLabel
                sx={{ m: 0, minWidth: 0 }}
                disabled={!isChosen && !isFree}
                control={<Checkbox checked={isChosen} onChange={toggle} />}
                label={
                  <>
                    {name}
                    {note}
                  </>
                }
              />
              <Wait days={waitedDays} />
            </Row>
          );
        })}
      </Box>
      {error && <FormHelperText>{error}</FormHelperText>}
    </FormControl>
  );
}

/** The form follows `proposal`, so whatever a colleague has saved is shown before it can be saved over. */
export function EditDialog({ proposal, onClose }: DecisionProps): ReactElement {
  const { id, tutorId, totalSpots, version, members } = proposal;
  const choices = useQuery({
    queryKey: ['proposals', id, 'choices'],
    queryFn: () => call(api.GET('/api/admin/proposals/{id}/choices', byId(id))),
  });
  const isNew = proposal.kind === 'new_class';
  function save({ start, learnerIds, roomId, ...others }: Values): Promise<ProposalView> {
    const ofClass = isNew && {
      ...dayAndTime(parseMark(start) ?? slotOf(proposal)),
      ...others,
      roomId: roomId || undefined,
    };
    return call(api.PATCH('/api/admin/proposals/{id}', { ...byId(id), body: { ...ofClass, learnerIds, version } }));
  }
  return (
    <DialogForm<Values, ProposalView>
      title={t.editTitle}
      confirmLabel={common.saveChanges}
      disabled={!choices.data}
      record={{
        start: markOf(slotOf(proposal)),
        tutorId,
        roomId: proposal.roomId,
        totalSpots,
        learnerIds: members.map(({ learnerId }) => learnerId),
      }}
      submit={save}
      success={t.wasUpdated}
      onClose={onClose}
    >
      <Loaded query={choices} failure={t.choicesFailed}>
        {(loaded) => (
          <>
            {isNew && <ClassInputs {...loaded} needsTutor={proposal.needsTutor} />}
            <LearnersInput {...loaded} />
          </>
        )}
      </Loaded>
    </DialogForm>
  );
}
