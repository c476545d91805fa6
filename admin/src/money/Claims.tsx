import type { ClaimConfirmation, ClaimView, EntryView } from '@contract/billing.ts';
import { Alert, Box } from '@mui/material';
import { type ReactElement, useState } from 'react';
import { api, byId, call } from '../api/client.ts';
import { useFeatures } from '../api/queries.ts';
import { DialogButton } from '../ui/DialogButton.tsx';
import { DialogForm } from '../ui/DialogForm.tsx';
import { DownloadButton } from '../ui/DownloadButton.tsx';
import { useSchoolTime } from '../ui/format.ts';
import { ListPanel } from '../ui/ListPanel.tsx';
import { AmountInput, useMoney } from '../ui/money.tsx';
import { Detail, Line } from '../ui/page.tsx';
import { FamilyName, MethodInput } from './parts.tsx';
import { t } from './texts.ts';

interface DialogProps {
  claim: ClaimView;
  onClose: () => void;
}

/** A PDF is not shown, and can be saved like any of them. */
function Screenshot({ claimId }: { claimId: string }): ReactElement {
  const [isPicture, setIsPicture] = useState(true);
  const path = `/api/admin/payment-claims/${claimId}/screenshot`;
  return (
    <>
      {isPicture && (
        <Box
          component="img"
          src={path}
          alt={t.screenshot}
          onError={() => setIsPicture(false)}
          sx={{ maxHeight: 320, maxWidth: '100%', objectFit: 'contain' }}
        />
      )}
      <DownloadButton path={path}>{t.screenshot}</DownloadButton>
    </>
  );
}

function ConfirmDialog({ claim, onClose }: DialogProps): ReactElement {
  const [{ date }, money] = [useSchoolTime(), useMoney()];
  return (
    <DialogForm<ClaimConfirmation, EntryView>
      title={t.paymentFrom(claim.accountName)}
      confirmLabel={t.record}
      defaultValues={{ amount: claim.amount, method: 'fps' }}
      submit={(body) => call(api.POST('/api/admin/payment-claims/{id}/confirm', { ...byId(claim.id), body }))}
      success={t.recorded}
      onClose={onClose}
    >
      <div>{t.checkTheBank}</div>
      {claim.lastPayment && (
        <Alert role="note" severity="info">
          {t.lastPayment(money(claim.lastPayment.amount), date(claim.lastPayment.date))}
        </Alert>
      )}
      {claim.hasScreenshot && <Screenshot claimId={claim.id} />}
      <AmountInput source="amount" label={t.amount} required />
      <MethodInput />
    </DialogForm>
  );
}

function RejectDialog({ claim, onClose }: DialogProps): ReactElement {
  return (
    <DialogForm
      title={t.notArrived}
      confirmLabel={t.tellThem}
      submit={() => call(api.DELETE('/api/admin/payment-claims/{id}', byId(claim.id)))}
      onClose={onClose}
    >
      {t.notArrivedEffect(claim.accountName)}
    </DialogForm>
  );
}

function ClaimLine({ claim }: { claim: ClaimView }): ReactElement {
  const [{ dayTime }, money] = [useSchoolTime(), useMoney()];
  const actions = (
    <>
      <DialogButton variant="outlined" dialog={(close) => <ConfirmDialog claim={claim} onClose={close} />}>
        {t.confirm}
      </DialogButton>
      <DialogButton color="secondary" dialog={(close) => <RejectDialog claim={claim} onClose={close} />}>
        {t.notArrived}
      </DialogButton>
    </>
  );
  return (
    <Line actions={actions}>
      <FamilyName learnerId={claim.learnerId} name={claim.accountName} />
      <Detail parts={[t.owes(money(claim.balance)), dayTime(claim.createdAt), claim.hasScreenshot && t.screenshot]} />
    </Line>
  );
}

export function Claims(): ReactElement | null {
  return useFeatures().hasFees ? (
    <ListPanel<ClaimView> resource="payment-claims" title={t.claims}>
      {(claim) => <ClaimLine claim={claim} />}
    </ListPanel>
  ) : null;
}
