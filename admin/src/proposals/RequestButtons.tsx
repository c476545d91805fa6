import type { RequestView } from '@contract/availability.ts';
import { Button } from '@mui/material';
import type { ReactElement } from 'react';
import { api, byId, call } from '../api/client.ts';
import { useAction } from '../api/useAction.ts';
import { classTypeName } from '../i18n/names.ts';
import { DialogButton } from '../ui/DialogButton.tsx';
import { DialogForm } from '../ui/DialogForm.tsx';
import { CheckboxInput } from '../ui/inputs.tsx';
import { t } from './texts.ts';

function WithdrawDialog({ request, onClose }: { request: RequestView; onClose: () => void }): ReactElement {
  const hasOffer = request.status === 'offered';
  function withdraw({ declineOffer }: { declineOffer: boolean }): Promise<RequestView> {
    const query = { declineOffer: `${hasOffer && declineOffer}` } as const;
    return call(api.DELETE('/api/admin/availability/{id}', byId(request.id, query)));
  }
  return (
    <DialogForm
      title={t.withdrawQuestion}
      confirmLabel={t.withdraw}
      danger
      defaultValues={{ declineOffer: true }}
      submit={withdraw}
      success={t.wasWithdrawn}
      onClose={onClose}
    >
      <div>{t.withdrawEffect(request.learnerName, classTypeName(request.classTypeName))}</div>
      {hasOffer && <CheckboxInput source="declineOffer" label={t.declineOffer} hint={t.offerStands} />}
    </DialogForm>
  );
}

/** What staff can do with an open request. */
export function RequestButtons({ request }: { request: RequestView }): ReactElement {
  const resume = useAction(() => call(api.POST('/api/admin/availability/{id}/resume', byId(request.id))), {
    success: t.resumed(request.learnerName),
  });
  return (
    <>
      {request.status === 'paused' && (
        <Button size="small" disabled={resume.isPending} onClick={() => resume.run()}>
          {t.resume}
        </Button>
      )}
      <DialogButton size="small" color="error" dialog={(close) => <WithdrawDialog request={request} onClose={close} />}>
        {t.withdraw}
      </DialogButton>
    </>
  );
}
