import type { FeesView } from '@contract/billing.ts';
import { useState, type ReactNode } from 'react';
import { api, call } from '../../api/client.ts';
import { useAction } from '../../api/useAction.ts';
import { useFeeText } from '../../booking/fee-texts.ts';
import { useText } from '../../locales/LocaleProvider.tsx';
import { Button } from '../../ui/Button.tsx';
import { CopyButton } from '../../ui/CopyButton.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { TextField } from '../../ui/Field.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { Section } from '../../ui/Page.tsx';
import { FpsCode } from './FpsCode.tsx';

function ClaimDialog({ onClose }: { onClose: () => void }): ReactNode {
  const [t, words] = [useText(), useFeeText()];
  const [screenshot, setScreenshot] = useState<File>();
  const claim = useAction(
    () => {
      const parts = new FormData();
      if (screenshot) parts.set('screenshot', screenshot);
      return call(api.POST('/api/me/payment-claims', { body: { screenshot: '' }, bodySerializer: () => parts }));
    },
    { onDone: onClose },
  );
  return (
    <Dialog title={words.havePaid} onClose={onClose}>
      <TextField
        type="file"
        accept="image/png,image/jpeg,image/webp,application/pdf"
        label={words.screenshot}
        hint={words.screenshotHint}
        onChange={({ target }) => setScreenshot(target.files?.[0])}
      />
      <Notice tone="error">{claim.error}</Notice>
      <div className="spread">
        <Button variant="secondary" onClick={onClose}>
          {t.common.cancel}
        </Button>
        <Button busy={claim.busy} onClick={() => claim.run()}>
          {words.send}
        </Button>
      </div>
    </Dialog>
  );
}

export function ClaimButton({ isClaimed }: { isClaimed: boolean }): ReactNode {
  const words = useFeeText();
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button variant={isClaimed ? 'secondary' : 'primary'} onClick={() => setOpen(true)}>
        {isClaimed ? words.sendAgain : words.havePaid}
      </Button>
      {isOpen && <ClaimDialog onClose={() => setOpen(false)} />}
    </>
  );
}

function Copyable({ label, text }: { label: string; text: string | null }): ReactNode {
  const words = useFeeText();
  return (
    text && (
      <div className="spread">
        <div>
          <p className="small muted">{label}</p>
          <strong>{text}</strong>
        </div>
        <CopyButton label={words.copy(label)} text={text} />
      </div>
    )
  );
}

export function HowToPay({
  fees: { balance, fpsId, fpsPayload, reference, paymentNote },
}: {
  fees: FeesView;
}): ReactNode {
  const words = useFeeText();
  return (
    <Section title={words.howToPay} lead={fpsPayload ? words.fpsSteps : undefined}>
      <div className="columns">
        {fpsPayload && <FpsCode payload={fpsPayload} cents={balance} />}
        <div className="stack">
          <Copyable label={words.fpsId} text={fpsId} />
          <Copyable label={words.reference} text={reference} />
          <p className="small muted">{fpsId || paymentNote ? words.quote : words.askUs}</p>
          {paymentNote && <p className="prose">{paymentNote}</p>}
        </div>
      </div>
    </Section>
  );
}
