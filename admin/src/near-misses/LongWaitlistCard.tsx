import type { LongWaitlist } from '@contract/proposals.ts';
import { Button } from '@mui/material';
import { useState, type ReactElement } from 'react';
import { Link, useNavigate } from 'react-router';
import { api, byId, call } from '../api/client.ts';
import { useAction } from '../api/useAction.ts';
import { ConfirmDialog } from '../ui/ConfirmDialog.tsx';
import { classLabel, plural } from '../ui/format.ts';
import { OpportunityCard } from './OpportunityCard.tsx';

export function LongWaitlistCard({ waitlist }: { waitlist: LongWaitlist }): ReactElement {
  const { id, waitlisted, wouldOffer } = waitlist;
  const navigate = useNavigate();
  const [isAsking, setAsking] = useState(false);
  const open = useAction(() => call(api.POST('/api/admin/long-waitlists/{id}/open-class', byId(id))), {
    success: ({ offered }) => `Class opened: ${plural(offered, 'offer')} sent`,
    onSuccess: ({ classId }) => void navigate(`/class/${classId}`),
  });

  const actions = (
    <>
      <Button variant="outlined" onClick={() => setAsking(true)}>
        Open a Second Class
      </Button>
      <Button component={Link} to={`/class/${id}`}>
        View Waitlist
      </Button>
    </>
  );
  return (
    <OpportunityCard
      gain={wouldOffer}
      headline={`A waitlist of ${waitlisted} could fill a class of its own`}
      about={waitlist}
      actions={actions}
    >
      {isAsking && (
        <ConfirmDialog
          title={`Open a second ${classLabel(waitlist)}?`}
          confirmLabel={`Send ${plural(wouldOffer, 'offer')}`}
          mailTo={`the families of ${plural(wouldOffer, 'learner')}`}
          disabled={open.isPending}
          onConfirm={() => open.run()}
          onClose={() => setAsking(false)}
        >
          It meets at the same hour, with another tutor if one is free, and starts once enough have accepted. Whoever
          declines keeps their place on the waitlist.
        </ConfirmDialog>
      )}
    </OpportunityCard>
  );
}
