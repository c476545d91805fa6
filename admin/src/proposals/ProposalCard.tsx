import type { ProposalView } from '@contract/proposals.ts';
import { Box, Button, Card, Link as TextLink, Typography } from '@mui/material';
import { Check, Pencil, Undo2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { api, byId, call } from '../api/client.ts';
import { useAction } from '../api/useAction.ts';
import { common } from '../i18n/common.ts';
import { SHORT_DAY_NAMES } from '../i18n/names.ts';
import { slotName, timeName } from '../i18n/time.ts';
import { classLabel, courseLabel, listed, usePlaceName } from '../ui/format.ts';
import { Detail, Facts, Row } from '../ui/page.tsx';
import { StatusBadge } from '../ui/StatusBadge.tsx';
import { LearnerLink, Wait } from './parts.tsx';
import { t } from './texts.ts';

const OTHER_TIMES_SHOWN = 4;
const MEMBER = { display: 'flex', alignItems: 'center', justifyContent: 'space-between', gap: 1, py: 0.75 };

export type Decision = 'approve' | 'edit' | 'dismiss';

function otherTimesOf({ otherTimes }: ProposalView): string {
  const shown = otherTimes
    .slice(0, OTHER_TIMES_SHOWN)
    .map(({ day, time }) => `${SHORT_DAY_NAMES[day]} ${timeName(time)}`);
  const more = otherTimes.length - shown.length;
  return listed([...shown, more > 0 && t.more(more)]) || t.noOtherTime;
}

/** What the family asked for and would not get. */
function Compromises({ isIfNeeded, siblingsApart }: ProposalView['members'][number]): ReactElement[] {
  const notes = [
    ...(isIfNeeded ? [t.onlyIfNeeded] : []),
    ...siblingsApart.map(({ name, at }) => (at ? t.siblingAt(name, slotName(at)) : t.siblingWaits(name))),
  ];
  return notes.map((note) => (
    <Box key={note} sx={{ typography: 'caption', color: 'warning.main' }}>
      {note}
    </Box>
  ));
}

export function ProposalCard({
  proposal,
  onDecide,
}: {
  proposal: ProposalView;
  onDecide: (decision: Decision) => void;
}): ReactElement {
  const { id, members, status, tutorName, totalSpots, seatsTaken } = proposal;
  const placeName = usePlaceName();
  const isNew = proposal.kind === 'new_class';
  const restore = useAction(() => call(api.POST('/api/admin/proposals/{id}/restore', byId(id))), {
    success: t.wasRestored,
  });
  const seats = isNew ? (
    t.seatsOf(members.length, totalSpots)
  ) : (
    <TextLink component={Link} to={`/class/${proposal.classId}`} underline="always">
      {t.seatsTaken(seatsTaken, totalSpots)}
    </TextLink>
  );
  return (
    <Card
      component="article"
      aria-label={classLabel(proposal)}
      sx={{ display: 'flex', flexDirection: 'column', gap: 2, p: { xs: 2, sm: 2.5 } }}
    >
      <div>
        <Row sx={{ justifyContent: 'space-between', mb: 0.5 }}>
          <Typography variant="h2">{slotName(proposal)}</Typography>
          <Row>
            {proposal.isEdited && <StatusBadge>{t.edited}</StatusBadge>}
            <StatusBadge tone={isNew ? 'good' : 'info'}>{isNew ? t.newClass : t.existingClass}</StatusBadge>
          </Row>
        </Row>
        <Detail parts={[courseLabel(proposal), common.minutes(proposal.lessonMinutes)]} />
      </div>
      <Box component="ul" aria-label={t.learners} sx={{ m: 0, p: 0, borderTop: 1, borderColor: 'divider' }}>
        {members.map((member) => (
          <Box component="li" key={member.learnerId} sx={{ ...MEMBER, borderBottom: 1, borderColor: 'divider' }}>
            <div>
              <LearnerLink {...member} />
              <Compromises {...member} />
            </div>
            <Wait days={member.waitedDays} />
          </Box>
        ))}
      </Box>
      <Facts
        facts={{
          [common.tutor]: tutorName ?? common.noTutor,
          [common.room]: placeName(proposal),
          [t.seats]: seats,
          [t.otherTimes]: isNew && status === 'open' && otherTimesOf(proposal),
        }}
      />
      <Row sx={{ mt: 'auto' }}>
        {status === 'dismissed' ? (
          <Button
            variant="outlined"
            startIcon={<Undo2 size={16} />}
            disabled={restore.isPending}
            onClick={() => restore.run()}
          >
            {t.restore}
          </Button>
        ) : (
          <>
            <Button variant="contained" startIcon={<Check size={17} />} onClick={() => onDecide('approve')}>
              {t.approve}
            </Button>
            <Button variant="outlined" startIcon={<Pencil size={15} />} onClick={() => onDecide('edit')}>
              {common.edit}
            </Button>
            <Button color="secondary" sx={{ ml: 'auto' }} onClick={() => onDecide('dismiss')}>
              {t.dismiss}
            </Button>
          </>
        )}
      </Row>
    </Card>
  );
}
