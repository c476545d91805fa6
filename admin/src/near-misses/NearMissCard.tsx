import type { NearMissView } from '@contract/proposals.ts';
import { Button } from '@mui/material';
import { Mail, MessageCircle } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { api, byId, call } from '../api/client.ts';
import { useSettings } from '../api/queries.ts';
import { useAction } from '../api/useAction.ts';
import { InviteFirstDialog } from '../proposals/InviteFirstDialog.tsx';
import { LearnerLink } from '../proposals/parts.tsx';
import { ConfirmDialog } from '../ui/ConfirmDialog.tsx';
import { useSchoolTime } from '../ui/format.ts';
import { Row } from '../ui/page.tsx';
import { StatusBadge } from '../ui/StatusBadge.tsx';
import { OpportunityCard } from './OpportunityCard.tsx';
import { wordingOf } from './wording.ts';

export type Step = 'invite' | 'apply';

export function NearMissCard({ miss, onStep }: { miss: NearMissView; onStep: (step: Step) => void }): ReactElement {
  const { kind, asked, learners, invitedAt } = miss;
  const { headline, message, remedy } = wordingOf(miss, useSettings().brandName);
  const { date } = useSchoolTime();
  const asksLearner = kind === 'half_hour_off' || kind === 'neighbouring_level';

  const actions = (
    <>
      {message && asked?.phone !== '' && (
        <Button
          variant="outlined"
          startIcon={<MessageCircle size={16} />}
          href={`https://wa.me/${asked?.phone.replace(/\D/g, '') ?? ''}?text=${encodeURIComponent(message)}`}
          target="_blank"
          rel="noreferrer"
        >
          {asked ? 'Ask on WhatsApp' : 'Share on WhatsApp'}
        </Button>
      )}
      {asksLearner && !invitedAt && (
        <Button variant="outlined" startIcon={<Mail size={16} />} onClick={() => onStep('invite')}>
          Ask by Email
        </Button>
      )}
      {remedy && (
        <Button variant="outlined" onClick={() => onStep('apply')}>
          {remedy.button}
        </Button>
      )}
      {kind === 'applicant_could_cover' && (
        <Button component={Link} to={`/applications/${asked?.id}`}>
          Review Application
        </Button>
      )}
      {invitedAt && <StatusBadge tone="info">Asked by email on {date(invitedAt)}</StatusBadge>}
    </>
  );
  return (
    <OpportunityCard gain={learners.length} headline={headline} about={miss} actions={actions}>
      <Row sx={{ mt: 0.5, columnGap: 2, rowGap: 0, typography: 'body2' }}>
        {learners.map((learner) => (
          <LearnerLink key={learner.learnerId} {...learner} />
        ))}
      </Row>
    </OpportunityCard>
  );
}

interface StepDialogProps {
  miss: NearMissView;
  step: Step;
  onClose: () => void;
}

export function StepDialog({ miss, step, onClose }: StepDialogProps): ReactElement {
  const { id, asked, learners } = miss;
  const { remedy } = wordingOf(miss, useSettings().brandName);
  const action = useAction(() => call(api.POST(`/api/admin/near-misses/{id}/${step}`, byId(id))), {
    inline: true,
    success: step === 'invite' ? 'The question is on its way' : 'Done',
    onSuccess: onClose,
  });

  const isInviting = step === 'invite' || !remedy;
  const mailed = isInviting
    ? learners.filter(({ learnerId }) => learnerId === asked?.id)
    : !asked && remedy.mailTo
      ? learners
      : [];
  const uninvited = mailed.filter(({ isContactable }) => !isContactable);
  if (uninvited.length > 0) return <InviteFirstDialog uninvited={uninvited} onClose={onClose} />;

  const { title, button, effect, mailTo } = isInviting
    ? {
        title: `Ask ${asked?.name} by email?`,
        button: 'Send Email',
        effect: 'They can say yes with one tap on My Classes. The email names no other learner.',
        mailTo: 1,
      }
    : remedy;
  return (
    <ConfirmDialog
      title={title}
      confirmLabel={button}
      mailTo={asked?.isContactable === false ? 0 : mailTo}
      action={action}
      onConfirm={() => action.run()}
      onClose={onClose}
    >
      {effect}
    </ConfirmDialog>
  );
}
