import { whatsAppLink } from '@contract/branding.ts';
import type { NearMissView } from '@contract/proposals.ts';
import { Button } from '@mui/material';
import { Mail, MessageCircle } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { api, byId, call } from '../api/client.ts';
import { useSettings } from '../api/queries.ts';
import { InviteFirstDialog, LearnerLink, Offers } from '../proposals/parts.tsx';

import { DialogForm } from '../ui/DialogForm.tsx';
import { useSchoolTime } from '../ui/format.ts';
import { Row } from '../ui/page.tsx';
import { PreviewDialog } from '../ui/Preview.tsx';
import { StatusBadge } from '../ui/StatusBadge.tsx';
import { OpportunityCard } from './OpportunityCard.tsx';
import { t } from './texts.ts';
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
          href={`${whatsAppLink(asked?.phone ?? '')}?text=${encodeURIComponent(message)}`}
          target="_blank"
          rel="noreferrer"
        >
          {asked ? t.askOnWhatsApp : t.shareOnWhatsApp}
        </Button>
      )}
      {asksLearner && !invitedAt && (
        <Button variant="outlined" startIcon={<Mail size={16} />} onClick={() => onStep('invite')}>
          {t.askThem}
        </Button>
      )}
      {remedy && (
        <Button variant="outlined" onClick={() => onStep('apply')}>
          {remedy.button}
        </Button>
      )}
      {kind === 'applicant_could_cover' && (
        <Button component={Link} to={`/applications/${asked?.id}`}>
          {t.review}
        </Button>
      )}
      {invitedAt && <StatusBadge tone="info">{t.askedOn(date(invitedAt))}</StatusBadge>}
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
  const mailed = learners.filter(({ learnerId }) =>
    step === 'invite'
      ? learnerId === asked?.id
      : miss.kind === 'one_more_person' || miss.kind === 'no_room' || miss.classId,
  );
  const uninvited = mailed.filter(({ isContactable }) => !isContactable);
  if (uninvited.length > 0) return <InviteFirstDialog uninvited={uninvited} onClose={onClose} />;

  return step === 'apply' && remedy ? (
    <PreviewDialog
      title={remedy.title}
      confirmLabel={remedy.button}
      send={(_, query) => call(api.POST('/api/admin/near-misses/{id}/apply', byId(id, query)))}
      preview={({ offeredTo }) => <Offers offeredTo={offeredTo} leftOut={[]} />}
      success={t.done}
      onClose={onClose}
    >
      {remedy.effect}
    </PreviewDialog>
  ) : (
    <DialogForm
      title={t.askQuestion(asked?.name ?? t.someone)}
      confirmLabel={t.send}
      submit={() => call(api.POST('/api/admin/near-misses/{id}/invite', byId(id)))}
      success={t.asked}
      onClose={onClose}
    >
      {t.askEffect}
    </DialogForm>
  );
}
