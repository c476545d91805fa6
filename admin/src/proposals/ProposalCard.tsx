import type { ProposalView } from '@contract/proposals.ts';
import { trackLabel } from '@contract/tracks.ts';
import { Box, Button, Card, Link as TextLink, Typography } from '@mui/material';
import { Check, Pencil, Undo2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { api, byId, call } from '../api/client.ts';
import { useAction } from '../api/useAction.ts';
import { classLabel } from '../ui/format.ts';
import { Facts, Row } from '../ui/page.tsx';
import { StatusBadge } from '../ui/StatusBadge.tsx';
import { LearnerLink, Wait } from './parts.tsx';

const OTHER_TIMES_SHOWN = 4;

export type Decision = 'approve' | 'edit' | 'dismiss';

function otherTimesOf({ otherTimes }: ProposalView): string {
  if (otherTimes.length === 0) return 'None that suits everyone';
  const shown = otherTimes.slice(0, OTHER_TIMES_SHOWN).map(({ day, time }) => `${day.slice(0, 3)} ${time}`);
  const more = otherTimes.length - shown.length;
  return shown.join(', ') + (more > 0 ? ` and ${more} more` : '');
}

function RestoreButton({ id }: { id: string }): ReactElement {
  const restore = useAction(() => call(api.POST('/api/admin/proposals/{id}/restore', byId(id))), {
    success: 'These learners can be proposed again',
  });
  return (
    <Button
      variant="outlined"
      startIcon={<Undo2 size={16} />}
      disabled={restore.isPending}
      onClick={() => restore.run()}
    >
      Restore
    </Button>
  );
}

interface Props {
  proposal: ProposalView;
  onDecide: (decision: Decision) => void;
}

export function ProposalCard({ proposal, onDecide }: Props): ReactElement {
  const { members, status, tutorName, totalSpots, seatsTaken } = proposal;
  const isNew = proposal.kind === 'new_class';
  return (
    <Card
      component="article"
      aria-label={classLabel(proposal)}
      sx={{ display: 'flex', flexDirection: 'column', gap: 2, p: { xs: 2, sm: 2.5 } }}
    >
      <div>
        <Row sx={{ justifyContent: 'space-between' }}>
          <Typography variant="h2">
            {proposal.day} {proposal.time}
          </Typography>
          <Row>
            {proposal.isEdited && <StatusBadge>Edited</StatusBadge>}
            <StatusBadge tone={isNew ? 'good' : 'info'}>{isNew ? 'New class' : 'Existing class'}</StatusBadge>
          </Row>
        </Row>
        <Typography sx={{ mt: 0.5, color: 'text.secondary' }}>
          {proposal.classTypeName} · {trackLabel(proposal.track)} · {proposal.lessonMinutes} min
        </Typography>
      </div>

      <Box component="ul" aria-label="Learners" sx={{ m: 0, p: 0, borderTop: 1, borderColor: 'divider' }}>
        {members.map((member) => (
          <Box
            component="li"
            key={member.learnerId}
            sx={{
              display: 'flex',
              alignItems: 'center',
              justifyContent: 'space-between',
              gap: 1,
              py: 0.75,
              borderBottom: 1,
              borderColor: 'divider',
            }}
          >
            <LearnerLink {...member} />
            <Wait days={member.waitedDays} />
          </Box>
        ))}
      </Box>

      <Facts
        facts={{
          Tutor: tutorName ?? 'None yet',
          Seats: isNew ? (
            `${members.length} of ${totalSpots}`
          ) : (
            <TextLink component={Link} to={`/class/${proposal.classId}`} underline="always">
              {seatsTaken} of {totalSpots} taken so far
            </TextLink>
          ),
          'Other times': isNew && status === 'open' && otherTimesOf(proposal),
        }}
      />

      <Row sx={{ mt: 'auto' }}>
        {status === 'dismissed' ? (
          <RestoreButton id={proposal.id} />
        ) : (
          <>
            <Button variant="contained" startIcon={<Check size={17} />} onClick={() => onDecide('approve')}>
              Approve
            </Button>
            <Button variant="outlined" startIcon={<Pencil size={15} />} onClick={() => onDecide('edit')}>
              Edit
            </Button>
            <Button color="secondary" sx={{ ml: 'auto' }} onClick={() => onDecide('dismiss')}>
              Dismiss
            </Button>
          </>
        )}
      </Row>
    </Card>
  );
}
