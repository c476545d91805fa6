import type { Approval, LongWaitlist } from '@contract/proposals.ts';
import { Button } from '@mui/material';
import type { ReactElement } from 'react';
import { Link, useNavigate } from 'react-router';
import { api, byId, call } from '../api/client.ts';
import { Offers } from '../proposals/parts.tsx';
import { t as proposals } from '../proposals/texts.ts';
import { DialogButton } from '../ui/DialogButton.tsx';
import { classLabel } from '../ui/format.ts';
import { PreviewDialog } from '../ui/Preview.tsx';
import { OpportunityCard } from './OpportunityCard.tsx';
import { t } from './texts.ts';

export function LongWaitlistCard({ waitlist }: { waitlist: LongWaitlist }): ReactElement {
  const { id, waitlisted, wouldOffer } = waitlist;
  const navigate = useNavigate();
  const dialog = (close: () => void): ReactElement => (
    <PreviewDialog<object, Approval>
      title={t.secondQuestion(classLabel(waitlist))}
      confirmLabel={proposals.sendOffers}
      send={(_, query) => call(api.POST('/api/admin/long-waitlists/{id}/open-class', byId(id, query)))}
      preview={(approval) => <Offers {...approval} />}
      success={({ offered }) => t.opened(offered)}
      onSuccess={({ classId }) => void navigate(`/class/${classId}`)}
      onClose={close}
    >
      {t.secondEffect}
    </PreviewDialog>
  );
  const actions = (
    <>
      <DialogButton variant="outlined" dialog={dialog}>
        {t.openSecond}
      </DialogButton>
      <Button component={Link} to={`/class/${id}`}>
        {t.viewWaitlist}
      </Button>
    </>
  );
  return <OpportunityCard gain={wouldOffer} headline={t.longWaitlist(waitlisted)} about={waitlist} actions={actions} />;
}
