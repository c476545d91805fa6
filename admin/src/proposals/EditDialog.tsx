import { LIMITS } from '@contract/limits.ts';
import type { ProposalChoices } from '@contract/proposals.ts';
import { dayAndTime, markOf, parseMark, slotOf, sortMarks, type Mark } from '@contract/week.ts';
import { Box, Checkbox, FormControl, FormControlLabel, FormHelperText, FormLabel, Typography } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { useState, type ReactElement } from 'react';
import { api, byId, call } from '../api/client.ts';
import { useAction } from '../api/useAction.ts';
import { ConfirmDialog } from '../ui/ConfirmDialog.tsx';
import { useSchoolTime } from '../ui/format.ts';
import { Picker } from '../ui/pickers.tsx';
import { Loaded } from '../ui/states.tsx';
import type { DecisionProps } from './DecisionDialogs.tsx';
import { Wait } from './parts.tsx';

const SEAT_COUNTS = Array.from({ length: LIMITS.maxSpots }, (_, index) => String(index + 1));

type Candidate = ProposalChoices['learners'][number];

/** Every start that suits a chosen learner, those that suit the most first. */
function timeOptions(chosen: Candidate[], current: Mark): { value: Mark; label: string }[] {
  const counted = [...new Set([...sortMarks(chosen.flatMap(({ starts }) => starts)), current])].map((start) => ({
    start,
    free: chosen.filter(({ starts }) => starts.includes(start)).length,
  }));
  return counted
    .sort((a, b) => b.free - a.free)
    .map(({ start, free }) => ({
      value: start,
      label: `${start.replace('-', ' ')} (${free === chosen.length ? 'suits everyone' : `suits ${free} of ${chosen.length}`})`,
    }));
}

interface LearnerChoicesProps {
  learners: Candidate[];
  start: Mark;
  chosen: string[];
  onChange: (learnerIds: string[]) => void;
  error?: string;
}

function LearnerChoices({ learners, start, chosen, onChange, error }: LearnerChoicesProps): ReactElement {
  const isFree = ({ starts }: Candidate): boolean => starts.includes(start);
  return (
    <FormControl component="fieldset" error={Boolean(error)}>
      <FormLabel component="legend" sx={{ typography: 'body2' }}>
        Learners ({chosen.length} chosen)
      </FormLabel>
      <Box sx={{ maxHeight: 260, overflowY: 'auto' }}>
        {[...learners]
          .sort((a, b) => Number(isFree(b)) - Number(isFree(a)))
          .map((learner) => {
            const { learnerId, name, waitedDays, isProposedElsewhere } = learner;
            const isChosen = chosen.includes(learnerId);
            const note = isFree(learner)
              ? isProposedElsewhere && 'Would leave another proposal'
              : 'Cannot make this time';
            const toggle = (): void =>
              onChange(isChosen ? chosen.filter((id) => id !== learnerId) : [...chosen, learnerId]);
            return (
              <Box
                key={learnerId}
                sx={{ display: 'flex', alignItems: 'center', justifyContent: 'space-between', gap: 1 }}
              >
                <FormControlLabel
                  sx={{ m: 0, minWidth: 0 }}
                  disabled={!isChosen && !isFree(learner)}
                  control={<Checkbox checked={isChosen} onChange={toggle} />}
                  label={
                    <>
                      {name}
                      <Typography
                        variant="caption"
                        sx={{ display: 'block', color: isChosen ? 'error.main' : 'text.secondary' }}
                      >
                        {note}
                      </Typography>
                    </>
                  }
                />
                <Wait days={waitedDays} />
              </Box>
            );
          })}
      </Box>
      {error && <FormHelperText>{error}</FormHelperText>}
    </FormControl>
  );
}

export function EditDialog({ proposal, onClose }: DecisionProps): ReactElement {
  const { zoneName } = useSchoolTime();
  const { params } = byId(proposal.id);
  const choices = useQuery({
    queryKey: ['proposals', proposal.id, 'choices'],
    queryFn: () => call(api.GET('/api/admin/proposals/{id}/choices', { params })),
  });
  const [openedVersion] = useState(proposal.version);
  const [start, setStart] = useState(markOf(slotOf(proposal)));
  const [tutorId, setTutorId] = useState(proposal.tutorId ?? '');
  const [seats, setSeats] = useState(String(proposal.totalSpots));
  const [learnerIds, setLearnerIds] = useState(proposal.members.map(({ learnerId }) => learnerId));

  const isNew = proposal.kind === 'new_class';
  const ofClass = isNew && { ...dayAndTime(parseMark(start) ?? slotOf(proposal)), tutorId, totalSpots: Number(seats) };
  const save = useAction(
    (version: number) =>
      call(api.PATCH('/api/admin/proposals/{id}', { params, body: { ...ofClass, learnerIds, version } })),
    { inline: true, success: 'Proposal updated', onSuccess: onClose },
  );
  const { fieldErrors } = save;
  const isShownOnField = 'learnerIds' in fieldErrors || 'tutorId' in fieldErrors;

  return (
    <ConfirmDialog
      title="Edit proposal"
      confirmLabel="Save Changes"
      disabled={!choices.data}
      action={{ isPending: save.isPending, error: isShownOnField ? undefined : save.error }}
      // Once told of someone else's change, the admin may save over it.
      onConfirm={() => save.run(save.error && !isShownOnField ? proposal.version : openedVersion)}
      onClose={onClose}
    >
      <Loaded query={choices} failure="Failed to load the choices">
        {({ learners, tutors }) => (
          <>
            {isNew && (
              <>
                <Picker
                  label="Time"
                  value={start}
                  onChange={setStart}
                  helperText={zoneName}
                  options={timeOptions(
                    learners.filter(({ learnerId }) => learnerIds.includes(learnerId)),
                    start,
                  )}
                />
                <Picker
                  label="Tutor"
                  value={tutorId}
                  onChange={setTutorId}
                  empty={proposal.needsTutor ? undefined : 'None yet'}
                  error={fieldErrors.tutorId}
                  options={tutors.map(({ id, name, starts }) => ({
                    value: id,
                    label: starts.includes(start) ? name : `${name} (not available then)`,
                  }))}
                />
                <Picker
                  label="Seats"
                  value={seats}
                  onChange={setSeats}
                  options={SEAT_COUNTS.slice(proposal.minSize - 1)}
                />
              </>
            )}
            <LearnerChoices
              learners={learners}
              start={start}
              chosen={learnerIds}
              onChange={setLearnerIds}
              error={fieldErrors.learnerIds}
            />
          </>
        )}
      </Loaded>
    </ConfirmDialog>
  );
}
